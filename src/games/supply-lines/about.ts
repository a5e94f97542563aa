import { describeGame, msg, type Listing } from '../../engine/index.ts';

export const about = describeGame({
  id: 'supply-lines',
  title: msg('Supply Lines'),
  blurb: msg('Lay tiles, link makers to those in need, and stay ahead of a rising goal.'),
  minPlayers: 1,
  maxPlayers: 8,
  bestWith: [1, 4],
  difficulty: 'hard',
  age: 10,
  flavours: ['strategy'],
  joins: 'any-time',
  notable: { built: 7, bridged: 2 },
  options: {
    goal: {
      kind: 'choice',
      label: msg('Goal'),
      hint: msg('How fast the goal rises. If nobody meets it, the game wins.'),
      default: 'standard',
      choices: [
        { value: 'gentle', label: msg('Gentle') },
        { value: 'standard', label: msg('Standard') },
        { value: 'hard', label: msg('Hard') },
      ],
      suggest: () => 'gentle',
    },
    length: {
      kind: 'choice',
      label: msg('Length'),
      hint: msg(
        'A closing tile can come up after 20 tiles in a short game, and after 70 in a long one.',
      ),
      default: 'short',
      choices: [
        { value: 'short', label: msg('Short') },
        { value: 'long', label: msg('Long') },
      ],
    },
  },
  minutes: (players, { length }) => (length === 'short' ? 8.4 + 0.45 * players : 15 + players),
});

export const listing: Listing = { about, load: async () => (await import('./rules.ts')).default };
