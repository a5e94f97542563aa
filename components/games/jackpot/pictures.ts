import { svg, type SVGTemplateResult } from 'lit';
import type { Colour } from '../../../src/games/jackpot/floor.ts';
import { chip } from '../../kit/chips.ts';
import { guest, GUESTS, STAR } from './guests.ts';

export const felt = svg`<rect width="400" height="300" fill="#3a0d1c" />
  <ellipse cx="200" cy="215" rx="260" ry="150" fill="#0d5c45" stroke="#6b3418" stroke-width="18" />`;

export function lights(lit: number): SVGTemplateResult[] {
  return Array.from(
    { length: 13 },
    (_, at) => svg`<circle cx=${32 + at * 28} cy=${22 + (at - 6) ** 2 * 0.7} r="10"
      fill=${at < lit ? '#ffe07a' : '#5d2433'} stroke="#c98f2b" stroke-width="3" />`,
  );
}

export function card(colour: Colour | null, x: number, y: number, lean: number): SVGTemplateResult {
  const guests = colour && GUESTS[colour];
  return svg`<g transform="translate(${x} ${y}) rotate(${lean})">
    <rect x="-48" y="-66" width="96" height="132" rx="10" fill=${guests?.colour ?? '#a8324a'} stroke="#fff4e0" stroke-width="6" />
    ${
      colour && guests
        ? svg`<g transform="translate(-58 -38) scale(1.65)">${guest(colour, x)}</g>
          <g transform="translate(-43 -61) scale(.28)">${chip(guests)}</g>`
        : svg`<circle r="20" fill="none" stroke="#fff4e0" stroke-width="5" /><circle r="8" fill="#fff4e0" />`
    }
  </g>`;
}

export function stack(colour: Colour, count: number, x: number, y: number): SVGTemplateResult[] {
  return Array.from(
    { length: count },
    (_, at) => svg`<g transform="translate(${x - 33} ${y - at * 10}) scale(.66 .44)">
      <circle cx="50" cy="68" r="47" fill=${GUESTS[colour].colour} stroke="#25122b" stroke-width="5" />${chip(GUESTS[colour])}
    </g>`,
  );
}

export function star(x: number, y: number, size: number): SVGTemplateResult {
  return svg`<path d=${STAR} transform="translate(${x - size / 2} ${y - size / 2}) scale(${size / 100})"
    fill="#ffd34d" stroke="#25122b" stroke-width="4" stroke-linejoin="round" />`;
}
