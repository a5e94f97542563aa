import { svg, type SVGTemplateResult } from 'lit';

/** A picture as data: a fill and a path for each shape, back to front, all outlined in ink. */
export type Drawing = readonly (readonly [fill: string, path: string])[];

export const INK = '#25122b';
export const PAINT = {
  line: 'none',
  dark: '#3b3347',
  white: '#fffaf0',
  steel: '#b8c2d0',
  glass: '#bfeaff',
  red: '#ef4b45',
  orange: '#ff9433',
  yellow: '#ffd23f',
  green: '#4fc26b',
  blue: '#4a8df0',
  pink: '#ffa9d4',
  purple: '#a070e8',
  brown: '#b9793f',
};

export function disc(x: number, y: number, radius: number): string {
  return `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0z`;
}

export function box(x: number, y: number, width: number, height: number): string {
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}

export function draw(drawing: Drawing, line = 2.5): SVGTemplateResult {
  return svg`<g stroke=${INK} stroke-width=${line} stroke-linejoin="round" stroke-linecap="round">
    ${drawing.map(([fill, path]) => svg`<path fill=${fill} d=${path} />`)}
  </g>`;
}
