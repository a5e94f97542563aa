import { describeGame, msg, withWords, type Listing } from 'parlour-kit';
import { PACK_SHELF, ASKED_SHELF, PER_ROUND, WHOLE_PACK } from './format.ts';
import { LANGUAGES } from './words/languages.ts';

const minutesOver = (questions: number): number => 0.326 * questions + 0.224;

export const about = describeGame({
  id: 'bright-sparks',
  title: msg('Bright Sparks'),
  blurb: msg('A quiz for the whole room, with our questions or your own.'),
  minPlayers: 2,
  maxPlayers: 100,
  bestWith: [8, 100],
  difficulty: 'easy',
  age: 8,
  joins: 'any-time',
  keeps: [ASKED_SHELF],
  notable: { right: 5, quickest: 2, alone: 2 },
  wordLanguages: LANGUAGES,
  options: {
    rounds: {
      kind: 'choice',
      label: msg('Length'),
      hint: msg('Rounds of five questions, and then one to bet on.'),
      default: 3,
      choices: [
        { value: 2, label: msg('11 questions') },
        { value: 3, label: msg('16 questions') },
        { value: 6, label: msg('31 questions') },
        { value: 9, label: msg('46 questions') },
      ],
    },
    lightning: {
      kind: 'switch',
      label: msg('Lightning rounds'),
      hint: msg('Every third round is a race. Without them, speed never counts.'),
      default: true,
    },
    pack: {
      kind: 'kept',
      label: msg('Questions'),
      hint: msg('Your own come in your order. Up to 40 are all asked, whatever the length.'),
      default: '',
      shelf: PACK_SHELF,
      none: msg('Built-in'),
      minutes: (rows: number) => (rows > WHOLE_PACK ? undefined : minutesOver(rows)),
    },
  },
  minutes: (players, { rounds }) => minutesOver(rounds * PER_ROUND + 1) * (players > 3 ? 1.04 : 1),
});

export const listing: Listing = {
  about,
  load: async (language) => withWords((await import('./rules.ts')).default, language),
};
