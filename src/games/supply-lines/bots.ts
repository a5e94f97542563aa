import { highest, must, sum } from '../../engine/index.ts';
import type { Bots, Chance, Seat, Sight } from '../../engine/index.ts';
import { around, coordinates, placings, without, type Spot } from './map.ts';
import { companyOf, freeTiles, looseTiles, MEEPLES, openGaps } from './moves.ts';
import type { SupplyAction } from './rules.ts';
import { scoreOf, worthOf, type Land } from './supply.ts';
import type { HandView, TableView } from './types.ts';

type View = Sight<TableView, HandView>;
type Move = Exclude<SupplyAction, { type: 'stop' }>;

/** About what drawing a tile is worth, in points, while there is time to make use of it. */
const DRAW_WORTH = 2.4;
/** A point taken from the best rival, against one of the bot's own. */
const SPITE = 0.5;
/** A point that a meeple could score on a new tile, against one that is scored already. */
const PROMISE = 0.35;
/** For each tile touched. A compact map closes loops, and is drawn larger on the TV. */
const SNUGNESS = 0.4;
/** Against the squared distance from the first tile, which matters less across a wide screen. */
const SPRAWL = 0.02;

function movesOf({ seat, table, hand, awaited }: View): Move[] {
  if (!awaited) return [];
  const { phase } = table;
  const { meeples, tokens, owed } = companyOf(table, seat);
  const free = freeTiles(table);
  const adds = meeples.length < MEEPLES ? free.map((spot): Move => ({ type: 'add', spot })) : [];
  if (owed > 0) return adds;
  if (hand.tile !== null)
    return placings(table.map, hand.tile).map((at) => ({ type: 'lay', ...at }));
  if (phase.name === 'landslide') {
    return looseTiles(table, phase.from).map((spot) => ({ type: 'bury', spot }));
  }
  return [
    ...(hand.canDraw ? [{ type: 'draw' } as const] : []),
    ...adds,
    ...meeples.flatMap((from) => free.map((spot): Move => ({ type: 'shift', from, spot }))),
    ...(tokens > 0 ? openGaps(table) : []).map((spot): Move => ({ type: 'connect', spot })),
  ];
}

/** A bot never proposes to stop, and never keeps people who want to. */
function consent({ seat, table }: View): SupplyAction | null {
  const asked = table.stopping.length > 0 && !table.stopping.includes(seat);
  return asked && companyOf(table, seat).outUntil === 0 ? { type: 'stop', agree: true } : null;
}

export function legal(sight: View): SupplyAction[] {
  const agreeing = consent(sight);
  return agreeing ? [...movesOf(sight), agreeing] : movesOf(sight);
}

function standing(table: TableView, seat: Seat, land: Land): number {
  const rivals = Object.entries(table.companies).filter(([other]) => other !== seat);
  const best = Math.max(0, ...rivals.map(([, { meeples }]) => scoreOf(land, meeples)));
  return scoreOf(land, companyOf(table, seat).meeples) - SPITE * best;
}

function good(sight: View, chance: Chance): SupplyAction | null {
  const { seat, table, hand, awaited } = sight;
  if (!awaited) return null;
  const { map, connections, lastTurns } = table;
  const now = standing(table, seat, table);
  const gain = (land: Land): number => standing(table, seat, land) - now;
  const worths = new Map<Spot, number>();
  const worth = (spot: Spot): number =>
    must(worths.get(spot) ?? worths.set(spot, worthOf(table, spot)).get(spot));

  const value = (move: Move): number => {
    switch (move.type) {
      case 'draw':
        return lastTurns ? 0.9 : DRAW_WORTH;
      case 'add':
        // A meeple that is out gains from every later tile, so it is worth more than it scores.
        return lastTurns ? worth(move.spot) : worth(move.spot) * 1.3;
      case 'shift':
        return worth(move.spot) - worth(move.from);
      case 'connect':
        return gain({ map, connections: [...connections, move.spot] });
      case 'bury':
        return gain({ map: without(map, move.spot), connections });
      case 'lay': {
        const { spot, turn } = move;
        const land = { map: { ...map, [spot]: { tile: must(hand.tile), turn } }, connections };
        if (lastTurns) return gain(land);
        const touched = sum(around(spot).map((beside) => Number(beside in map)));
        const [x, y] = coordinates(spot);
        const tidiness = SNUGNESS * touched - SPRAWL * (0.4 * x * x + y * y);
        return gain(land) + PROMISE * worthOf(land, spot) + tidiness;
      }
    }
  };
  return chance.pick(highest(movesOf(sight), value));
}

function random(sight: View, chance: Chance): SupplyAction | null {
  const moves = movesOf(sight);
  if (moves.length === 0) return null;
  // First the kind of move, or the hundreds of shifts would crowd out the one draw.
  const type = chance.pick([...new Set(moves.map((move) => move.type))]);
  return chance.pick(moves.filter((move) => move.type === type));
}

export const bots: Bots<TableView, HandView, SupplyAction> = {
  random: (sight, chance) => consent(sight) ?? random(sight, chance),
  good: (sight, chance) => consent(sight) ?? good(sight, chance),
};
