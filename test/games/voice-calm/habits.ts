import { otherSide } from '../../../src/games/voice-calm/row.ts';
import { HABIT } from '../habits.ts';

const during = (name, act) => () => (sight) =>
  sight.table.phase.name === name ? act(sight) : null;

const claiming = (lies) =>
  during('claiming', ({ table, hand }) => {
    const truth = hand.fists.left === table.phase.called ? 'left' : 'right';
    return { type: 'claim', side: lies(table.tells[HABIT].held) ? otherSide(truth) : truth };
  });

const picking = (side) =>
  during('picking', ({ table }) => ({ type: 'pick', side: side(table.phase.claim) }));

export const habits = {
  'always telling the truth': claiming(() => false),
  'always lying': claiming(() => true),
  'lying every other turn': claiming((turn) => turn % 2 === 0),
  'always hiding it on the left': during('hiding', () => ({ type: 'hide', side: 'left' })),
  'always believing': picking((claim) => claim),
  'never believing': picking(otherSide),
  'always picking the right': picking(() => 'right'),
};
