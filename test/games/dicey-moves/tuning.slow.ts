import { expect, test } from 'vitest';
import dicey from '../../../src/games/dicey-moves/rules.ts';
import { simulate } from '../../../src/testing/index.ts';

test.each([0, 1, 2])('a good bot in seat %i wins 60% of games against two random ones', (seat) => {
  const bots = [0, 1, 2].map((at) => (at === seat ? 'good' : 'random'));
  const { wins } = simulate(dicey, { players: 3, games: 200, seed: 'tuning', bots });
  expect(wins[seat] / 200).toBeGreaterThanOrEqual(0.6);
});
