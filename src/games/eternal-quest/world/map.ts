import type { TerrainId } from '../content/terrains.ts';

/** A hex's axial coordinates as text, such as `3,-1`. Hexes have a point at the top. */
export type Hex = string;

/**
 * The map in sheets of 8 by 8 hexes, a character each: `.` unknown, a terrain's letter once seen,
 * and its capital once visited. A move rewrites a few short strings, however large the world is.
 */
export type Sheets = Record<string, string>;

export const ORIGIN: Hex = '0,0';
export const HEX_PATTERN = /^(?:0|-?[1-9]\d{0,5}),(?:0|-?[1-9]\d{0,5})$/;

const SIDE = 8;
const BLANK = '.'.repeat(SIDE * SIDE);

export const DIRECTIONS = [
  { point: 'ne', q: 1, r: -1 },
  { point: 'e', q: 1, r: 0 },
  { point: 'se', q: 0, r: 1 },
  { point: 'sw', q: -1, r: 1 },
  { point: 'w', q: -1, r: 0 },
  { point: 'nw', q: 0, r: -1 },
] as const;

export function coordinates(hex: Hex): [q: number, r: number] {
  const [q, r] = hex.split(',');
  return [Number(q), Number(r)];
}

/** In the order of `DIRECTIONS`. */
export function neighbours(hex: Hex): Hex[] {
  const [q, r] = coordinates(hex);
  return DIRECTIONS.map((step) => `${q + step.q},${r + step.r}`);
}

export function distance(from: Hex, to: Hex): number {
  const [[q1, r1], [q2, r2]] = [coordinates(from), coordinates(to)];
  return (Math.abs(q1 - q2) + Math.abs(r1 - r2) + Math.abs(q1 + r1 - q2 - r2)) / 2;
}

/** Every hex at most `reach` steps away, the centre too. */
export function within(centre: Hex, reach: number): Hex[] {
  const [q, r] = coordinates(centre);
  const hexes: Hex[] = [];
  for (let down = -reach; down <= reach; down++) {
    const last = Math.min(reach, reach - down);
    for (let across = Math.max(-reach, -reach - down); across <= last; across++) {
      hexes.push(`${q + across},${r + down}`);
    }
  }
  return hexes;
}

export function nearest(from: Hex, hexes: readonly Hex[]): Hex | undefined {
  return [...hexes].sort((a, b) => distance(from, a) - distance(from, b) || (a < b ? -1 : 1))[0];
}

function locate(hex: Hex): [sheet: string, index: number] {
  const [q, r] = coordinates(hex);
  const [across, down] = [Math.floor(q / SIDE), Math.floor(r / SIDE)];
  return [`${across},${down}`, (r - down * SIDE) * SIDE + q - across * SIDE];
}

function letterAt(map: Sheets, hex: Hex): string {
  const [sheet, index] = locate(hex);
  return map[sheet]?.[index] ?? '.';
}

/** Null under the fog. */
export function terrainAt(map: Sheets, hex: Hex): TerrainId | null {
  const letter = letterAt(map, hex);
  return letter === '.' ? null : (letter.toLowerCase() as TerrainId);
}

export function isVisited(map: Sheets, hex: Hex): boolean {
  return /[A-Z]/.test(letterAt(map, hex));
}

export function chart(map: Sheets, hex: Hex, terrain: TerrainId, visited = false): void {
  const [sheet, index] = locate(hex);
  const letters = map[sheet] ?? BLANK;
  const letter = visited ? terrain.toUpperCase() : terrain;
  map[sheet] = letters.slice(0, index) + letter + letters.slice(index + 1);
}

export interface Charted {
  hex: Hex;
  terrain: TerrainId;
  visited: boolean;
}

export function hexesOn(sheet: string, letters: string): Charted[] {
  const [across, down] = coordinates(sheet);
  return [...letters].flatMap((letter, index) => {
    if (letter === '.') return [];
    const hex = `${across * SIDE + (index % SIDE)},${down * SIDE + Math.floor(index / SIDE)}`;
    const terrain = letter.toLowerCase() as TerrainId;
    return [{ hex, terrain, visited: letter !== terrain }];
  });
}

export function hexCount(map: Sheets): number {
  return Object.values(map).join('').replace(/\./g, '').length;
}
