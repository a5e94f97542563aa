import { describeGame, msg, sooner, type Listing } from '../../engine/index.ts';

export const about = describeGame({
  id: 'angry-stickmen',
  title: msg('Angry Stickmen'),
  blurb: msg('Every matchstick can build your village or fight for it. Not both.'),
  minPlayers: 2,
  maxPlayers: 8,
  bestWith: [2, 5],
  difficulty: 'medium',
  age: 10,
  flavours: ['strategy', 'bluff'],
  notable: { captures: 5 },
  options: {
    rounds: {
      kind: 'choice',
      label: msg('Round limit'),
      hint: msg('After the last round, the most stickmen wins, then the most sticks.'),
      default: 30,
      suggest: (players: number) =>
        players >= 7 ? 6 : players >= 5 ? 8 : players >= 3 ? 12 : undefined,
      choices: [
        { value: 6, label: msg('6 rounds') },
        { value: 8, label: msg('8 rounds') },
        { value: 12, label: msg('12 rounds') },
        { value: 15, label: msg('15 rounds') },
        { value: 30, label: msg('30 rounds') },
        { value: 0, label: msg('No limit') },
      ],
    },
    stayIn: {
      kind: 'switch',
      label: msg('Nobody is out'),
      hint: msg('Without a stickman you play on, and can build or win another.'),
      default: false,
      suggest: (players: number) => (players >= 3 ? true : undefined),
    },
  },
  minutes(players, { rounds, stayIn }) {
    const round = 0.26 * players - 0.08;
    // In a long game at a small table the sticks run out, and turns pass by themselves.
    const toTheLimit = round * Math.min(rounds, 15 + 2.3 * players);
    if (stayIn) return rounds > 0 ? toTheLimit : null;
    const toTheLastOne = 0.32 * players ** 2 + 0.6 * players + 0.8;
    return rounds > 0 ? sooner(toTheLimit, toTheLastOne) : toTheLastOne;
  },
});

export const listing: Listing = { about, load: async () => (await import('./rules.ts')).default };
