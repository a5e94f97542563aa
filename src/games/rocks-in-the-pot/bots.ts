import { must, sum, type Bots, type Chance, type Seat, type Sight } from '../../engine/index.ts';
import type { RocksAction } from './rules.ts';
import { countsFor, parityOf, rivalOf } from './stones.ts';
import type { HandView, Parity, TableView } from './types.ts';

type RocksSight = Sight<TableView, HandView>;

/** How sharply the good bot favours the count that it expects most of. Zero would be random. */
const GREED = 2;
/** With this few rounds to go, the good bot sits on a lead. */
const ENDGAME = 5;
/** Two careful players would never finish, so after this many rounds the good bot takes chances. */
const PATIENCE = 90;

export function legal({ table, hand, awaited }: RocksSight): RocksAction[] {
  if (!awaited) return [];
  if (table.phase.name === 'showing') return hand.counts.map((count) => ({ type: 'lock', count }));
  return [
    { type: 'pick', parity: 'odd' },
    { type: 'pick', parity: 'even' },
  ];
}

function random(sight: RocksSight, chance: Chance): RocksAction | null {
  return sight.awaited ? chance.pick(legal(sight)) : null;
}

/** Guesses the rival's count from their last rounds, and leans towards the best answer to it. */
function good({ seat, table, hand, awaited }: RocksSight, chance: Chance): RocksAction | null {
  if (!awaited) return null;
  if (table.phase.name === 'picking') return { type: 'pick', parity: 'odd' };

  const rival = rivalOf(table, seat);
  const parity = table.phase.odd === seat ? 'odd' : 'even';
  const ahead = must(table.pockets[seat]) > must(table.pockets[rival]);
  const nearlyOver = table.limit > 0 && table.limit - table.round < ENDGAME;
  if (ahead && nearlyOver && hand.counts.includes(0)) return { type: 'lock', count: 0 };

  const guesses = guess(table, rival);
  const expected = (mine: number): number =>
    sum(guesses.map(({ count, odds }) => odds * gain(parity, mine, count, table.pot)));
  // A stone lost to somebody who only ever shows nothing can never be won back.
  const miser = !table.fairPlay && table.recent.every(({ shown }) => shown[rival] === 0);
  const counts = hand.counts.filter(
    (mine) => !miser || table.pot > 0 || gain(parity, mine, 0, table.pot) >= 0,
  );
  const best = Math.max(...counts.map(expected));
  const greed = table.round > PATIENCE ? 0 : GREED;
  const count = chance.weighted(counts, (mine) => Math.exp(greed * (expected(mine) - best)));
  return { type: 'lock', count };
}

/** How likely each of the rival's counts is. People repeat counts, and runs of counts even more. */
function guess(table: TableView, rival: Seat): { count: number; odds: number }[] {
  const past = table.recent.map(({ shown }) => shown[rival]);
  const weigh = (count: number): number =>
    1 + sum(past.map((then, i) => (then !== count ? 0 : past[i - 1] === past.at(-1) ? 4 : 1)));
  const counts = countsFor(table, rival);
  const total = sum(counts.map(weigh));
  return counts.map((count) => ({ count, odds: weigh(count) / total }));
}

/** The stones that a round moves from the rival's side to this one. Half of a pot is each side's. */
function gain(parity: Parity, mine: number, theirs: number, pot: number): number {
  if (mine === theirs) return 0;
  const shown = parityOf(mine + theirs) === parity ? theirs : -mine;
  return shown + (mine < theirs ? pot : -pot) / 2;
}

export const bots: Bots<TableView, HandView, RocksAction> = { random, good };
