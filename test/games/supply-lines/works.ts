import supplyLines from '../../../src/games/supply-lines/rules.ts';
import { tile } from '../../../src/games/supply-lines/tile.ts';
import { TILES } from '../../../src/games/supply-lines/tiles.ts';
import { Trial } from '../../../src/testing/trial.ts';

/** Adds a tile of the test's own to the set. It is in no bag. */
export function made(home, drawing, extra?) {
  return TILES.push(tile(home, drawing, extra)) - 1;
}

/** A map from `{ spot: [home, drawing, extra] }`, every tile unturned. */
export function mapOf(tiles) {
  const entries = Object.entries(tiles).map(([spot, data]) => [
    spot,
    { tile: made(...data), turn: 0 },
  ]);
  return Object.fromEntries(entries);
}

export const SET = [...TILES.keys()];

export function begin(players = 2, options = {}) {
  const trial = new Trial(supplyLines, { players, options });
  return trial.arrange((state) => (state.bag = SET.slice(1)));
}

/** A road from 0,0 to 4,0: a city, two country tiles, dead ends, and one more country tile. */
export function onRoad(players = 2, meeples = {}, options = {}) {
  return begin(players, options).arrange((state) => {
    state.map = mapOf({
      '0,0': ['city', 'l l= l l'],
      '1,0': ['country', 'l l= l l='],
      '2,0': ['country', 'l l= l l='],
      '3,0': ['forest', 'l l=| l l=|'],
      '4,0': ['country', 'l l= l l='],
    });
    for (const seat in meeples) state.companies[seat].meeples = meeples[seat];
  });
}

/** Has a seat draw a tile of the test's own, and lay it unturned. */
export function lay(trial, seat, spot, ...data) {
  trial.arrange((state) => state.bag.unshift(made(...data)));
  return trial.script(0).act(seat, { type: 'draw' }).act(seat, { type: 'lay', spot, turn: 0 });
}

export const PLAIN = ['country', 'l l l l'];
export const eventsOf = (trial, type) => trial.events.filter((event) => event.type === type);
