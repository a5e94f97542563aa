import type { Seat } from './circle.ts';

/**
 * Secret choices that are made at the same time. Declare the choosing action `open`, so that it
 * can be changed until the last one is in, and put only `ready` in the table view.
 */
export type Sealed<Choice> = Partial<Record<Seat, Choice>>;

/** Those of `seats` who have chosen. */
export function ready(sealed: Sealed<unknown>, seats: readonly Seat[]): Seat[] {
  return seats.filter((seat) => sealed[seat] !== undefined);
}

/** Those of `seats` who have yet to choose. */
export function undecided(sealed: Sealed<unknown>, seats: readonly Seat[]): Seat[] {
  return seats.filter((seat) => sealed[seat] === undefined);
}

/** The choices of `seats` once all are in, and null until then. */
export function unseal<Choice>(
  sealed: Sealed<Choice>,
  seats: readonly Seat[],
): Record<Seat, Choice> | null {
  if (undecided(sealed, seats).length > 0) return null;
  return Object.fromEntries(seats.map((seat) => [seat, sealed[seat] as Choice]));
}
