// What the rules and the screens both know of the show's format.
import { msg, type Seat } from 'parlour-kit';
import type { Stake } from './types.ts';

export const PACK_SHELF = 'bright-sparks/packs';
export const ASKED_SHELF = 'bright-sparks/asked';

/** Of the built-in questions. Each is also its heading in every file of `words/`. */
export const TOPICS: readonly string[] = [
  // Translators: the quiz’s topics. “Words” asks about the word language itself.
  msg('Animals'),
  msg('Space'),
  msg('Your body'),
  msg('Science'),
  msg('Places'),
  msg('Long ago'),
  msg('Food and drink'),
  msg('Stories'),
  msg('Myths and legends'),
  msg('Music and art'),
  msg('Sports and games'),
  msg('Numbers'),
  msg('Words'),
];

export const PER_ROUND = 5;
/** A host who wrote this many questions or fewer means them all to be asked. */
export const WHOLE_PACK = 40;
export const LONGEST_ANSWER = 80;

/** For a right answer. No bonus is more than the same again. */
export const WATTS = 100;
export const STAKES = ['nothing', 'half', 'all'] as const;

export function wattsAt(stake: Stake, score: number): number {
  return { nothing: 0, half: Math.floor(score / 20) * 10, all: score }[stake];
}

/** Highest first. Those who are level keep their order. */
export function byScore(seats: readonly Seat[], scores: Record<Seat, number>): Seat[] {
  return [...seats].sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0));
}

export function placeOf(seat: Seat, scores: Record<Seat, number>): number {
  return 1 + Object.values(scores).filter((score) => score > (scores[seat] ?? 0)).length;
}
