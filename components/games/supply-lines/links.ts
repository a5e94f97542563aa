import { svg, type SVGTemplateResult } from 'lit';
import type { Link, Side } from '../../../src/games/supply-lines/tile.ts';

type Stroke = [colour: string, width: number, dashes?: string];

/** Bottom first. A tile's dashes add up to whole sleepers, so that they meet at its edges. */
const STROKES: Record<Link, Stroke[]> = {
  river: [
    ['#e6e2b0', 16],
    ['#3b9fe0', 12.5],
    ['#8fd4ff', 1.6, '0 8 9 8'],
  ],
  road: [
    ['#6d5a45', 11],
    ['#fff3d6', 8],
  ],
  rail: [
    ['#8b7f74', 11],
    ['#3a2a22', 13, '0 2 2.25 2'],
    ['#23232e', 7],
    ['#b9ada0', 3.6],
  ],
};

/** The point `depth` in from the middle of a side. */
function inFrom(side: number, depth: number): string {
  return [`50 ${depth}`, `${100 - depth} 50`, `50 ${100 - depth}`, `${depth} 50`][side] ?? '';
}

function stroked(link: Link, path: string): SVGTemplateResult[] {
  return STROKES[link].map(
    ([colour, width, dashes = 'none']) =>
      svg`<path d=${path} fill="none" stroke=${colour} stroke-width=${width} stroke-dasharray=${dashes} />`,
  );
}

function through(ends: readonly number[]): string {
  const [from = 0, to = 0] = ends;
  if (ends.length !== 2) return ends.map((end) => `M${inFrom(end, -0.3)}L50 50`).join('');
  return `M${inFrom(from, -0.3)}L${inFrom(from, 25)}Q50 50 ${inFrom(to, 25)}L${inFrom(to, -0.3)}`;
}

const barrier = (side: number): SVGTemplateResult =>
  svg`<g transform="rotate(${side * 90} 50 50)">
    <rect x="39" y="27" width="22" height="7" rx="1.5" fill="#fff" stroke="#25122b" stroke-width="1.2" />
    <path d="M41 30.5h18" stroke="#e0352b" stroke-width="6" stroke-dasharray="4 3" />
  </g>`;

/** Where a link with one side ends: a pond, a turning circle or a station. */
const TERMINI: Record<Link, SVGTemplateResult> = {
  river: svg`<circle cx="50" cy="50" r="12" fill="#3b9fe0" />`,
  road: svg`<circle cx="50" cy="50" r="8" fill="#fff3d6" stroke="#6d5a45" stroke-width="1.5" />`,
  rail: svg`<rect x="41" y="43" width="18" height="14" rx="2" fill="#a83b32" stroke="#25122b" stroke-width="1.5" />`,
};

function endsOf(sides: readonly Side[], link: Link): number[] {
  return sides.flatMap((side, index) => (side.link === link ? [index] : []));
}

/** A tile's rivers, roads and railways, in a 100 by 100 box. `sides` are as it is turned. */
export function links(sides: readonly Side[], gap: Link | null): SVGTemplateResult[] {
  return (['river', 'road', 'rail'] as const).flatMap((link) => {
    const ends = endsOf(sides, link);
    if (ends.length === 0) return [];
    if (link !== gap) {
      return [...stroked(link, through(ends)), ...(ends.length === 1 ? [TERMINI[link]] : [])];
    }
    const stubs = ends.map((end) => `M${inFrom(end, -0.3)}L${inFrom(end, 29)}`).join('');
    return [...stroked(link, stubs), ...ends.map(barrier)];
  });
}

/** The bridge that a connection token puts across a tile's dead ends, which face each other. */
export function bridge(sides: readonly Side[], gap: Link): SVGTemplateResult {
  const [end = 0] = endsOf(sides, gap);
  return svg`<g transform="rotate(${end * 90} 50 50)">
    <rect x="38" y="24" width="24" height="52" rx="4" fill="#c5482f" stroke="#25122b" stroke-width="1.5" />
    ${stroked(gap, 'M50 20V80')}
    <path d="M39 26v48M61 26v48" stroke="#ffd34d" stroke-width="4" stroke-linecap="round" stroke-dasharray="0 8" />
  </g>`;
}
