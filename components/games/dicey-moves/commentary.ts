import { msg } from '../../../src/engine/index.ts';
import type dicey from '../../../src/games/dicey-moves/rules.ts';
import type { Commentary } from '../../kit/index.ts';

const lines = {
  intro: [
    msg('Dicey Moves. Pass the parcel, for people who can hold a grudge.'),
    msg('It’s Dicey Moves. Whatever you pass on will be just what the next person wanted.'),
    msg('Dicey Moves, where one die goes round the table like a plate of sprouts.'),
  ],
  small: [
    msg('One point for {name}. Small, but it’s honest work.'),
    msg('{name} cashes in for one. Don’t spend it all at once.'),
    msg('A single point. {name} is playing the long game. Very long.'),
  ],
  tidy: [
    msg('Three points for {name}. Somebody has been paying attention.'),
    msg('{name} cashes in, and all of you passed those dice along. Just saying.'),
    msg('Very neat, {name}. I bet your sock drawer is a marvel.'),
    msg('{name} banks three, with the air of having planned it.'),
  ],
  six: [
    msg('Six points! {name}, those dice belong in a museum.'),
    msg('Same colour, same number. {name} has found triplets.'),
    msg('The full six for {name}. My fringe is standing on end.'),
  ],
  knock: [
    msg('{name} spends two dice to ruin one of {other}’s. Spite is never a bargain.'),
    msg('{other} was using that, {name}.'),
    msg('Nothing personal, {other}. Well. It had your name on it.'),
    msg('{name} knocks, and doesn’t wait to be asked in.'),
    msg('That will come up again, {name}. Possibly at a wedding.'),
  ],
  unwanted: [
    msg('All the way round and home again. Poor little die.'),
    msg('Nobody wants it. It’s the fruitcake of dice.'),
    msg('That die has met everybody now, and been let down by each.'),
  ],
  paid: [msg('{name} rolls once more, and pays for the privilege. Curiosity is so expensive.')],
  lead: [
    msg('{name} rolls into the lead. {other}, that’s what sharing gets you.'),
    msg('{name} is in front. Watch that tray, everybody.'),
  ],
  comeback: [msg('{name} was nowhere, and now leads. The dice have a short memory.')],
  streak: [msg('{count} cash-ins running for {name}. Stop handing over the good ones!')],
  matchPoint: [
    msg('{name} is one good tray from winning. You can knock, you know. I only mention it.'),
    msg('{name} is within three. Think hard about what you pass.'),
  ],
  win: [
    msg('{name} wins, with dice the rest of you didn’t want.'),
    msg('It’s {name}, who kept the right things. If only the attic were like that.'),
  ],
};

const commentary: Commentary<typeof dicey, keyof typeof lines> = {
  lines,
  calls: {
    cashed: ({ seat, points }) => ({
      say: points >= 6 ? 'six' : points > 1 ? 'tidy' : 'small',
      name: seat,
    }),
    knocked: ({ seat, victim }) => ({ say: 'knock', name: seat, other: victim }),
    returned: ({ seat, gaveBack }) => ({ say: gaveBack ? 'paid' : 'unwanted', name: seat }),
  },
  scores: ({ scores }) => scores,
  farBehind: 4,
  matchPoint: ({ scores, target }) =>
    Object.entries(scores).flatMap(([seat, score]) =>
      score > 0 && score + 3 >= target ? [seat] : [],
    ),
  progress: ({ scores, target }) => Math.max(...Object.values(scores)) / target,
};

export default commentary;
