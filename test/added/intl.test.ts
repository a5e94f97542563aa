import { expect, test } from 'vitest';
import { askIntl } from '../../src/added/intl.ts';

const asked = (maker, settings, method, ...given) =>
  askIntl(JSON.parse(JSON.stringify({ type: 'intl', maker, settings, method, given })));

test('a setting that the rules leave out is left out of Intl too', () => {
  expect(asked('NumberFormat', ['de', undefined], 'format', 1234.5)).toBe('1.234,5');
  expect(asked('PluralRules', ['en', undefined], 'select', 1)).toBe('one');
  expect(asked('Collator', [undefined, { numeric: true }], 'compare', 'a9', 'a10')).toBe(-1);
});
