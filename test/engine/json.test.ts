import { expect, test } from 'vitest';
import { copy, freezeEntries } from '../../src/engine/index.ts';

test('a copy shares frozen entries, which nothing can change, and has a list of its own', () => {
  const scorers = ['A'];
  const state = { sheet: [{ scorers }] };
  freezeEntries(state.sheet);
  state.sheet.push({ scorers });
  const next = copy(state);
  scorers.push('B');
  expect(next.sheet[0]).toBe(state.sheet[0]);
  expect(next.sheet).toEqual([{ scorers: ['A'] }, { scorers: ['A'] }]);
  expect(() => next.sheet[0].scorers.push('C')).toThrow(TypeError);
  next.sheet[0] = { scorers: [] };
  expect(state.sheet[0]).toEqual({ scorers: ['A'] });
});

test('what a game has frozen for itself is still copied, so that its rules can change it', () => {
  const [card] = copy([Object.freeze({ faceUp: false })]);
  card.faceUp = true;
  expect(card).toEqual({ faceUp: true });
});
