import { range } from '../../../src/engine/index.ts';
import { bonusOf } from '../../../src/games/angry-stickmen/village.ts';
import { BOT, HABIT } from '../habits.ts';

/** Bids what `want` gives in every duel, or as near as it can. */
const bidding =
  (want) =>
  () =>
  ({ table }) => {
    if (table.phase.name !== 'duel') return null;
    const { [HABIT]: habit, [BOT]: bot } = table.villages;
    const level = bonusOf(bot) - bonusOf(habit) + (table.phase.defender === HABIT ? 1 : 0);
    const sticks = want({ loose: habit.loose, level, certain: level + bot.loose });
    return { type: 'bid', sticks: Math.max(0, Math.min(habit.loose, sticks)) };
  };

const offering =
  (sticks) =>
  () =>
  ({ table }) =>
    table.phase.name === 'auction' ? { type: 'bid', sticks } : null;

const attacking =
  () =>
  ({ table }) =>
    table.phase.name === 'turn' && table.villages[BOT].stickman > 0
      ? { type: 'attack', target: BOT }
      : null;

export const habits = {
  ...Object.fromEntries(
    range(0, 7).map((sticks) => [`offering ${sticks} for the lead`, offering(sticks)]),
  ),
  'always attacking': attacking,
  'bidding nothing': bidding(() => 0),
  'bidding 1': bidding(() => 1),
  'bidding 3': bidding(() => 3),
  'bidding 6': bidding(() => 6),
  'bidding half': bidding(({ loose }) => Math.ceil(loose / 2)),
  'bidding everything': bidding(({ loose }) => loose),
  'bidding just enough to beat an empty fist': bidding(({ level }) => level),
  'bidding enough to be sure': bidding(({ certain }) => certain),
};
