import type { Bots, Chance, Sight } from '../../engine/index.ts';
import type { RocksAction } from './rules.ts';
import type { HandView, TableView } from './types.ts';

export function legal({ table, hand, awaited }: Sight<TableView, HandView>): RocksAction[] {
  if (!awaited) return [];
  if (table.phase.name === 'showing') return hand.counts.map((count) => ({ type: 'lock', count }));
  return [
    { type: 'pick', parity: 'odd' },
    { type: 'pick', parity: 'even' },
  ];
}

function random(sight: Sight<TableView, HandView>, chance: Chance): RocksAction | null {
  return sight.awaited ? chance.pick(legal(sight)) : null;
}

export const bots: Bots<TableView, HandView, RocksAction> = { random, good: random };
