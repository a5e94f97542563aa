import { expect, test } from 'vitest';
import { canBecome, finishedAs, POINTS, SLOTS } from '../../../src/games/angry-stickmen/forms.ts';

test('there are 200 legal unfinished shapes', () => {
  const tally = {};
  for (let bits = 1; bits < 2 ** SLOTS.length; bits++) {
    const site = SLOTS.filter((_, index) => bits & (1 << index));
    const forms = canBecome(site).join(' or ');
    if (forms && !finishedAs(site)) tally[forms] = (tally[forms] ?? 0) + 1;
  }
  expect(tally).toEqual({
    'house or tower': 15,
    'stickman or house': 3,
    house: 44,
    stickman: 27,
    tower: 111,
  });
});

test('a square can be a house or a tower, and two legs a stickman or a roof until an arm is added', () => {
  expect(canBecome(['AB', 'BC', 'CD', 'DA'])).toEqual(['house', 'tower']);
  expect(canBecome(['PC', 'PD'])).toEqual(['stickman', 'house']);
  expect(canBecome(['PC', 'PD', 'PL'])).toEqual(['stickman']);
});

test('each of the twelve slots is one stick long', () => {
  expect(SLOTS).toHaveLength(12);
  for (const [from, to] of SLOTS) {
    const [[x1, y1], [x2, y2]] = [POINTS[from], POINTS[to]];
    expect(Math.hypot(x2 - x1, y2 - y1)).toBeCloseTo(1);
  }
});
