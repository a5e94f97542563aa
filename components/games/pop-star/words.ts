const QUARTERS = ['', '¼', '½', '¾'];

export function dollars(amount: number): string {
  return `$${amount}`;
}

/** 1.5 as "1½ lengths". */
export function distance(lengths: number): string {
  if (lengths === 0) return 'On the line';
  return `${Math.floor(lengths) || ''}${QUARTERS[(lengths * 4) % 4]} length${lengths > 1 ? 's' : ''}`;
}
