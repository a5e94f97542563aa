import { svg, type SVGTemplateResult } from 'lit';
import { coordinates } from '../../../src/games/supply-lines/map.ts';
import { tile, type Tile } from '../../../src/games/supply-lines/tile.ts';
import { ground } from './ground.ts';
import { links } from './links.ts';
import { madeMark, meeple, neededMark } from './marks.ts';

/** A corner of a map for the cover and the how-to-play, which need not load the tile set. */
const SAMPLE: Record<string, Tile> = {
  '0,0': tile('forest', 'f f l~ f'),
  '1,0': tile('forest', 'f l# f f'),
  '2,0': tile('country', 'l l l# l#'),
  '3,0': tile('city', 'c c c= l'),
  '0,1': tile('country', 'l~ l= l~ l='),
  '1,1': tile('country', 'f c= l l='),
  '2,1': tile('city', 'l# c= l# c='),
  '3,1': tile('city', 'c= c l c='),
  '0,2': tile('country', 'l~ l~ l f'),
  '1,2': tile('forest', 'l f f~ l~'),
  '2,2': tile('country', 'l# l# l f'),
  '3,2': tile('country', 'l l# f l#'),
};

export function at(x: number, y: number, drawing: unknown, scale = 1): SVGTemplateResult {
  return svg`<g transform="translate(${x} ${y}) scale(${scale})">${drawing}</g>`;
}

export function sampleTile(spot: string, marked = true): SVGTemplateResult {
  const { home, sides, makes, needs } = SAMPLE[spot] ?? tile('country', 'l l l l');
  const [x, y] = coordinates(spot);
  return svg`${ground(home, sides, x + 4 * y)}${links(sides, null)}
    ${marked ? [at(21, 21, madeMark(makes)), at(79, 79, neededMark(needs))] : ''}`;
}

export function sampleMap(shown: (spot: string) => boolean, marked = true): SVGTemplateResult {
  const tiles = Object.keys(SAMPLE)
    .filter(shown)
    .map((spot) => {
      const [x, y] = coordinates(spot);
      return at(x * 100, y * 100, sampleTile(spot, marked));
    });
  return svg`<rect width="400" height="300" fill="#143441" />${tiles}`;
}

export const figure = (look: number, x: number, y: number, scale: number): SVGTemplateResult =>
  at(x, y, meeple({ look }), scale);
