import type { Seat } from '../../engine/index.ts';
import type { Casting, Claims, Shop } from './types.ts';

/**
 * The authors whose traits this customer can still be given. Everybody can take any trait but
 * their own, so the only dead end is a last customer who is left with theirs.
 */
export function openTo(customer: Seat, customers: readonly Seat[], casting: Casting): Seat[] {
  const taken = Object.values(casting);
  const free = customers.filter((author) => !taken.includes(author));
  const others = uncast(customers, casting).filter((seat) => seat !== customer);
  const strands = (author: Seat): boolean =>
    others.length === 1 && free.every((left) => left === author || left === others[0]);
  return free.filter((author) => author !== customer && !strands(author));
}

export function uncast(customers: readonly Seat[], casting: Casting): Seat[] {
  return customers.filter((seat) => casting[seat] === undefined);
}

/** The uncontested claims, taken in order, less one that would leave somebody with their own. */
export function standingClaims(customers: readonly Seat[], claims: Claims): Casting {
  const casting: Casting = {};
  for (const seat of customers) {
    const author = claims[seat];
    if (!author || customers.some((other) => other !== seat && claims[other] === author)) continue;
    if (openTo(seat, customers, casting).includes(author)) casting[seat] = author;
  }
  return casting;
}

/** Casts every customer for whom only one way remains. */
export function castTheForced(customers: readonly Seat[], casting: Casting): void {
  for (const seat of uncast(customers, casting)) {
    const [only, another] = openTo(seat, customers, casting);
    if (only === undefined || another !== undefined) continue;
    casting[seat] = only;
    return castTheForced(customers, casting);
  }
}

/** The customers, besides this one, whom the seller has yet to try. */
export function stillWaiting({ customers, pitched }: Shop, buyer: Seat): Seat[] {
  return customers.filter((seat) => seat !== buyer && !pitched.includes(seat));
}
