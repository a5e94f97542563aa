import { expect, test } from 'vitest';
import rocks from '../../../src/games/rocks-in-the-pot/rules.ts';
import { simulate } from '../../../src/testing/index.ts';
import { againstGoodBot } from '../habits.ts';
import { habits } from './habits.ts';

const play = (games, bots, options) => simulate(rocks, { players: 2, games, bots, options });

test('with random choices and no limit, Odd wins 81% of games', () => {
  const { stats } = play(4000, ['random'], { rounds: 0 });
  expect(Math.abs(stats.oddWins - 0.81)).toBeLessThan(0.02);
});

test('fair play takes most of that edge away', () => {
  expect(play(2000, ['random'], { rounds: 0, fairPlay: true }).stats.oddWins).toBeLessThan(0.58);
});

test('two good bots finish even with no limit', () => {
  expect(play(200, ['good'], { rounds: 0 }).finished).toBe(200);
});

for (const fairPlay of [false, true]) {
  test.each(Object.keys(habits))(
    `%s does not beat the good bot (fair play: ${fairPlay})`,
    (name) => {
      const wins = againstGoodBot(rocks, habits[name], { games: 200, options: { fairPlay } });
      expect(wins.habit).toBeLessThanOrEqual(wins.bot);
    },
  );
}
