import { svg, type SVGTemplateResult } from 'lit';
import { dieFace, type DieColour } from '../../kit/die-face.ts';

export const FELT = '#0d4a45';

/** A die in a picture, by its centre. */
export function dieAt(
  colour: DieColour,
  value: number,
  [x, y]: [number, number],
  size: number,
  tilt = 0,
): SVGTemplateResult {
  return svg`<g transform="translate(${x} ${y}) rotate(${tilt}) scale(${size / 100}) translate(-50 -50)">
    <rect x="4" y="9" width="100" height="100" rx="19" opacity=".3" />${dieFace({ colour, value })}
  </g>`;
}
