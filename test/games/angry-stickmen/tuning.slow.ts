import { expect, test } from 'vitest';
import stickmen from '../../../src/games/angry-stickmen/rules.ts';
import { simulate } from '../../../src/testing/index.ts';
import { againstGoodBot } from '../habits.ts';
import { habits } from './habits.ts';

test('one good bot among random ones wins at least 60% of three-player games', () => {
  const { wins } = simulate(stickmen, {
    players: 3,
    games: 500,
    bots: ['good', 'random', 'random'],
  });
  expect(wins[0] / 500).toBeGreaterThanOrEqual(0.6);
});

// A habit as good as the bot's own mix breaks even but for the sample's noise.
test.each(Object.keys(habits))('%s does not beat the good bot', (name) => {
  const wins = againstGoodBot(stickmen, habits[name], { games: 1000 });
  expect(wins.habit).toBeLessThan(wins.bot + 0.06);
});
