import { expect, test } from 'vitest';
import calm from '../../../src/games/voice-calm/rules.ts';
import { simulate } from '../../../src/testing/index.ts';
import { againstGoodBot } from '../habits.ts';
import { habits } from './habits.ts';

const blind = (games, options) => simulate(calm, { players: 2, games, bots: ['random'], options });

test('with blind guesses, the first caller wins 46% and the second 36%', () => {
  const { stats } = blind(10_000, {});
  expect(Math.abs(stats.firstWins - 0.46)).toBeLessThan(0.015);
  expect(Math.abs(stats.secondWins - 0.36)).toBeLessThan(0.015);
});

test('an even game favours neither caller', () => {
  const { stats } = blind(3000, { evenGame: true });
  expect(Math.abs(stats.firstWins - stats.secondWins)).toBeLessThan(0.05);
});

// A habit that the bot cannot read meets a fair coin, so it breaks even but for the sample's noise.
test.each(Object.keys(habits))('%s does not beat the good bot', (name) => {
  const wins = againstGoodBot(calm, habits[name], { games: 1000 });
  expect(wins.habit).toBeLessThan(wins.bot + 0.06);
});
