import type { Audience, Poll } from '../../engine/index.ts';
import { markGuess } from '../../packs/guesses/index.ts';
import type { Event, Slot, TableView } from './types.ts';

function guessAt(slot: Slot): Poll<TableView, Event> {
  return {
    ask: ({ phase, number, teller }) =>
      phase.name === 'telling' || phase.name === 'guessing' ? { key: `${number} ${teller}` } : null,
    answer: (event) => (event.type === 'word-shown' && event.slot === slot ? event.word : null),
    // Nobody rules on the audience's near misses, so they have the benefit of the doubt.
    matches: (given, word, { wordLanguage = 'en' }) =>
      markGuess(given, word, wordLanguage) !== 'wrong',
  };
}

export const audience: Audience<TableView, Event> = {
  polls: { who: guessAt('who'), where: guessAt('where') },
  waits: ({ teller, listeners }, seat) => seat !== teller && !listeners.includes(seat),
  wideOpen: ({ number, stories }) => number <= stories / 3,
};
