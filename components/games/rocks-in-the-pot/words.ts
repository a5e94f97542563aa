import type { Parity } from '../../../src/games/rocks-in-the-pot/types.ts';
import { t } from './messages.ts';

export function stonesText(count: number): string {
  return t('{count, plural, one {# stone} other {# stones}}', { count });
}

export function sideName(parity: Parity): string {
  // Translators: the two sides that a player can be on, as in odd and even numbers.
  return parity === 'odd' ? t('Odd') : t('Even');
}
