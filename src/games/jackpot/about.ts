import { describeGame, msg, sooner, type Listing } from '../../engine/index.ts';

export const about = describeGame({
  id: 'jackpot',
  title: msg('Jackpot'),
  blurb: msg('Win over the casino crowd, then sway the secret vote on who matters.'),
  minPlayers: 1,
  maxPlayers: 5,
  bestWith: [3, 5],
  difficulty: 'hard',
  age: 12,
  flavours: ['bluff', 'strategy'],
  joins: 'any-time',
  notable: { poached: 20 },
  options: {
    stars: {
      kind: 'choice',
      label: msg('Stars to win'),
      hint: msg('A game to five Stars takes over three times as long.'),
      default: 5,
      suggest: () => 3,
      choices: [
        { value: 3, label: msg('3 Stars') },
        { value: 5, label: msg('5 Stars') },
      ],
    },
    rounds: {
      kind: 'choice',
      label: msg('Round limit'),
      hint: msg('If nobody has the Stars by then, whoever has the most wins.'),
      default: 0,
      suggest: (players: number) => (players >= 4 ? 5 : 8),
      choices: [
        { value: 5, label: msg('5 rounds') },
        { value: 8, label: msg('8 rounds') },
        { value: 0, label: msg('No limit') },
      ],
    },
  },
  minutes(players, { stars, rounds }) {
    const toTheStars = stars === 3 ? 3.1 + 0.68 * players : Math.min(5 + 3.4 * players, 17);
    return (1.2 + 0.56 * players) * (rounds > 0 ? sooner(rounds, toTheStars) : toTheStars);
  },
});

export const listing: Listing = { about, load: async () => (await import('./rules.ts')).default };
