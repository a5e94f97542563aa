import { svg, type SVGTemplateResult } from 'lit';
import { fist } from '../../kit/fist.ts';
import { fit } from '../../kit/fit.ts';
import type { HowToStep } from '../../kit/game.ts';
import { handful, stones } from '../../kit/stone.ts';
import { EARTH, inPot, pot } from './art.ts';
import { t } from './messages.ts';

const [RED, BLUE] = ['#ff6b5e', '#5cc8ff'];

/** A hand that shows this many stones, or a closed one. */
function hand(x: number, colour: string, count?: number): SVGTemplateResult {
  return svg`<g transform="translate(${x} 205) scale(.62)">
    ${fist({ colour, open: count !== undefined, mirrored: x < 200, reach: 170 })}
    ${stones(handful(count ?? 0, 0, 4, 1.2))}
  </g>`;
}

function scene(words: string, ...things: SVGTemplateResult[]): SVGTemplateResult {
  return svg`<rect width="400" height="300" fill=${EARTH} />${things}
    <text x="200" y="64" fill="#ffb066" font-size="42" font-weight="650" text-anchor="middle" ${fit(380)}>${words}</text>`;
}

export const howTo = (): HowToStep[] => [
  {
    picture: scene(t('One, two, three'), hand(110, RED), hand(290, BLUE)),
    caption: t('One of you is Odd and one is Even. Hide 0 to 4 of your 12 stones in your fist.'),
  },
  {
    picture: scene(t('3 + 2 is odd'), hand(100, RED, 3), hand(300, BLUE, 2)),
    caption: t('An odd sum gives both handfuls to Odd, an even sum to Even. Win all the stones.'),
  },
  {
    picture: scene(
      t('2 and 2: the pot'),
      svg`<g transform="translate(200 135) scale(.52)">${pot()}${stones(inPot(4, 0, 0, 1.4))}</g>`,
    ),
    caption: t('Equal counts go in the pot. Next round, whoever shows fewer takes it.'),
  },
];
