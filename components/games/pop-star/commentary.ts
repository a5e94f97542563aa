import { msg } from '../../../src/engine/index.ts';
import { FLIPS, worthOf } from '../../../src/games/pop-star/track.ts';
import type popStar from '../../../src/games/pop-star/rules.ts';
import type { Commentary } from '../../kit/index.ts';
import { t } from './messages.ts';

const lines = {
  intro: [
    msg('Pop Star Drag Racing. Too much money, too little sense, and a coin for an engine.'),
    msg('It’s Pop Star Drag Racing. Your manager has asked me to say: please don’t.'),
    msg('Pop Star Drag Racing. You are all very famous, and none of you can drive.'),
  ],
  bigPot: [
    // Translators: {text} is a sum of money.
    msg('{text} on one race. That’s the whole second album.'),
    // Translators: {text} is a sum of money.
    msg('There is {text} in the pot. Somewhere, an accountant has sat bolt upright.'),
    // Translators: {text} is a sum of money.
    msg('{text}, on the toss of ten coins. It’s what the fans would want.'),
  ],
  snubbed: [
    msg('Nobody will race {name}. It’s the comeback tour all over again.'),
    msg('{name} revs the engine. A curtain twitches. That’s all.'),
    msg('No takers, {name}. They’re all washing their hair, or having it washed.'),
  ],
  forced: [
    msg('A one-dollar race. The glamour is almost blinding.'),
    msg('Nobody would commit, so it’s a dollar each. Like a school raffle, with tyres.'),
  ],
  sirens: [
    msg('Blue lights for {name}. Try asking if they know who you are.'),
    msg('{name} is pulled over. The officer’s daughter is a fan. The officer is not.'),
    msg('Those aren’t stage lights, {name}.'),
  ],
  fined: [
    msg('{name} is left with one dollar, and material for a very sad ballad.'),
    msg('A speeding fine. {name} is available for birthdays from tomorrow.'),
    msg('One dollar left. {name} is going back to the roots, by bus.'),
  ],
  dui: [
    msg('And that’s the tour cancelled. {name} is taking some time to reflect.'),
    msg('{name} will be releasing a statement, and then an album about the statement.'),
  ],
  photo: [
    msg('A photo finish. At last, a camera they don’t mind.'),
    msg('Too close to call. Everybody give the judges your good side.'),
  ],
  won: [
    // Translators: {text} is a sum of money.
    msg('{name} takes {text}, and would like to thank absolutely nobody.'),
    msg('{name} is straight in at number one.'),
    // Translators: {text} is a sum of money.
    msg('{text} to {name}. That’s nearly enough for one of the sunglasses.'),
    msg('{name} wins the race, and wasn’t even miming.'),
  ],
  impounded: [msg('Nobody finishes. The police summer party is going to be spectacular.')],
  lead: [
    msg('{name} is now the richest on the street. Expect eggs.'),
    msg('{name} tops the rich list. {other} is said to be delighted.'),
  ],
  comeback: [msg('From the bargain bin to the top of the charts: {name}!')],
  streak: [msg('{count} hits in a row for {name}. The critics are livid.')],
  win: [
    msg('{name} retires rich, which in pop is the rarest trick of all.'),
    msg('{name} wins, and is already denying the rumours.'),
  ],
};

const commentary: Commentary<typeof popStar, keyof typeof lines> = {
  lines,
  calls: {
    started: ({ pot }) => (pot >= 40 ? { say: 'bigPot', text: t.money(pot) } : null),
    'no-taker': ({ seat }) => ({ say: 'snubbed', name: seat }),
    forced: () => ({ say: 'forced' }),
    sirens: ({ seats }) => ({ say: 'sirens', name: seats[0] }),
    fined: ({ seat }) => ({ say: 'fined', name: seat }),
    dui: ({ seats }) => ({ say: 'dui', name: seats[0] }),
    'photo-finish': () => ({ say: 'photo' }),
    won: ({ seat, pot }) => ({ say: 'won', name: seat, text: t.money(pot) }),
    impounded: () => ({ say: 'impounded' }),
  },
  scores: (view) => Object.fromEntries(view.street.map((seat) => [seat, worthOf(view, seat)])),
  farBehind: 40,
  // Any race may be the last, so each has a climax of its own.
  progress: ({ phase, racers }) =>
    phase.name === 'flipping' ? Math.max(...racers.map(({ flips }) => flips.length)) / FLIPS : 0,
};

export default commentary;
