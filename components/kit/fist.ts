import { nothing, svg, type SVGTemplateResult } from 'lit';

export interface Fist {
  /** The sleeve's colour: usually its player's. */
  colour: string;
  open?: boolean;
  /** Mirrors it, so that the thumb is on the right. */
  mirrored?: boolean;
  /** How far the sleeve runs from the middle of the palm. */
  reach?: number;
}

const INK = '#25122b';
const GLOVE = '#fff1dc';
const CREASE = '#e2c39f';

/** From the thumb outwards: where each finger joins the palm, how long it is, and how it fans. */
const FINGERS = [
  { x: -49, y: -46, length: 84, fan: -11 },
  { x: -16, y: -52, length: 94, fan: -3 },
  { x: 17, y: -50, length: 88, fan: 6 },
  { x: 49, y: -40, length: 70, fan: 17 },
];

const PALM = 'M-66-40q0-18 20-21t92 3q20 4 20 22v50q0 40-26 62h-80q-26-18-26-58z';

/**
 * A gloved hand, palm up, for use inside an `<svg>`. The middle of the palm is at the origin; open,
 * it spans x −135 to 100 and reaches up to y −150. Drawn again with `open` changed, it unfolds.
 */
export function fist({ colour, open, mirrored, reach = 150 }: Fist): SVGTemplateResult {
  // A finger is two shapes, one behind the palm and one over it, which take turns to grow.
  const moving = (transform: string, late: boolean): string =>
    `transform:${transform};transition:transform .16s ${late ? '.12s ease-out' : 'ease-in'}`;
  const stretched = moving(open ? 'none' : 'scaleY(0)', !!open);
  const folded = moving(open ? 'scaleY(0)' : 'none', !open);

  return svg`<g transform=${mirrored ? 'scale(-1 1)' : nothing} fill=${GLOVE} stroke=${INK}
    stroke-width="5" stroke-linejoin="round" stroke-linecap="round">
    <path d="M-46 80h92l12 ${reach - 80}H-58z" fill=${colour} />
    <path d="M24 84h20l11 ${reach - 86}H28z" fill="#0002" stroke="none" />
    ${FINGERS.map(
      ({ x, y, length, fan }) => svg`<g transform="translate(${x} ${y}) rotate(${fan})">
        <g style=${stretched}>
          <rect x="-17" y=${-length} width="34" height=${length + 16} rx="17" />
          <path d="M-6 ${-length / 2}h12" stroke=${CREASE} stroke-width="4" />
        </g>
      </g>`,
    )}
    <g transform="translate(-46 36) rotate(-50)">
      <rect style=${stretched} x="-20" y="-96" width="40" height="108" rx="20" />
    </g>
    <path d=${PALM} />
    <path d="M-44-12q34 18 30 66M-22-26q34 16 68 6" fill="none" stroke=${CREASE} stroke-width="4" />
    <rect x="-54" y="70" width="108" height="28" rx="14" />
    ${FINGERS.map(
      ({ x, y, length }) => svg`<g transform="translate(${x} ${y - 26})">
        <rect style=${folded} x="-18" width="36" height=${length} rx="18" />
      </g>`,
    )}
    <g transform="translate(-74 26) rotate(-98)">
      <path style=${folded} d="M-22 8q2-16 22-16 22 0 21 24v66a19 19 0 0 1-38 0V44" />
    </g>
  </g>`;
}
