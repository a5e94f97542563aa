import { svg, type SVGTemplateResult } from 'lit';

const ROUND = 'M0-10a10 10 0 1 0 .01 0z';

/** Each colour has pips of its own shape, so that colour never carries meaning alone. */
export const DIE_COLOURS = {
  white: { body: '#fff4e0', edge: '#c9b79b', ink: '#25122b', pip: ROUND },
  black: { body: '#33293d', edge: '#140d1a', ink: '#fff4e0', pip: ROUND },
  red: {
    body: '#dc3545',
    edge: '#921a2a',
    ink: '#fff',
    pip: 'M0 10C-9 4-11 0-11-4c0-7 9-8 11-2 2-6 11-5 11 2 0 4-2 8-11 14z',
  },
  blue: { body: '#2a6fe0', edge: '#17428f', ink: '#fff', pip: 'M-8.5-8.5h17v17h-17z' },
  green: { body: '#62d989', edge: '#2a9150', ink: '#0c2e19', pip: 'M0-11l11 20h-22z' },
  yellow: {
    body: '#ffd23f',
    edge: '#c28e0e',
    ink: '#3a2500',
    pip: 'M0-12l3.7 7 7.8 1.4-5.5 5.7 1.1 7.900L0 6.500l-7.1 3.500L-6 2.100l-5.5-5.700L-3.7-5z',
  },
  purple: { body: '#8e4bdc', edge: '#572494', ink: '#fff', pip: 'M0-12l10 12-10 12-10-12z' },
} as const;

export type DieColour = keyof typeof DIE_COLOURS;

export interface DieFace {
  /** Zero for a die that has not been rolled. */
  value: number;
  colour?: DieColour;
  sides?: 6 | 12;
}

/** The cells of a three by three grid that hold a pip, by value. */
const PIPS = ['', '4', '26', '246', '0268', '02468', '023568'];

/** One face in a 100 by 100 box, for use inside an `<svg>` of your own. */
export function dieFace({ value, colour = 'white', sides = 6 }: DieFace): SVGTemplateResult {
  const { body, edge, ink, pip } = DIE_COLOURS[colour];
  if (sides === 12) {
    return svg`<g stroke=${edge} stroke-width="2.5" stroke-linejoin="round">
      <path d="M50 2l28 9 18 24v30L78 89l-28 9-28-9L4 65V35l18-24z" fill=${body} />
      <path d="M96 35v30L78 89l-28 9-28-9 8-12h40l12-38z" fill=${edge} opacity=".45" />
      <path d="M50 16l32 23-12 38H30L18 39zV2M82 39l14-4M70 77l8 12M30 77l-8 12M18 39L4 35" fill="none" />
      <text x="50" y="64" stroke="none" fill=${ink} font-size="38" font-weight="700" text-anchor="middle">${value || '?'}</text>
    </g>`;
  }
  const pips = [...(PIPS[value] ?? '')].map(Number).map((cell) => {
    const [x, y] = [26 + (cell % 3) * 24, 24 + Math.floor(cell / 3) * 23.5];
    return svg`<path class="pip" d=${pip} fill=${ink} transform="translate(${x} ${y}) scale(${value === 1 ? 1.6 : 1})" />`;
  });
  // An outlined round pip would read as a zero.
  const unrolled =
    pip === ROUND
      ? svg`<text x="50" y="70" fill=${ink} font-size="64" font-weight="650" text-anchor="middle">?</text>`
      : svg`<path d=${pip} fill="none" stroke=${ink} stroke-width="1.6" stroke-linejoin="round" opacity=".75" transform="translate(50 47) scale(2.3)" />`;
  return svg`<rect width="100" height="100" rx="19" fill=${edge} />
    <rect x="1.5" y="1" width="97" height="92" rx="18" fill=${body} />
    <path d="M8 24q0-17 17-17" fill="none" stroke="#fff" stroke-width="3" stroke-linecap="round" opacity=".45" />
    ${value === 0 ? unrolled : pips}`;
}
