import type { Audience } from 'parlour-kit';
import { isSameAnswer } from '../spelling.ts';
import type { Event, TableView } from '../types.ts';
import { WORDS } from './deck.ts';

export const audience: Audience<TableView, Event> = {
  polls: {
    answer: {
      ask: ({ phase, number }) =>
        phase.name === 'answering'
          ? { key: number, choices: phase.asked.choices ?? undefined }
          : null,
      answer: (event) => (event.type === 'revealed' ? event.answer : null),
      matches: (given, answer, { wordLanguage = 'en' }) =>
        isSameAnswer(given, answer, wordLanguage, WORDS.in(wordLanguage)),
    },
  },
  wideOpen: ({ number, total }) => number <= total / 3,
};
