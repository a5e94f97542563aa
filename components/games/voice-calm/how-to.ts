import { svg, type SVGTemplateResult } from 'lit';
import { msg } from '../../../src/engine/index.ts';
import { fist } from '../../kit/fist.ts';
import type { HowToStep } from '../../kit/game.ts';
import { handful, stone, stones } from '../../kit/stone.ts';
import { bubble, DEEP, MINT } from './art.ts';
import { t } from './messages.ts';

const backdrop = svg`<rect width="400" height="300" fill=${DEEP} />`;

/** A hand that shows this many stones, or a closed one. */
function hand(x: number, count?: number): SVGTemplateResult {
  return svg`<g transform="translate(${x} 222) scale(.64)">
    ${fist({ colour: '#a98bff', open: count !== undefined, mirrored: x < 200 })}
    ${stones(handful(count ?? 0, 0, 4))}
  </g>`;
}

const row = [1, 2, 3, 4].map(
  (set) => svg`<g transform="translate(${set * 92 - 30} 165)">
    <rect x="-42" y="-28" width="84" height="140" rx="16" fill="#0005" stroke=${set === 3 ? MINT : 'none'} stroke-width="5" />
    <g transform="scale(1.15)">${stone(0, '#ffe9b8')}</g>
    <text y="10" fill="#25122b" font-size="28" font-weight="700" text-anchor="middle">${set}</text>
    ${stones(handful(set === 3 ? 0 : set, 0, 66, 0.8))}
  </g>`,
);

export const howTo = (): HowToStep[] => [
  {
    picture: svg`${backdrop}${row}${bubble(t('I need the 3'))}`,
    caption: msg(
      'Race to collect every number from 1 to 10. On your turn, ask for one that you need.',
    ),
  },
  {
    picture: svg`${backdrop}${hand(110)}${hand(290)}${bubble(t('3 is on the left'))}`,
    caption: msg(
      'Your rival hides that many stones in one fist, and says aloud which. It may be a lie.',
    ),
  },
  {
    picture: svg`${backdrop}${hand(100, 8)}${hand(300, 3)}${bubble(t('A lie!'), '#ff8f85')}`,
    caption: msg('Listen, ask again if you like, and pick a fist. You get whatever is in it.'),
  },
];
