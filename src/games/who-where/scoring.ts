import type { Seat } from '../../engine/index.ts';
import { SLOTS } from './roles.ts';
import type { Pair, Reveal, ShownGuess } from './types.ts';

/** For no word, one word and both. The 3 replaces the 1s. */
function worth(words: number): number {
  return words === 2 ? 3 : words;
}

export function isRight({ mark }: ShownGuess): boolean {
  return mark === 'match' || mark === 'accepted';
}

export function wordsFound(reveals: Pair<Reveal>, seat: Seat): number {
  return SLOTS.filter((slot) =>
    reveals[slot].guesses.some((guess) => guess.seat === seat && isRight(guess)),
  ).length;
}

/** The words that were spoken and that nobody guessed. */
export function wordsHidden(reveals: Pair<Reveal>): number {
  return SLOTS.filter((slot) => reveals[slot].spoken && !reveals[slot].guesses.some(isRight))
    .length;
}

export function guesserPoints(reveals: Pair<Reveal>, seat: Seat): number {
  return worth(wordsFound(reveals, seat));
}

export function tellerPoints(reveals: Pair<Reveal>, wasList: boolean): number {
  const leftOut = SLOTS.filter((slot) => reveals[slot].spoken === false).length;
  return (wasList ? 0 : worth(wordsHidden(reveals))) - worth(leftOut);
}
