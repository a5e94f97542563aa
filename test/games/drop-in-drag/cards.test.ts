import { describe, expect, test } from 'vitest';
import { hazardText, modText } from '../../../components/games/drop-in-drag/words.ts';
import { canPlay, statsOf } from '../../../src/games/drop-in-drag/car.ts';
import { deckFor, HAZARDS, MODS } from '../../../src/games/drop-in-drag/cards.ts';
import { VEHICLES } from '../../../src/games/drop-in-drag/vehicles.ts';
import { eventsOf, outcomes, placed, race, strip } from './strip.ts';

test('there are 12 different vehicles, 24 or more mods and 8 or more events', () => {
  const pairs = Object.values(VEHICLES).map(
    ({ acceleration, speed }) => `${acceleration} ${speed}`,
  );
  expect(new Set(pairs).size).toBe(12);
  expect(new Set(Object.values(MODS).map(modText)).size).toBeGreaterThanOrEqual(24);
  expect(new Set(Object.values(HAZARDS).map(hazardText)).size).toBeGreaterThanOrEqual(8);
});

test('the deck for twelve has 240 cards or more, and every kind', () => {
  expect(deckFor(3).length).toBeGreaterThanOrEqual(240);
  expect(new Set(deckFor(3)).size).toBe(Object.keys({ ...MODS, ...HAZARDS }).length);
});

test('a card’s text comes from its data', () => {
  expect(modText(MODS.gearing)).toBe('−1 acceleration, +3 speed. Needs acceleration above 2.');
  expect(hazardText(HAZARDS.magpie)).toBe(
    'Steals the best permanent mod from a car of your choice.',
  );
});

describe('mods that change the sum', () => {
  // Two jet engines make a hatchback acceleration 7 and speed 8, which meets every threshold.
  test.each([
    ['extractors', 2, 7 * 9 * 2],
    ['stripes', 2, 8 * 8 * 2],
    ['spoiler', 2, 7 * 10 * 2],
    ['hamsters', 2, 9 * 8 * 2],
    ['gearing', 2, 6 * 11 * 2],
    ['noseats', 2, 10 * 7 * 2],
    ['turbo', 2, 9 * 8 * 2],
    ['sail', 2, 7 * 10 * 2],
    ['jet', 2, 9 * 10 * 2],
    ['anvil', 6, 7 * 12 * 4],
    ['cruise', 1, 7 * 8 * 3],
    ['sponsor', 2, 7 * 7 * 2],
    ['nitro', 2, 8 * 9 * 2],
    ['espresso', 2, 9 * 8 * 2],
    ['chilli', 2, 7 * 10 * 2],
    ['elastic', 2, 11 * 7 * 2],
    ['late', 2, 6 * 12 * 2],
    ['fireworks', 2, 10 * 11 * 2],
    ['dice', 6, 7 * 8 * 7],
    ['satnav', 2, 7 * 8 * 4],
    ['handbrake', 6, 7 * 8 * 1],
    ['caravan', 2, 5 * 6 * 2],
  ])('%s with a roll of %i scores %i', (mod, roll, score) => {
    const trial = strip(1, { hands: { A: [mod] }, fitted: { A: ['jet', 'jet'] } });
    expect(eventsOf(race(trial, [roll], { mods: { A: [mod] } }), 'rolled')[0].score).toBe(score);
  });

  test('no stat falls below 1', () => {
    const car = { vehicle: 'hatchback', fitted: [] };
    expect(statsOf(car, ['caravan', 'caravan'])).toEqual({ acceleration: 1, speed: 1 });
  });

  test('a stat must be above a threshold, not at it', () => {
    const car = { vehicle: 'hatchback', fitted: [] };
    expect([[], ['stripes']].map((first) => canPlay(car, first, 'fireworks'))).toEqual([
      false,
      true,
    ]);
  });

  test('a sponsor and a caravan draw extra cards, even in last place', () => {
    const trial = strip(2, { hands: { A: ['caravan'] }, fitted: { A: ['sponsor'] } });
    expect(placed(race(trial, [1, 6], { mods: { A: ['caravan'] } }), 'cards')).toEqual([3, 1]);
  });
});

/** A rolls 36 and plays these events at B, who rolls a 4 with these mods. */
function attack(hazards, mods) {
  const aimed = hazards.filter((id) => HAZARDS[id].hits === 'chosen');
  const trial = strip(2, { hands: { A: [...hazards], B: [...mods] } });
  return race(trial, [3, 4], { mods: { B: mods }, targets: { A: aimed.map(() => 'B') } });
}

describe('events and protection', () => {
  const three = ['stripes', 'gearing', 'extractors'];

  test.each([
    [['crash'], [], ['B wrecked']],
    [['crash', 'crash'], [], ['B wrecked']],
    [['wipeout'], [], ['A wrecked', 'B wrecked']],
    [['pothole'], three, ['B stripped extractors']],
    [['pothole'], ['nitro'], []],
    [['rust'], three, ['B stripped stripes']],
    [['inspector'], three, ['B stripped gearing']],
    [['magpie'], three, ['B robbed gearing']],
    [
      ['crash', 'banana', 'pothole'],
      ['immunity', 'stripes'],
      ['B immune', 'B immune', 'B immune'],
    ],
    [['crash', 'crash'], ['airbag'], ['B airbag', 'B wrecked']],
    [['wipeout'], ['airbag'], ['A wrecked', 'B wrecked']],
    [['wipeout', 'crash'], ['repair'], ['A wrecked', 'B repaired', 'B wrecked']],
    [['crash', 'crash'], ['bumper'], ['B bounced', 'A wrecked', 'B wrecked']],
    [
      ['pothole', 'pothole'],
      ['stripes', 'dog'],
      ['B guarded', 'B stripped stripes'],
    ],
  ])('%j against %j gives %j', (hazards, mods, expected) => {
    expect(outcomes(attack(hazards, mods))).toEqual(expected);
  });

  test.each([
    ['banana', [], 'B halved'],
    ['camera', [], 'B halved'],
    ['goose', [], 'A doubled'],
    ['crash', ['repair'], 'B repaired'],
  ])('%s against %j turns 36 to 48 into a win: %s', (hazard, mods, outcome) => {
    const trial = attack([hazard], mods);
    expect([outcomes(trial), placed(trial, 'place')]).toEqual([[outcome], [1, 2]]);
  });

  test('a magpie brings the mod to its player’s hand, and this race’s score stands', () => {
    const trial = attack(['magpie'], ['gearing']);
    expect([trial.hand('A').cards, trial.state.cars.B.fitted]).toEqual([['gearing'], []]);
    expect(placed(trial, 'place')).toEqual([2, 1]);
  });

  test('salvage returns a wreck’s other permanent mods to the hand', () => {
    const trial = attack(['crash'], ['stripes', 'salvage', 'nitro', 'extractors']);
    expect(trial.hand('B').cards).toEqual(['stripes', 'extractors']);
  });
});
