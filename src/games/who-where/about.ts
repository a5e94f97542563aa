import { describeGame, msg, withWords, type Listing } from '../../engine/index.ts';
import { WHO_WHERE_PACKS } from './pack-kind.ts';
import { LANGUAGES } from './words/languages.ts';

export const about = describeGame({
  id: 'who-where',
  title: msg('Who? Where?'),
  blurb: msg('Smuggle two secret words into a 30-second story.'),
  minPlayers: 3,
  maxPlayers: 12,
  bestWith: [4, 10],
  difficulty: 'easy',
  age: 8,
  flavours: ['talk', 'bluff'],
  joins: 'next-round',
  seatsBots: false,
  notable: { 'words-found': 3, 'words-hidden': 2 },
  wordLanguages: LANGUAGES,
  options: {
    seconds: {
      kind: 'choice',
      label: msg('Story time'),
      hint: msg('A longer story has more room to hide things in.'),
      default: 30,
      choices: [
        { value: 30, label: msg('30 s') },
        { value: 45, label: msg('45 s') },
        { value: 60, label: msg('60 s') },
        { value: 90, label: msg('90 s') },
      ],
    },
    stories: {
      kind: 'choice',
      label: msg('Stories each'),
      hint: msg('How many times the spotlight goes round.'),
      default: 1,
      choices: [
        { value: 1, label: msg('One') },
        { value: 2, label: msg('Two') },
        { value: 3, label: msg('Three') },
      ],
      suggest: (players: number) => (players <= 4 ? 2 : undefined),
    },
    listRule: {
      kind: 'switch',
      label: msg('The list rule'),
      hint: msg('Listeners can vote that a story was only a list, and then it earns nothing.'),
      default: true,
    },
    pack: {
      kind: 'kept',
      label: msg('Word pack'),
      hint: msg('The idea button offers your own words first.'),
      default: '',
      shelf: WHO_WHERE_PACKS.shelf,
      none: msg('Built-in ideas'),
    },
  },
  minutes: (players, { seconds, stories }) =>
    players * stories * (1.25 + 0.02 * players + seconds / 60),
});

export const listing: Listing = {
  about,
  load: async (language) => withWords((await import('./rules.ts')).default, language),
};
