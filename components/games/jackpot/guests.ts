import { svg, type SVGTemplateResult } from 'lit';
import { msg } from '../../../src/engine/index.ts';
import type { Colour } from '../../../src/games/jackpot/floor.ts';
import type { ChipKind } from '../../kit/chips.ts';

export interface Guests extends ChipKind {
  name: string;
  /** Head and shoulders, standing on the foot of a 100 by 60 box, left of its middle. */
  figure: SVGTemplateResult;
}

const INK = '#25122b';

function person(coat: string, extras: SVGTemplateResult): SVGTemplateResult {
  return svg`<g stroke=${INK} stroke-width="1.4" stroke-linejoin="round" stroke-linecap="round">
    <path d="M-17 62q0-17 17-17t17 17z" fill=${coat} />
    <circle cy="33" r="12" style="fill: var(--skin, #e5ad80)" />
    <path d="M-4 32v2M4 32v2M-4 38q4 4 8 0" fill="none" />
    ${extras}
  </g>`;
}

const vip = svg`<path d="M-9 23V7h18v16zM-15 23h30v3h-30z" fill=${INK} /><path d="M-9 19h18v4h-18z" fill="#d2384c" />
  <circle cx="4.5" cy="33" r="4" fill="#fff" fill-opacity=".5" /><path d="M-6 46l6 16 6-16z" fill="#fff" /><path d="M-5 47l10 5v-5l-10 5z" fill="#d2384c" />`;
const groom = svg`<path d="M-12 31a12 12 0 0 1 24 0q-12-2-16-6-3 5-8 6z" fill=${INK} /><path d="M-5 46l5 12 5-12z" fill="#fff" />`;
const bride = svg`<path d="M-12 32q0-13 12-13 16 0 19 28l-8 2q3-16-5-23-7 6-18 6z" fill="#fff" /><circle cx="-7" cy="22" r="3" fill="#ffd34d" />`;
const professional = svg`<path d="M-10 24l3-11 7 2 7-2 3 11zM-17 26q17-6 34 0z" fill="#44506b" />
  <path d="M-10 30h20v3q-4 6-10 0-6 6-10 0z" fill=${INK} /><path d="M-2 46h4l2 14h-8z" fill="#fff" />`;
const weekender = svg`<path d="M-7 24L5 5l5 21q-9-5-17-2z" fill="#ff7ab8" /><circle cx="5" cy="5" r="2.5" fill="#ffe04d" /><path d="M-5 38q5 8 10 0z" fill="#fff" />
  <path d="M-10 48q10 14 20 0" fill="none" stroke="#ffe04d" stroke-width="5" stroke-dasharray="0 5" />`;
const local = svg`<path d="M-12 29a12 11 0 0 1 24 0h7v-3h-8" fill="#5b8c6a" /><path d="M-6 38q6-5 12 0-6 1-12 0z" fill="#fff" /><path d="M-8 47v15M8 47v15" stroke-width="2.5" />`;

const at = (x: number, figure: SVGTemplateResult, scale = 1): SVGTemplateResult =>
  svg`<g transform="translate(${x} ${62 - 62 * scale}) scale(${scale})">${figure}</g>`;

export const GUESTS: Record<Colour, Guests> = {
  gold: {
    name: msg('VIPs'),
    colour: '#ffc93c',
    mark: 'M27 34l13 13 10-19 10 19 13-13-5 33H32z',
    figure: at(36, person('#3b2a52', vip)),
  },
  red: {
    name: msg('Honeymooners'),
    colour: '#ff7272',
    mark: 'M50 74C20 52 26 31 39 31q8 0 11 9 3-9 11-9c13 0 19 21-11 43z',
    figure: svg`${at(22, person('#3b2a52', groom), 0.82)}${at(41, person('#fff', bride), 0.82)}`,
  },
  blue: {
    name: msg('Professionals'),
    colour: '#6cb4ff',
    mark: 'M50 24l21 26-21 26-21-26z',
    figure: at(35, person('#2a3550', professional)),
  },
  green: {
    name: msg('Weekenders'),
    colour: '#7be07b',
    mark: 'M57 24L31 55h15l-4 21 27-32H53z',
    figure: at(35, person('#ff8a3d', weekender)),
  },
  white: {
    name: msg('Locals'),
    colour: '#ece6dc',
    mark: 'M50 27l24 22h-7v20H33V49h-7z',
    figure: at(35, person('#c9684a', local)),
  },
};

const SKINS = ['#f6d0ae', '#b57a4e', '#e5ad80', '#96603a', '#d99a6c'];

/** A guest of one kind. `variant` changes their looks, so that no kind is any one sort of person. */
export function guest(colour: Colour, variant: number): SVGTemplateResult {
  return svg`<g style="--skin: ${SKINS[variant % SKINS.length]}">${GUESTS[colour].figure}</g>`;
}

export const STAR = 'M50 5l13 29 32 4-24 22 7 32-28-16-28 16 7-32L5 38l32-4z';
