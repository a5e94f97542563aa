import { must, range, sum, type Seat } from '../../engine/index.ts';
import type { Fists, Row, Side, TableView } from './types.ts';

export const ALL_STONES = 150;
export const SETS = range(1, 10);
/** What the holder splits between two fists. */
export const HANDFUL = 11;
export const SIDES = ['left', 'right'] as const;

export function otherSide(side: Side): Side {
  return side === 'left' ? 'right' : 'left';
}

export function holderOf({ players, caller }: Pick<TableView, 'players' | 'caller'>): Seat {
  return must(players.find((seat) => seat !== caller));
}

/** The fists with the called set on one side, and the rest of the handful on the other. */
export function split(called: number, side: Side): Fists {
  const left = side === 'left' ? called : HANDFUL - called;
  return { left, right: HANDFUL - left };
}

export function has(row: Row, set: number): boolean {
  return must(row[set - 1]) > 0;
}

export function missing(row: Row): number[] {
  return SETS.filter((set) => !has(row, set));
}

/** The stones in a row's sets, without its markers. */
export function stonesIn(row: Row): number {
  return sum(row.map((sets, index) => sets * (index + 1)));
}
