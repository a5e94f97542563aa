import { describeGame, msg, withWords, type Listing } from '../../engine/index.ts';
import { LANGUAGES } from './words/languages.ts';

/** The feat of filling the most hours. Each word language has its own, and so its own record. */
export function hoursFeat(language: string): string {
  return language === 'en' ? 'hours-filled' : `hours-filled-${language.toLowerCase()}`;
}

export const about = describeGame({
  id: 'word-clock',
  title: msg('Word Clock'),
  blurb: msg('Fill the clock with words made from your names. Drop in whenever you like.'),
  minPlayers: 1,
  maxPlayers: 16,
  bestWith: [2, 16],
  difficulty: 'medium',
  age: 9,
  flavours: ['strategy'],
  joins: 'any-time',
  remembersBySeat: true,
  notable: Object.fromEntries(LANGUAGES.map((language) => [hoursFeat(language), 4])),
  wordLanguages: LANGUAGES,
  options: {
    smallParty: {
      kind: 'switch',
      label: msg('Small party'),
      hint: msg('Tiles go back to the pot after each word, so a few names can fill the clock.'),
      default: false,
      suggest: (players: number) => (players < 7 ? true : undefined),
    },
    hints: {
      kind: 'switch',
      label: msg('Hints'),
      hint: msg('Anybody can ask whether a word fits this hour, and then for its first letter.'),
      default: false,
    },
    endAfter: {
      kind: 'choice',
      label: msg('End time'),
      hint: msg('Without one, the game runs until the captain ends it.'),
      default: 0,
      choices: [
        // Translators: no end time.
        { value: 0, label: msg('None') },
        { value: 15, label: msg('15 min') },
        { value: 30, label: msg('30 min') },
        { value: 60, label: msg('1 hour') },
        { value: 180, label: msg('3 hours') },
      ],
      suggest: () => 15,
    },
  },
  minutes: (_, { endAfter }) => (endAfter > 0 ? endAfter : null),
});

export const listing: Listing = {
  about,
  load: async (language) => withWords((await import('./rules.ts')).default, language),
};
