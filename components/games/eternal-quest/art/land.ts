import { svg, type SVGTemplateResult } from 'lit';
import type { TerrainId } from '../../../../src/games/eternal-quest/content/terrains.ts';
import { BONE, dot, GOLD, INK, inked, WOOD, type Shape } from './ink.ts';

export interface Land {
  /** The wash on the map, and the fill of what is drawn on it. */
  wash: string;
  feature: string;
  /** Drawn from a hex's centre with relative commands, so that many join into one path. */
  glyph: string;
  sky: [top: string, horizon: string];
  ground: string;
}

const PINE = 'l-7 12h4l-8 13h9v6h4v-6h9l-8-13h4z';
const TUFT = 'l-5-9 7 6 2-11 2 11 7-6-5 9z';
const REED = 'v-13q-4-1-3-7t3-6q2 0 3 6t-3 7z';

// prettier-ignore
export const LANDS: Record<TerrainId, Land> = {
  p: { wash: '#c4d07c', feature: '#8fae4e', glyph: `m-22 0${TUFT}m28-12${TUFT}m-2 34${TUFT}`, sky: ['#5da4d8', '#dff0e0'], ground: '#7fa64c' },
  f: { wash: '#84b06c', feature: '#3f7f4a', glyph: `m0-32${PINE}m-19 20${PINE}m37 2${PINE}`, sky: ['#2f6a62', '#b8dca0'], ground: '#3f6e3e' },
  d: { wash: '#f0d288', feature: '#dcae58', glyph: 'm-32 16q16-22 38 0zm24 10q16-16 32 0zm20-26v-8q-9 0-9-12h4q0 7 5 7v-14q3-4 6 0v10q5 0 5-7h4q0 12-9 12v12z', sky: ['#e8905a', '#fde8b0'], ground: '#dcae62' },
  h: { wash: '#ccb474', feature: '#a88c4a', glyph: 'm-14-4q18-36 40 0zm-18 24q20-40 42 0zm40 2q12-24 25 0z', sky: ['#7898cc', '#f6e2c0'], ground: '#94884a' },
  m: { wash: '#b4aca6', feature: '#eee9e2', glyph: 'm-32 20l24-50 24 50zm24-50l3 20-6 10 5 20zm14 28l9-14 18 36h-17z', sky: ['#3f4f86', '#d8d4e8'], ground: '#7c7884' },
  s: { wash: '#e2b67e', feature: '#c08a48', glyph: `m-28-10h30q10 0 8-8-3-5-8-1 5-4 8 1 2 8-8 8zm14 12h42zm-4 22${TUFT}m26-2${TUFT}`, sky: ['#b8648a', '#fbd49a'], ground: '#b48a48' },
  w: { wash: '#88aa9c', feature: '#4f7c78', glyph: `m-28 14q16-9 32 0-16 9-32 0zm30 12q10-6 20 0-10 6-20 0zm-18-20${REED}m14-8${REED}m20 12${REED}`, sky: ['#34404f', '#a4bc94'], ground: '#465f48' },
};

const ROOF = '#c2423a';

// prettier-ignore
const LANDMARKS = {
  village: [
    ['M2-6h24v22H2z', BONE], ['M-2-6l16-16L30-6z', '#c9a24a'], ['M-26 0H4v22h-30z', BONE], ['M-31 0l20-20L9 0z', ROOF], ['M-15 22V10h8v12z', WOOD],
  ],
  city: [
    ['M-9-22H9V4H-9z', BONE], ['M-13-22L0-42l13 20z', ROOF], ['M-22-2h44v24h-44z', '#ddd0b4'], ['M-33-10h15v32h-15zM18-10h15v32H18z', BONE],
    ['M-36-10l10.5-17L-15-10zM15-10l10.5-17L36-10z', ROOF], ['M-7 22V12a7 7 0 0 1 14 0v10z', WOOD], ['M0-14v5M-25-2v5M25-2v5', INK, 3],
  ],
  lair: [
    ['M-32 22q2-48 32-50 30 2 32 50z', '#6c6474'], ['M-14 22V6a14 14 0 0 1 28 0v16z', INK], [dot(-5, 6, 3) + dot(5, 6, 3), '#ff5a4a'],
  ],
  camp: [['M-32 22L-6-24l26 46z', BONE], ['M-15 22l9-22 9 22z', INK], ['M26 22q-12-6-2-22 2 8 7 8 6 10-5 14z', '#f5862e']],
  flag: [['M-6 16v-34', WOOD, 2], ['M-5-18l22 8-22 9z', GOLD]],
  hoard: [['M-26-2q0-18 26-18t26 18z', '#a86c3c'], ['M-22-2q4-12 12-6 10-10 20 0 8-6 12 6z', GOLD], ['M-26-2h52v24h-52z', WOOD], ['M-5-2h10v12H-5z', GOLD]],
  trap: [['M-28 18l7-30 7 30 7-40 7 40 7-34 7 34 7-28 7 28z', '#c5ced6'], ['M-32 18h64v6h-64z', '#6c6474']],
  shrine: [['M0-30q16 20 0 26-16-6 0-26z', '#8fe8ff'], ['M-24 0h48q-4 12-18 13v5h10v6h-32v-6h10v-5q-14-1-18-13z', BONE]],
  monsters: [['M-22 22L22-22M22 22l-44-44', '#e8eef2', 5], ['M-22 8l14 14M22 8L8 22', GOLD, 4]],
  door: [['M-20 26V-8a20 20 0 0 1 40 0v34z', WOOD], ['M-7-26v52M7-26v52', INK, 1.5], [dot(13, 4, 3), GOLD]],
} as const satisfies Record<string, readonly Shape[]>;

export type Landmark = keyof typeof LANDMARKS;

/** About 70 across, around the origin. */
export function landmark(kind: Landmark): SVGTemplateResult {
  return inked(LANDMARKS[kind]);
}

/** A hex of radius 50, drawn from its centre. */
export const HEX = 'm0-50l43.3 25v50l-43.3 25-43.3-25v-50z';

/** One hex with its terrain, around the origin. */
export function tile(terrain: TerrainId, bare = false): SVGTemplateResult {
  const { wash, feature, glyph } = LANDS[terrain];
  return svg`<g stroke="#5a4026" stroke-linejoin="round">
    <path d="M0 0${HEX}" fill=${wash} stroke-width="2" />
    <path d="M0 0${bare ? '' : glyph}" fill=${feature} stroke-width="1.6" />
  </g>`;
}
