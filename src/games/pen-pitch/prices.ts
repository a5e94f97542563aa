export const OPENING_CENTS = 1000;
export const MAX_CENTS = 999_999_999;

// prettier-ignore
const STEPS = [
  1, 10, 25, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 25_000, 50_000, 100_000, 1_000_000,
  10_000_000, 100_000_000, MAX_CENTS,
];

/** The next round price up or down, or the same one at either end. */
export function stepPrice(cents: number, way: 'up' | 'down'): number {
  const next =
    way === 'up' ? STEPS.find((step) => step > cents) : STEPS.filter((step) => step < cents).at(-1);
  return next ?? cents;
}

/** What has been keyed, after one more key. Digits are dollars until the point is pressed. */
export function withKey(keyed: string, key: string): string {
  const next = `${keyed || '0'}${key}`.replace(/^0+(?=\d)/, '').replace(/(\.\d\d)0$/, '$1');
  return /^\d+(\.\d{0,2})?$/.test(next) && centsOf(next) <= MAX_CENTS ? next : keyed;
}

export function centsOf(keyed: string): number {
  return Math.round(Number(keyed) * 100);
}
