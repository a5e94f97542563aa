import { expect, test } from 'vitest';
import { fanOf, pickAll, readPlan, unpick } from '../../../components/games/drop-in-drag/tuning.ts';

const car = { vehicle: 'hatchback', fitted: [], wins: 0 };

test('"All upgrades" picks in an order that meets thresholds, and leaves trade-offs and guards', () => {
  const hand = ['spoiler', 'gearing', 'airbag', 'nitro', 'extractors', 'spoiler', 'jet'];
  expect(pickAll(car, hand, [], true)).toEqual(['extractors 1', 'spoiler 1', 'spoiler 2']);
});

test('"All boosts" adds to what is picked, and never puts the handbrake on', () => {
  const hand = ['nitro', 'handbrake', 'caravan', 'nitro'];
  expect(pickAll(car, hand, ['nitro 2'], false)).toEqual(['nitro 2', 'nitro 1']);
});

test('taking a mod back also takes back those that it unlocked', () => {
  expect(unpick(car, ['extractors 1', 'spoiler 1', 'nitro 1'], 'extractors 1')).toEqual([
    'nitro 1',
  ]);
});

test('the fan marks events as firing, numbers the picks and says why a mod is unavailable', () => {
  expect(fanOf(car, ['nitro', 'spoiler', 'crash'], ['nitro 1'], 'Play')).toMatchObject([
    { id: 'crash 1', badge: 'Fires' },
    { id: 'spoiler 1', unavailable: 'Needs speed above 4. Only permanent mods count.' },
    { id: 'nitro 1', badge: '1', verb: 'Take it back' },
  ]);
});

test('a plan keeps only the mods that are held and that this car can take', () => {
  const hand = ['spoiler', 'crash', 'nitro'];
  expect(readPlan('spoiler 1,nitro 1,nitro 1,nitro 2,crash 1,junk', car, hand)).toEqual([
    'nitro 1',
  ]);
});
