import { svg, type SVGTemplateResult } from 'lit';
import type { Spot } from './heaps.ts';

const OUTLINES = [
  'M-20 2c-1-11 9-19 21-18s20 8 19 18-10 15-21 15-18-5-19-15z',
  'M-19 6c-3-9 5-22 17-23s22 10 22 20-9 14-20 14-16-3-19-11z',
  'M-20-3c1-9 10-14 22-13s19 7 18 16-11 17-22 17-19-10-18-20z',
];
const COLOURS = ['#b4c4cf', '#93a8ba', '#cfc8b8', '#a3b7ad', '#bab2c4'];

/** A pebble about 40 across, around the origin of an `<svg>`. Each `id` has a look of its own. */
export function stone(id = 0, colour = COLOURS[id % COLOURS.length]): SVGTemplateResult {
  return svg`<path d=${OUTLINES[id % OUTLINES.length] ?? ''} fill=${colour ?? ''}
      stroke="#25122b" stroke-width="3" />
    <path d="M-14 8q14 9 29-3-2 9-15 9-10 0-14-6z" fill="#25122b38" />
    <path d="M-12-3q3-7 11-8" fill="none" stroke="#fffa" stroke-width="3" stroke-linecap="round" />`;
}

/** Stones that stay where they are. For ones that slide about, give `stone` to `heaps`. */
export function stones(spots: readonly Spot[]): SVGTemplateResult[] {
  return spots.map(
    ({ x, y, size = 1 }, id) =>
      svg`<g transform="translate(${x} ${y}) scale(${size})">${stone(id)}</g>`,
  );
}

/** Spots for up to ten stones around a point, laid so that they can be counted at a glance. */
export function handful(count: number, x: number, y: number, size = 1): Spot[] {
  const rows = ROWS[count] ?? [];
  const step = 38 * size;
  return rows.flatMap((length, row) =>
    Array.from({ length }, (_, column) => ({
      x: x + (column - (length - 1) / 2) * step * 1.08,
      y: y + (row - (rows.length - 1) / 2) * step * 0.9,
      size,
    })),
  );
}

// prettier-ignore
const ROWS = [[], [1], [2], [1, 2], [2, 2], [2, 1, 2], [1, 2, 3], [2, 3, 2], [3, 2, 3], [3, 3, 3], [3, 4, 3]];
