import { svg, type SVGTemplateResult } from 'lit';

export const INK = '#2b1a12';
export const BONE = '#f6ecd4';
export const STEEL = '#c5ced6';
export const WOOD = '#8a5a32';
export const GOLD = '#f5bd3c';

/** A path and its fill. With a width, it is a line of that colour instead. */
export type Shape = readonly [path: string, colour: string, width?: number];

export function dot(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;
}

/** Draws shapes back to front, each with an outline of ink. */
export function inked(shapes: readonly Shape[]): SVGTemplateResult {
  const drawn = shapes.map(([path, colour, width]) => {
    if (width === undefined) return svg`<path d=${path} fill=${colour} />`;
    const outline = colour === INK ? 0 : width + 4;
    return svg`<path d=${path} stroke-width=${outline} /><path d=${path} stroke=${colour} stroke-width=${width} />`;
  });
  return svg`<g fill="none" stroke=${INK} stroke-width="2.2" stroke-linejoin="round" stroke-linecap="round">${drawn}</g>`;
}
