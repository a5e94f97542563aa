import { describeGame, msg, withWords, type Listing } from 'parlour-kit';
import { LANGUAGES } from './words/languages.ts';

export const about = describeGame({
  id: 'odd-socks',
  title: msg('Odd Socks'),
  blurb: msg('Somebody is drawing the same silly thing as you. Probably.'),
  minPlayers: 3,
  maxPlayers: 20,
  bestWith: [5, 16],
  difficulty: 'easy',
  age: 7,
  flavours: ['talk'],
  joins: 'next-round',
  // A bot can doodle, but it cannot draw a walrus or tell one from a teapot.
  seatsBots: false,
  notable: { 'pairs-found': 2, recognised: 2, 'odd-and-proud': 2, 'sharp-eyed': 2 },
  wordLanguages: LANGUAGES,
  options: {
    rounds: {
      kind: 'choice',
      label: msg('Washes'),
      hint: msg('Everybody draws one picture in each.'),
      default: 4,
      choices: [3, 4, 5, 6].map((value) => ({ value, label: String(value) })),
      suggest: (players: number) => (players <= 6 ? 5 : undefined),
    },
    seconds: {
      kind: 'choice',
      label: msg('Drawing time'),
      hint: msg('A quick wash gives half as long.'),
      default: 60,
      choices: [
        { value: 40, label: msg('40 s') },
        { value: 60, label: msg('60 s') },
        { value: 90, label: msg('90 s') },
      ],
    },
    labels: {
      kind: 'switch',
      label: msg('Labels'),
      hint: msg(
        'Each picture gets a clue in words too, so that somebody who cannot see it can play.',
      ),
      default: false,
    },
  },
  minutes(players, { rounds, seconds, labels }) {
    const drawing = (rounds - 0.5 * Math.floor(rounds / 3)) * seconds + (labels ? 20 * rounds : 0);
    return (drawing + rounds * (28 + 2.9 * players)) / 60;
  },
});

export const listing: Listing = {
  about,
  load: async (language) => withWords((await import('./rules.ts')).default, language),
};
