import { expect, test } from 'vitest';
import popStar from '../../../src/games/pop-star/rules.ts';
import { simulate } from '../../../src/testing/index.ts';

const GAMES = 4000;

test.each([
  [2, 0.2301],
  [3, 0.3245],
  [4, 0.4072],
])('a first race of %i ends the game with probability %f', (players, exact) => {
  const { stats } = simulate(popStar, { players, games: GAMES, seed: 'tuning', bots: ['good'] });
  const standardError = Math.sqrt((exact * (1 - exact)) / GAMES);
  expect(stats[`firstRacesOf${players}`]).toBe(GAMES);
  expect(Math.abs(stats.firstRaceEnds - exact)).toBeLessThan(3 * standardError);
});
