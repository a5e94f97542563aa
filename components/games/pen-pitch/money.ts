import { t } from './messages.ts';

/** "$1,250.00", "1.250,00 $". The money is imaginary, so it is dollars in every language. */
export function dollars(cents: number, decimals = 2): string {
  return t.number(cents / 100, {
    ...{ style: 'currency', currency: 'USD', currencyDisplay: 'narrowSymbol' },
    ...{ minimumFractionDigits: decimals, maximumFractionDigits: decimals },
  });
}
