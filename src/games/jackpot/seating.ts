import { must, type Seat } from '../../engine/index.ts';
import { POSITIONS, type Position } from './floor.ts';
import { onTurn, placeAt, positionOf } from './places.ts';
import { carryOn, newLap, refill } from './turn.ts';
import type { Casino, State } from './types.ts';

/** Where the opening players sit, by their number: spread out, so that the house plays between. */
const SPREADS = [[0], [0, 2], [0, 2, 3], [0, 1, 2, 3], [0, 1, 2, 3, 4]];

export function openingSeats(seats: readonly Seat[]): (Seat | null)[] {
  const spread = must(SPREADS[seats.length - 1]);
  return POSITIONS.map((position) => seats[spread.indexOf(position)] ?? null);
}

/** A returning player's own position; else the free one that plays soonest, and is nobody's. */
function positionFor(state: State, seat: Seat): Position {
  const underWay = state.phase.name === 'aiming' ? [onTurn(state)] : [];
  const coming = [...state.lap.slice(underWay.length), ...newLap(state.round)];
  const free = coming.filter((position) => placeAt(state, position).seat === null);
  const kept = Object.values(state.vacated);
  return must(
    free.find((position) => position === state.vacated[seat]) ??
      free.find((position) => !kept.includes(position)) ??
      free[0],
  );
}

export function sitDown(state: State, seat: Seat, table: Casino): void {
  const position = positionFor(state, seat);
  placeAt(state, position).seat = seat;
  delete state.vacated[seat];
  refill(state, seat, table);
  table.announce({ type: 'sat', seat, position });
  carryOn(state, table);
}

export function getUp(state: State, seat: Seat, table: Casino): void {
  const position = positionOf(state, seat);
  placeAt(state, position).seat = null;
  state.vacated[seat] = position;
  state.deck.discards.push(...must(state.hands[seat]));
  delete state.hands[seat];
  dropOffers(state, seat);
  carryOn(state, table);
}

/** Drops the offers that a seat has made or been made, and says whether there were any. */
export function dropOffers(state: State, seat: Seat): boolean {
  const dropped = Object.entries(state.offers).filter((offer) => offer.includes(seat));
  for (const [asker] of dropped) delete state.offers[asker];
  return dropped.length > 0;
}

/** The chips stay. The Stars go with the player, and so does their turn in this lap. */
export function changePlaces(state: State, seat: Seat, to: Position, table: Casino): void {
  const from = positionOf(state, seat);
  const [mine, theirs] = [placeAt(state, from), placeAt(state, to)];
  state.places[from] = theirs;
  state.places[to] = mine;
  const swapped = (position: Position): Position =>
    position === from ? to : position === to ? from : position;
  state.lap = state.lap.map(swapped);
  for (const [leaver, at] of Object.entries(state.vacated)) state.vacated[leaver] = swapped(at);
  dropOffers(state, seat);
  if (theirs.seat) dropOffers(state, theirs.seat);
  table.announce({ type: 'moved', seat, position: to, swappedWith: theirs.seat });
}
