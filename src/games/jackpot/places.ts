import type { Seat } from '../../engine/index.ts';
import type { Position } from './floor.ts';
import type { Place, TableView, Who } from './types.ts';

type Seating = Pick<TableView, 'places' | 'phase' | 'lap'>;

export function placeAt({ places }: Pick<Seating, 'places'>, position: Position): Place {
  const place = places[position];
  if (!place) throw new Error(`There is no position ${position}`);
  return place;
}

export function whoAt(seating: Pick<Seating, 'places'>, position: Position): Who {
  return { position, seat: placeAt(seating, position).seat };
}

/** -1 for a seat that is not at the table. */
export function positionOf({ places }: Pick<Seating, 'places'>, seat: Seat): Position {
  return places.findIndex((place) => place.seat === seat);
}

/** The position whose turn it is. */
export function onTurn({ lap }: Pick<Seating, 'lap'>): Position {
  return lap[0] ?? 0;
}

/** Why these two positions cannot change hands just now, if they cannot. */
export function moveBarred(
  seating: Seating,
  from: Position,
  to: Position,
): 'being-scored' | 'mid-turn' | null {
  const { name } = seating.phase;
  if (name === 'scoring') return 'being-scored';
  const underWay = name === 'voting' || name === 'aiming';
  return underWay && [from, to].includes(onTurn(seating)) ? 'mid-turn' : null;
}
