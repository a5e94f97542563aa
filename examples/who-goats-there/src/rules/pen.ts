import { highest, type Circle, type Seat, type Table } from 'parlour-kit';
import { msg } from 'parlour-kit';
import type { Event, State, Team, Timer } from '../types.ts';

export type Farm = Table<Event, Timer>;

export function penOf({ hill }: State, { seats }: Circle): Seat[] {
  return seats.filter((seat) => !(seat in hill));
}

export function goatsOf({ roles }: State, among: readonly Seat[]): Seat[] {
  return among.filter((seat) => roles[seat] === 'goat');
}

export function teamFor({ roles }: State, seat: Seat): Team {
  return roles[seat] === 'goat' ? msg('The Goats') : msg('The Sheep');
}

/** The sheep win when no goat is left in the pen, and the goats when they are half of it. */
export function winnerOf(state: State, circle: Circle): Team | null {
  const pen = penOf(state, circle);
  const goats = goatsOf(state, pen).length;
  return goats === 0 ? 'The Sheep' : goats * 2 >= pen.length ? 'The Goats' : null;
}

export function timesNamed(seat: Seat, names: readonly Seat[]): number {
  return names.filter((name) => name === seat).length;
}

/** Those who were named most, in the order that they first were. */
export function mostNamed(names: readonly Seat[]): Seat[] {
  return highest([...new Set(names)], (seat) => timesNamed(seat, names));
}

/** Null after a tie. */
export function favourite(names: readonly Seat[]): Seat | null {
  const [first = null, second] = mostNamed(names);
  return second ? null : first;
}

export function addOne(tally: Record<Seat, number>, seat: Seat): void {
  tally[seat] = (tally[seat] ?? 0) + 1;
}
