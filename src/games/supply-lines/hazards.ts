import { highest, must, type Seat } from '../../engine/index.ts';
import type { Spot } from './map.ts';
import { looseTiles } from './moves.ts';
import { swingsOf } from './scores.ts';
import { worthOf } from './supply.ts';
import type { Hazard } from './tile.ts';
import type { State, Works } from './types.ts';

/** Announces a hazard with what it hit, which `hit` takes off the map. */
function strikeWith(hazard: Hazard, state: State, table: Works, hit: () => Spot[]): void {
  let spots: Spot[] = [];
  const swings = swingsOf(state, () => (spots = hit()));
  table.announce({ type: 'hazard', hazard, spots, swings });
}

export function strike(state: State, table: Works): void {
  strikeWith('strike', state, table, () =>
    Object.values(state.companies).flatMap((company) => {
      const best = highest(company.meeples, (spot) => worthOf(state, spot)).slice(-1);
      company.meeples = company.meeples.filter((spot) => !best.includes(spot));
      return best;
    }),
  );
}

export function flood(state: State, table: Works): void {
  strikeWith('flood', state, table, () => state.connections.splice(-1));
}

/** The landslide removes the tile on `spot`, and any connection on it. */
export function bury(state: State, spot: Spot | undefined, table: Works): void {
  strikeWith('landslide', state, table, () => {
    if (spot === undefined) return [];
    state.buried.push(must(state.map[spot]).tile);
    delete state.map[spot];
    state.connections = state.connections.filter((other) => other !== spot);
    return [spot];
  });
}

/** Says whether it is over. If not, it waits for `chooser`; with no chooser, chance picks. */
export function landslide(state: State, from: Spot, chooser: Seat | null, table: Works): boolean {
  const loose = looseTiles(state, from);
  if (loose.length > 1 && chooser !== null) {
    state.phase = { name: 'landslide', seat: chooser, from };
    return false;
  }
  bury(state, loose.length > 1 ? table.chance.pick(loose) : loose[0], table);
  return true;
}
