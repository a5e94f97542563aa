import { expect, test } from 'vitest';
import jackpot from '../../../src/games/jackpot/rules.ts';
import { simulate } from '../../../src/testing/index.ts';

test.each([
  ['random', 600],
  ['good', 300],
])(
  'five %s bots play rounds of 10 to 20 turns, mostly for a Star, from even positions',
  (level, games) => {
    const { stats } = simulate(jackpot, { players: 5, games, bots: [level] });
    expect(stats.turnsPerRound).toBeGreaterThanOrEqual(10);
    expect(stats.turnsPerRound).toBeLessThanOrEqual(20);
    expect(stats.roundsWithAStar).toBeGreaterThanOrEqual(0.7);
    expect(stats.bestPositionWins).toBeLessThanOrEqual(0.25);
  },
);

test('one good bot among four random ones wins at least 35% of games', () => {
  const bots = ['good', 'random', 'random', 'random', 'random'];
  expect(simulate(jackpot, { players: 5, games: 100, bots }).wins[0]).toBeGreaterThanOrEqual(35);
});
