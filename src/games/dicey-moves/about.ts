import { describeGame, msg, must, type Listing } from '../../engine/index.ts';

/** By the number of players. It jumps where another colour of dice comes in. */
const MINUTES_A_POINT: Record<number, number> = {
  3: 1.1,
  4: 1.35,
  5: 2.15,
  6: 2.25,
  7: 2.5,
  8: 3.1,
};

export const about = describeGame({
  id: 'dicey-moves',
  title: msg('Dicey Moves'),
  blurb: msg('Keep the die or pass it on, and cash in sets and runs.'),
  minPlayers: 3,
  maxPlayers: 8,
  bestWith: [3, 5],
  difficulty: 'easy',
  age: 8,
  flavours: ['luck', 'strategy'],
  notable: { knocks: 2, sixes: 2 },
  options: {
    target: {
      kind: 'choice',
      label: msg('Play to'),
      hint: msg('The first to this many points wins.'),
      default: 21,
      choices: [
        { value: 5, label: msg('5 points') },
        { value: 7, label: msg('7 points') },
        { value: 11, label: msg('11 points') },
        { value: 21, label: msg('21 points') },
      ],
      suggest: (players: number) => (players >= 7 ? 5 : players >= 5 ? 7 : 11),
    },
    brisk: {
      kind: 'switch',
      label: msg('Straight round'),
      hint: msg('The player after whoever kept the die leads next, so nobody waits long for a go.'),
      default: false,
      suggest: (players: number) => (players >= 5 ? true : undefined),
    },
  },
  minutes: (players, { target }) => target * must(MINUTES_A_POINT[players]),
});

export const listing: Listing = { about, load: async () => (await import('./rules.ts')).default };
