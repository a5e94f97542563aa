import { expect, test } from 'vitest';
import { faultsOfOriginal, faultsOfTranslation } from '../../../src/build/messages/compare.ts';

const STONES = '{count, plural, one {# stone} other {# stones}}';
const SIDE = '{side, select, left {Left} other {Right}}';

test.each([
  ['de', '{name} wins', 'Sieg', 'it lacks {name}'],
  ['de', 'You win', '{name} gewinnt', 'it has {name}, and the original does not'],
  ['fr', 'For {name}', "Pour l'{name}", 'it lacks {name}'],
  ['de', '{name} wins', '{name gewinnt', 'it is not an ICU message'],
  [
    'ar',
    STONES,
    '{count, plural, one {#} other {#}}',
    'lacks the plural forms few, many, two, zero',
  ],
  ['ja', STONES, '{count, plural, one {#} other {#}}', 'has forms that ja does not: one'],
  ['de', '{name}', '{name, plural, one {a} other {b}}', 'does not mark as a number'],
  ['de', '{name}', '{name, select, Ann {sie} other {er}}', 'it selects by {name}'],
  ['de', SIDE, '{side, select, links {Links} other {Rechts}}', 'needs the cases left, other'],
  ['de', '<b>Roll</b>', '<i>Würfeln</i>', 'it needs the original’s tags: b'],
  ['de', '{name}', '{name, number}', 'does not mark as a number'],
  ['de', '{count, number}', '{count, date}', 'as a date'],
])('in %s, %j as %j is a fault', (language, text, translation, fault) => {
  expect(faultsOfTranslation(text, translation, language)).toEqual([
    expect.stringContaining(fault),
  ]);
});

test.each([
  ['ja', STONES, '石{count}個'],
  ['fr', STONES, '{count, plural, one {# pierre} other {# pierres}}'],
  ['de', '{count, number} more', '{count, plural, one {# weiterer} other {# weitere}}'],
  ['ar', STONES, '{count, plural, =0 {لا} one {حجر} two {حجران} few {#} many {#} other {#}}'],
  ['fr', 'The exit', "L'issue"],
])('in %s, %j may be %j', (language, text, translation) => {
  expect(faultsOfTranslation(text, translation, language)).toEqual([]);
});

test('an original needs its own language’s forms', () => {
  expect(faultsOfOriginal('{n, selectordinal, one {#st} other {#th}}', 'en')).toEqual([
    '{n} lacks the plural forms few, two',
  ]);
});
