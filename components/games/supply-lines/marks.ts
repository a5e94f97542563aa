import { svg, type SVGTemplateResult } from 'lit';
import type { Feature, Good } from '../../../src/games/supply-lines/tile.ts';
import { lookOf, type Player } from '../../kit/player.ts';

const INK = '#1c1a26';

/** Each path is drawn round the origin, within 10 of it. */
const GOODS: Record<Good, { colour: string; path: string }> = {
  equipment: {
    colour: '#8fdcff',
    path: 'M-2-10h4l1 3.5 1.5 1L8-7l2 4-3 2v2l3 2-2 4-3.5-1.5-1.5 1L2 10h-4l-1-3.5-1.5-1L-8 7l-2-4 3-2v-2l-3-2 2-4 3.5 1.5 1.5-1zM0-3a3 3 0 1 0 .01 0z',
  },
  raw: {
    colour: '#d9b3ff',
    path: 'M-9 6l2-8 5 1 2 7zM1.5 6L-1-2l-3-1 3-7 6 3 1 5 3 1v7z',
  },
  wood: {
    colour: '#ffc85c',
    path: 'M0-10l6 7H3.5L8 4H2v5h-4V4h-6l4.5-7H-6z',
  },
  food: {
    colour: '#ff9088',
    path: 'M0-4C9-9 11 3 4 8.5q-2 1-4 0-2 1-4 0C-11 3-9-9 0-4zM0-5q0-5 5-5 0 5-5 5z',
  },
};

/** What a tile makes: a bright disc. */
export function madeMark(good: Good): SVGTemplateResult {
  return svg`<circle r="14" fill=${GOODS[good].colour} stroke=${INK} stroke-width="2" />
    <path d=${GOODS[good].path} fill=${INK} fill-rule="evenodd" />`;
}

/** What a tile needs: a dark speech bubble. */
export function neededMark(good: Good): SVGTemplateResult {
  return svg`<path d="M-16-16l10 3H7q6 0 6 6V7q0 6-6 6H-7q-6 0-6-6V-6z" fill=${INK} stroke="#fff4e0" stroke-width="1.2" stroke-linejoin="round" />
    <path d=${GOODS[good].path} fill=${GOODS[good].colour} fill-rule="evenodd" />`;
}

const warning = (sign: string): SVGTemplateResult =>
  svg`<path d="M0-16l17 28h-34z" fill="#ffd34d" stroke="#b3261e" stroke-width="3" stroke-linejoin="round" />
    <path d=${sign} fill="none" stroke=${INK} stroke-width="2.6" stroke-linecap="round" stroke-linejoin="round" />`;

export const FEATURE_MARKS: Record<Feature, SVGTemplateResult> = {
  polluter: svg`<path d="M-15 14V0l9 5V0l9 5v-17h8v26z" fill="#4a4252" stroke=${INK} stroke-width="1.5" />
    <path d="M3-8h8" stroke="#e0352b" stroke-width="3" /><g fill="#6e6478"><circle cx="3" cy="-15" r="4" /><circle cx="-5" cy="-13" r="5.5" /></g>`,
  landslide: warning('M-8 8l4-9 8 9zM3-2h.1M7 3h.1'),
  strike: warning('M-4-3h8v6h-8zM0 3v6'),
  flood: warning('M-6 1q3-3 6 0t6 0M-9 7q3-3 6 0t6 0 6 0'),
  closing: svg`<path d="M-12 16v-30" stroke=${INK} stroke-width="3" /><path d="M-12-14h24v18h-24z" fill="#fff" stroke=${INK} stroke-width="1.5" />
    <path d="M-12-14h6v6h12v-6h6v6h-6v6h6v6h-6v-6h-12v6h-6v-6h6v-6h-6z" fill=${INK} />`,
};

export const smog = svg`<g fill="#544a5e" opacity=".68">
    <path d="M14 62a17 17 0 0 1-2-32 20 20 0 0 1 34-16 22 22 0 0 1 38 14 18 18 0 0 1 2 34 20 20 0 0 1-32 20 24 24 0 0 1-40-20z" />
  </g>
  <path d="M10 10l22 22M32 10L10 32" stroke="#e0352b" stroke-width="5" stroke-linecap="round" />`;

/** A player's meeple, 48 tall round the origin, with their shape on its chest. */
export function meeple({ look }: Pick<Player, 'look'>): SVGTemplateResult {
  const { colour, path } = lookOf(look);
  return svg`<path d="M0-24a9 9 0 0 1 8 13q15 3 15 9 0 4-11 5 10 14 9 20H7L0 13l-7 10h-14q-1-6 9-20-11-1-11-5 0-6 15-9a9 9 0 0 1 8-13z"
      fill=${colour} stroke=${INK} stroke-width="5" stroke-linejoin="round" paint-order="stroke" />
    <path d=${path} transform="translate(-7.5 -7) scale(.15)" fill=${INK} />`;
}

export const tokenMark = svg`<path d="M-15-7h30V9H8a8 9 0 0 0-16 0h-7z" fill="#e8674a" stroke="#1c1a26" stroke-width="2" />`;

/** A number on a tag, round the origin. */
export function tag(text: string | number, colour = '#fff4e0'): SVGTemplateResult {
  const half = 7 + 7 * String(text).length;
  return svg`<rect x=${-half} y="-14" width=${2 * half} height="28" rx="14" fill=${colour} stroke=${INK} stroke-width="2.5" />
    <text y="8.5" text-anchor="middle" font-size="25" font-weight="700" fill=${INK}>${text}</text>`;
}
