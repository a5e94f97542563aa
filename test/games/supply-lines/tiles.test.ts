import { expect, test } from 'vitest';
import { fits } from '../../../src/games/supply-lines/map.ts';
import { tile } from '../../../src/games/supply-lines/tile.ts';
import { TILES } from '../../../src/games/supply-lines/tiles.ts';

const count = (holds) => TILES.filter(holds).length;

test('the set has 122 tiles: a fifth with food, 7 polluters, 9 hazards and 4 closing tiles', () => {
  const features = ['polluter', 'landslide', 'strike', 'flood', 'closing'];
  expect(TILES).toHaveLength(122);
  expect(count(({ makes, needs }) => makes === 'food' || needs === 'food')).toBe(23);
  expect(features.map((kind) => count(({ feature }) => feature === kind))).toEqual([7, 3, 3, 3, 4]);
});

test('every territory comes with every link, on more than one tile', () => {
  for (const territory of ['city', 'country', 'forest']) {
    for (const link of [null, 'road', 'river', 'rail']) {
      const has = ({ sides }) =>
        sides.some((side) => side.territory === territory && side.link === link);
      expect(count(has), `${territory} ${link}`).toBeGreaterThan(1);
    }
  }
});

test('a tile’s home sets its goods, it never makes what it needs, and only cities pollute', () => {
  const trade = {
    city: ['equipment', 'raw'],
    country: ['raw', 'wood'],
    forest: ['wood', 'equipment'],
  };
  for (const { home, makes, needs, feature } of TILES) {
    expect([trade[home][0], 'food']).toContain(makes);
    expect([trade[home][1], 'food']).toContain(needs);
    expect(makes).not.toBe(needs);
    expect(feature !== 'polluter' || home === 'city').toBe(true);
  }
});

test('dead ends come in pairs that face each other', () => {
  const gaps = TILES.filter(({ gap }) => gap);
  const patterns = gaps.map(({ sides, gap }) =>
    sides.map(({ link }) => Number(link === gap)).join(''),
  );
  expect(new Set(patterns)).toEqual(new Set(['1010', '0101']));
});

test('sides match only when territory and link are both the same, in the rotation chosen', () => {
  const find = (drawing) =>
    TILES.findIndex(
      ({ sides }) => JSON.stringify(sides) === JSON.stringify(tile('city', drawing).sides),
    );
  const map = { '0,0': { tile: find('l= l l= l'), turn: 0 } };
  const turns = (drawing, spot) =>
    [0, 1, 2, 3].filter((turn) => fits(map, spot, { tile: find(drawing), turn }));
  expect(turns('c= l l= l', '0,1')).toEqual([2]);
  expect(turns('l# l l# l', '0,1')).toEqual([]);
  expect(turns('c= l l= l', '0,2')).toEqual([]);
  expect(turns('l= l l= l', '0,0')).toEqual([]);
});

test('a drawing with an unknown territory is refused by name', () => {
  expect(() => tile('city', 'c x l l')).toThrow('no territory on side 2');
});
