import { removeCard, type Seat } from '../../engine/index.ts';
import { DIRECTIONS, frontier, matches, type Spot } from './map.ts';
import { tileOf, type TileId } from './tiles.ts';
import type { State, Works } from './types.ts';

export const CLOSING_FROM = { short: 20, long: 70 };

function drawable({ bag, laid, closingFrom }: State): TileId[] {
  return laid >= closingFrom ? bag : bag.filter((tile) => tileOf(tile).feature !== 'closing');
}

function fitsSomewhere({ map }: State, tile: TileId, spots: readonly Spot[]): boolean {
  return spots.some((spot) => DIRECTIONS.some((turn) => matches(map, spot, { tile, turn })));
}

/** A bag in which nothing fits counts as empty. */
export function bagIsEmpty(state: State): boolean {
  const spots = frontier(state.map);
  return !drawable(state).some((tile) => fitsSomewhere(state, tile, spots));
}

/** Draws until a tile fits, and puts the others back. The bag must not be empty. */
export function drawTile(state: State, seat: Seat | null, table: Works): TileId {
  const spots = frontier(state.map);
  let untried = drawable(state);
  for (let misfits = 0; ; misfits++) {
    const tile = table.chance.pick(untried);
    if (fitsSomewhere(state, tile, spots)) {
      removeCard(state.bag, tile);
      table.announce({ type: 'drawing', seat, misfits });
      return tile;
    }
    untried = untried.filter((other) => other !== tile);
  }
}
