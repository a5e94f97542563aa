import { expect, test } from 'vitest';
import penPitch from '../../../src/games/pen-pitch/rules.ts';
import { simulate } from '../../../src/testing/index.ts';

await penPitch.fetchWords('en');

const sales = (players, options = {}, games = 500) =>
  simulate(penPitch, { players, options, games, seed: 'tuning', bots: ['random'] }).stats
    .salesPerGame;

test('a short night has one sale for each player', () => {
  expect(sales(6, { shortNight: true }, 20)).toBe(6);
});

// A random walk covers n seats in (n − 1)(1 + 1/2 + … + 1/(n − 1)) steps, and the last seat then sells.
test.each([
  [3, 4],
  [6, 12.42],
])('with %i random customers a game takes about %d sales', (players, expected) => {
  expect(Math.abs(sales(players) / expected - 1)).toBeLessThan(0.06);
});
