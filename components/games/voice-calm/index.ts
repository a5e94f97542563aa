import { HANDFUL, holderOf, missing, SETS } from '../../../src/games/voice-calm/row.ts';
import type calm from '../../../src/games/voice-calm/rules.ts';
import { countOf, gameUi, listOf } from '../../kit/game.ts';
import cover from './cover.ts';
import { howTo } from './how-to.ts';

export default gameUi<typeof calm>({
  cover,
  howTo,
  board: () => import('./board.ts'),
  hand: () => import('./hand.ts'),
  finale: () => import('./finale.ts'),

  rules: [
    {
      heading: 'A turn',
      points: [
        'The caller names a set of 1 to 10 stones that their row lacks.',
        'The holder takes 11 from the pile, and hides the called set in one fist and the rest in the other.',
        'The holder says aloud where the set is, and taps the same on their phone. It may be a lie.',
        'The caller can ask to hear it again. The story may change, but the fists may not.',
        'The caller picks a fist and keeps its stones, even a set that they have. Then you swap roles.',
        'Left and right are always as the TV shows them.',
      ],
    },
    {
      heading: 'Winning',
      points: [
        'The first with all ten sets wins.',
        'With fewer than 11 stones in the pile the game ends, and the fuller row wins. Equal rows draw.',
        'In an Even game, a set that you have goes back to the pile, and both get as many turns.',
      ],
    },
  ],

  recap(view, name) {
    const sets = view.players.map(
      (seat) => `${name(seat)} has ${SETS.length - missing(view.rows[seat] ?? []).length}`,
    );
    const roles = `${name(view.caller)} is calling, and ${name(holderOf(view))} holds the stones`;
    return `Of ten sets, ${listOf(sets)}. ${roles}. ${view.pile} are left in the pile.`;
  },

  narrate: {
    began: ({ caller }, name) => `${name(caller)} calls first.`,
    called: ({ seat, set }, name) =>
      `${name(seat)} calls the ${set}. The other fist will hold ${HANDFUL - set}.`,
    hidden: ({ seat }, name) => `${name(seat)} has closed both fists.`,
    claimed: ({ seat, set, side, again, changed }, name) =>
      `${name(seat)} ${changed ? 'now says' : again ? 'still says' : 'says'} that the ${set} is on the ${side}.`,
    asked: ({ seat }, name) => `${name(seat)} wants to hear that again.`,
    picked: ({ seat, side, believed }, name) =>
      `${name(seat)} ${believed ? 'believes it' : 'doubts it'}, and picks the ${side} fist.`,
    opened: ({ stones }) => `It holds ${countOf(stones, 'stone')}.`,
    judged: ({ holder, lied }, name) => `${name(holder)} ${lied ? 'lied!' : 'told the truth.'}`,
    placed({ seat, set, fresh, kept, missing }, name) {
      if (fresh)
        return `${name(seat)} fills the ${set}${missing ? `, with ${missing} to go.` : ': a full row!'}`;
      return `${name(seat)} has the ${set} already${kept ? '' : ', so it goes back to the pile'}.`;
    },
  },

  sounds: {
    called: 'stone',
    hidden: 'ready',
    claimed: 'pop',
    asked: 'bell',
    picked: 'drumroll',
    opened: 'reveal',
    judged: ({ lied }) => (lied ? 'buzzer' : 'bell'),
    placed: ({ fresh }) => (fresh ? 'good' : 'bad'),
  },

  refusals: {
    'not-now': 'That isn’t the next step of this turn.',
    'already-have': 'You have that set already. Call one that you lack.',
  },

  score: (sets) => countOf(sets, 'set'),
  awards: {
    fooled: { title: 'Calmest voice', line: (count) => `got away with ${countOf(count, 'lie')}` },
  },
});
