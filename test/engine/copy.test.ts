import { expect, test } from 'vitest';
import { copy } from '../../src/engine/json.ts';

test('a field called __proto__ is copied as a field, in its place', () => {
  const text = '{"a":1,"__proto__":{"b":[2]},"c":3}';
  const original = JSON.parse(text);
  const copied = copy(original);
  expect(JSON.stringify(copied)).toBe(text);
  expect(Object.getPrototypeOf(copied)).toBe(Object.prototype);
  expect(Object.values(copied)[1]).not.toBe(Object.values(original)[1]);
});
