import { html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { range } from '../../../src/engine/index.ts';
import type { Village } from '../../../src/games/angry-stickmen/village.ts';
import { ghost, GRASS, matches, spotsOf, trim } from './art.ts';
import { inLine, layOut, type Box, type Building } from './layout.ts';
import { villageText } from './words.ts';

/** Stars, a far hill, and a nearer one for each row of forms to stand on, above this grass. */
export function scenery(sky: Box, buildings: Building[]): SVGTemplateResult {
  const { x, y, width, height } = sky;
  const foot = y + height;
  const hill = Math.min(height * 0.45, 170);
  const stars = range(1, Math.floor(height / 26)).map((star) => {
    const [across, down] = [(star * 0.618) % 1, (star * star * 0.137) % 1];
    return svg`<circle cx=${x + 20 + across * (width - 40)} cy=${y + down * (height - hill)} r=${1.5 + (star % 3)} fill="#fff3" />`;
  });
  const terraces = [...new Set(buildings.map(({ ground }) => ground))].reverse().slice(0, -1);
  return svg`${stars}
    <path d="M${x} ${foot}v${-hill * 0.5}q${width * 0.2} ${-hill} ${width * 0.45} ${-hill * 0.1}t${width * 0.55} ${-hill * 0.2}V${foot}z" fill="#0b1c3044" />
    ${terraces.map(
      (top) => svg`<path d="M${x} ${top}h${width}V${foot}H${x}z" fill="#1b4144" />
        <path d="M${x} ${top + 3}h${width}" stroke="#2f6b48" stroke-width="6" />`,
    )}`;
}

/** A whole village as one picture, for a phone. It stands on the foot of its `.picture`. */
export function villagePicture(village: Village, colour: string): TemplateResult {
  const buildings = layOut(village, { x: 8, y: 4, width: 284, height: 236 }, 60);
  return html`<div class="picture">
    <svg
      viewBox="0 0 300 300"
      preserveAspectRatio="xMidYMax"
      role="img"
      aria-label=${villageText(village)}
    >
      ${scenery({ x: -200, y: -200, width: 700, height: 440 }, buildings)}
      <rect x="-200" y="240" width="700" height="60" fill=${GRASS} />
      ${buildings.map((building) => [
        building.ghosts.map(ghost),
        matches(spotsOf(building)),
        building.ghosts.length > 0 ? '' : trim(building.form, building, colour),
      ])}
      ${matches(inLine(village.loose, { x: 12, y: 247, width: 276, height: 46 }))}
    </svg>
  </div>`;
}
