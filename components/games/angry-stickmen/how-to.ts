import { svg, type SVGTemplateResult } from 'lit';
import { fist } from '../../kit/fist.ts';
import { fit } from '../../kit/fit.ts';
import type { HowToStep } from '../../kit/game.ts';
import { drawForm, fan, FLAME, GRASS, matches, SLATE } from './art.ts';
import { t } from './messages.ts';
import { givesLabel } from './words.ts';

const backdrop = svg`<rect width="400" height="300" fill=${SLATE} />`;
const grass = svg`<rect y="226" width="400" height="74" fill=${GRASS} />`;

function label(x: number, y: number, words: string, size = 28): SVGTemplateResult {
  return svg`<text x=${x} y=${y} fill=${FLAME} font-size=${size} font-weight="650" text-anchor="middle" ${fit(124)}>${words}</text>`;
}

function bid(x: number, colour: string, sticks: number): SVGTemplateResult {
  return svg`<g transform="translate(${x} 205) scale(.68)">
    ${fist({ colour, open: true, mirrored: x < 200 })}${matches(fan(sticks, 0, 4, 1.1))}
  </g>`;
}

export const howTo = (): HowToStep[] => [
  {
    picture: svg`${backdrop}${grass}
      ${drawForm('stickman', 82, 226, 68)}${drawForm('house', 210, 226, 68)}${drawForm('tower', 328, 226, 68)}
      ${label(72, 270, givesLabel('stickman'), 22)}${label(204, 270, givesLabel('house'), 22)}${label(332, 270, givesLabel('tower'), 22)}`,
    caption: t('First, bid sticks for the opening turn. Then take turns to build, rest or attack.'),
  },
  {
    picture: svg`${backdrop}${bid(96, '#ff6b5e', 6)}${bid(304, '#5cc8ff', 3)}
      ${label(96, 70, '6 + 2', 46)}${label(304, 70, '3 + 2', 46)}`,
    caption: t(
      'In an attack, both hide loose sticks in a fist and add their strength. Then the bids swap.',
    ),
  },
  {
    picture: svg`${backdrop}${grass}${drawForm('house', 56, 226, 56, '#ff6b5e')}${drawForm('house', 344, 226, 56, '#5cc8ff')}
      <g transform="rotate(-10 200 226)">${drawForm('stickman', 200, 226, 80)}</g>
      <path d="M260 264H140l22-16m-22 16l22 16" fill="none" stroke=${FLAME} stroke-width="8" stroke-linecap="round" />`,
    caption: t('The winner takes a stickman. Have the most of them when the game ends.'),
  },
];
