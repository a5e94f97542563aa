import { expect, test } from 'vitest';
import drag from '../../../src/games/drop-in-drag/rules.ts';
import { playMatches, simulate } from '../../../src/testing/index.ts';

test.each([
  [1, 'good', 200],
  [1, 'random', 200],
  [4, 'good', 100],
  [4, 'random', 100],
  [12, 'good', 30],
  [12, 'random', 30],
])('with %i %s bots, a vehicle lasts 4 to 10 races', (players, bot, games) => {
  const { stats } = simulate(drag, { players, games, seed: 'tuning', bots: [bot] });
  expect(stats.racesPerVehicle).toBeGreaterThanOrEqual(4);
  expect(stats.racesPerVehicle).toBeLessThanOrEqual(10);
});

test.each([1, 4, 12])('with %i players, each starting vehicle wins some first races', (players) => {
  const oneRace = { ...drag, longEnough: ({ race }) => race > 1 };
  const matches = playMatches(oneRace, { players, games: 1500, seed: 'tuning', bots: ['good'] });
  expect(drag.stats([...matches]).fewestFirstRaceWins).toBeGreaterThanOrEqual(5);
});
