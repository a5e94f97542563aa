import { expect, test } from 'vitest';
import rocks from '../../../src/games/rocks-in-the-pot/rules.ts';
import { Trial } from '../../../src/testing/trial.ts';

/** A is Odd and B is Even. */
const begin = (options = {}) =>
  new Trial(rocks, { options, script: [0] }).act('A', { type: 'pick', parity: 'odd' });

const show = (trial, a, b) =>
  trial.act('A', { type: 'lock', count: a }).act('B', { type: 'lock', count: b });

test('from 12–12, Odd shows 3 and Even 2: 14–10', () => {
  expect(show(begin(), 3, 2).state.pockets).toEqual({ A: 14, B: 10 });
});

test('equal counts go into the pot, and whoever shows fewer next takes it', () => {
  const trial = show(begin(), 2, 2);
  expect(trial.state).toMatchObject({ pockets: { A: 10, B: 10 }, pot: 4 });
  expect(show(trial, 4, 1).state).toMatchObject({ pockets: { A: 11, B: 13 }, pot: 0 });
});
