import { describeGame, msg, type Listing } from 'parlour-kit';

export const about = describeGame({
  id: 'who-goats-there',
  // Translators: a pun on the sentry’s “Who goes there?”. Write a goat joke of your own.
  title: msg('Who Goats There?'),
  blurb: msg('Some of these sheep are goats in woolly jumpers. Talk, vote and shear them out.'),
  minPlayers: 5,
  maxPlayers: 20,
  bestWith: [7, 16],
  difficulty: 'easy',
  age: 8,
  flavours: ['bluff', 'talk'],
  seatsBots: false,
  notable: { dreams: 2, escapes: 2 },
  options: {
    rounds: {
      kind: 'choice',
      label: msg('Rounds'),
      hint: msg('Each has new goats. With more than one, the most points win.'),
      default: 1,
      choices: [
        { value: 1, label: msg('One') },
        { value: 2, label: msg('Two') },
        { value: 3, label: msg('Three') },
      ],
      suggest: (players: number) => (players < 8 ? 2 : undefined),
    },
    talk: {
      kind: 'choice',
      label: msg('Time to talk'),
      hint: msg('A day ends sooner if everybody has voted.'),
      default: 180,
      choices: [
        { value: 60, label: msg('1 minute') },
        { value: 120, label: msg('2 minutes') },
        { value: 180, label: msg('3 minutes') },
      ],
      suggest: () => 120,
    },
    llama: {
      kind: 'switch',
      label: msg('Guard llama'),
      hint: msg('One of the sheep is a llama, who keeps somebody safe each night.'),
      default: false,
      suggest: (players: number) => (players >= 8 ? true : undefined),
    },
  },
  minutes: (players, { rounds, talk }) => rounds * (0.4 + daysFor(players) * (0.6 + talk / 70)),
});

function daysFor(players: number): number {
  return players < 7 ? 1.75 : Math.min(0.6 * players - 1.8, 0.85 + 0.27 * players);
}

export const listing: Listing = { about, load: async () => (await import('./rules.ts')).default };
