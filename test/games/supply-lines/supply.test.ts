import fc from 'fast-check';
import { expect, test } from 'vitest';
import { placings } from '../../../src/games/supply-lines/map.ts';
import { isPolluted, suppliesTo, worthOf } from '../../../src/games/supply-lines/supply.ts';
import { TILES } from '../../../src/games/supply-lines/tiles.ts';
import { slowScore } from './slow-scorer.ts';
import { made, mapOf, SET } from './works.ts';

const worth = (tiles, spot = '0,0', connections = []) =>
  worthOf({ map: mapOf(tiles), connections }, spot);

const EXAMPLE = {
  '0,0': ['city', 'l l= l# l='],
  '-1,0': ['country', 'l l= l l'],
  '1,0': ['country', 'l l l# l='],
  '0,1': ['forest', 'l# l# l l'],
  '1,1': ['country', 'l# l l l#'],
};

test('two suppliers by road, and one of those and a third by rail, score 1 + 2 + 2 = 5', () => {
  const supplies = suppliesTo({ map: mapOf(EXAMPLE), connections: [] }, '0,0');
  expect(supplies).toEqual([
    { link: 'rail', points: 2, route: ['1,1', '0,1', '0,0'] },
    { link: 'rail', points: 2, route: ['1,0', '1,1', '0,1', '0,0'] },
    { link: 'road', points: 1, route: ['-1,0', '0,0'] },
  ]);
  expect(worth(EXAMPLE)).toBe(5);
});

test('a polluting city beside that third tile leaves 3', () => {
  expect(worth({ ...EXAMPLE, '2,1': ['city', 'l l l l', 'polluter'] })).toBe(3);
});

test('a road that meets a railway on one tile does not continue along it', () => {
  expect(
    worth({
      '0,0': ['city', 'l l= l l'],
      '1,0': ['forest', 'l l# l l='],
      '2,0': ['country', 'l l l l#'],
    }),
  ).toBe(0);
});

test('a river scores 1, and food supplies only those who need food', () => {
  const river = (extra) => ({
    '0,0': ['city', 'l l~ l l', extra],
    '1,0': ['country', 'l l~ l l~', 'makes food'],
    '2,0': ['forest', 'l l l l~', 'makes food'],
  });
  expect([worth(river('needs food')), worth(river())]).toEqual([2, 0]);
});

test('pollution spares cities and diagonals, and a polluted tile still has its needs', () => {
  const tiles = {
    '0,0': ['forest', 'l l= l l'],
    '1,0': ['city', 'l l= l l=', 'polluter'],
    '2,0': ['city', 'l l l l='],
    '0,1': ['country', 'l l l l'],
  };
  expect(Object.keys(tiles).filter((spot) => isPolluted(mapOf(tiles), spot))).toEqual(['0,0']);
  expect(worth(tiles)).toBe(2);
});

test('a dead end serves its own tile, and leads on only once it is connected', () => {
  const tiles = {
    '0,0': ['city', 'l l= l l'],
    '1,0': ['country', 'l~ l=| l~ l=|'],
    '2,0': ['country', 'l l l l='],
  };
  expect([worth(tiles), worth(tiles, '0,0', ['1,0'])]).toEqual([1, 2]);
});

/** Tiles with one territory on every side, which pack tightly and so make loops. */
function denseSet() {
  const drawings = [
    'l= l= l= l=',
    'l= l= l l',
    'l l=| l l=|',
    'l# l# l= l=',
    'l# l# l# l#',
    'l# l= l# l=',
  ];
  drawings.push('l#| l= l#| l=', 'l~ l~ l= l=', 'l~ l=| l~ l=|', 'l= l= l= l#', 'l= l= l= l');
  return drawings.flatMap((drawing) => [
    ...['city', 'country', 'forest'].map((home) => made(home, drawing)),
    made('city', drawing, 'polluter'),
    made('forest', drawing, 'makes food'),
    made('country', drawing, 'needs food'),
  ]);
}

test('scoring agrees with a plain, slow search on random maps with loops, connections and pollution', () => {
  const sets = [SET, denseSet()];
  const seen = { loops: 0, connections: 0, pollution: 0, points: 0 };
  const draws = fc.array(fc.tuple(fc.nat(), fc.nat(3), fc.boolean()), {
    minLength: 20,
    maxLength: 45,
  });
  const distance = ({ spot }) => Math.hypot(...spot.split(',').map(Number));

  const agrees = fc.property(fc.constantFrom(...sets), draws, (set, steps) => {
    const land = { map: { '0,0': { tile: set[0], turn: 0 } }, connections: [] };
    for (const [which, where, connected] of steps) {
      const tile = set[which % set.length];
      const nearest = placings(land.map, tile).sort((a, b) => distance(a) - distance(b));
      const at = nearest[where % nearest.length];
      if (!at) continue;
      land.map[at.spot] = { tile, turn: at.turn };
      if (connected && TILES[tile].gap) land.connections.push(at.spot);
    }
    const spots = Object.keys(land.map);
    const scores = spots.map((spot) => slowScore(land, spot));
    expect(spots.map((spot) => worthOf(land, spot))).toEqual(scores.map(({ points }) => points));
    seen.loops += Number(scores.some(({ looped }) => looped));
    seen.connections += Number(land.connections.length > 0);
    seen.pollution += Number(spots.some((spot) => isPolluted(land.map, spot)));
    seen.points += Number(scores.some(({ points }) => points > 3));
  });
  fc.assert(agrees, { seed: 1, numRuns: 50 });
  for (const [what, maps] of Object.entries(seen)) expect(maps, what).toBeGreaterThan(8);
});
