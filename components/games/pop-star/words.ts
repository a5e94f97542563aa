const QUARTERS = ['', '¼', '½', '¾'];

export function dollars(amount: number): string {
  return `$${amount}`;
}

/** 1.5 as "1½". */
export function fraction(lengths: number): string {
  return `${Math.floor(lengths) || ''}${QUARTERS[(lengths * 4) % 4]}` || '0';
}
