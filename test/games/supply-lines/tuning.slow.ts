import { expect, test } from 'vitest';
import supplyLines from '../../../src/games/supply-lines/rules.ts';
import { simulate } from '../../../src/testing/index.ts';

test.each(['short', 'long'])(
  'alone in a %s game, the good bot meets the goal in 45–65% and the random in under 10%',
  (length) => {
    const alone = (level, games) =>
      simulate(supplyLines, { players: 1, games, bots: [level], options: { length } }).stats;
    const [good, random] = [alone('good', 500), alone('random', 200)];
    expect(good.goalMet).toBeGreaterThanOrEqual(0.45);
    expect(good.goalMet).toBeLessThanOrEqual(0.65);
    expect(random.goalMet).toBeLessThan(0.1);
    expect(Math.max(good.drawsThatFitNowhere, random.drawsThatFitNowhere)).toBeLessThan(0.05);
  },
);

test('the good bot beats the random one, and the goal, in at least 90% of two-player games', () => {
  const { wins } = simulate(supplyLines, { players: 2, games: 500, bots: ['good', 'random'] });
  expect(wins[0]).toBeGreaterThanOrEqual(450);
});
