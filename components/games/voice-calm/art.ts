import { svg, type SVGTemplateResult } from 'lit';
import type { Side } from '../../../src/games/voice-calm/types.ts';
import { fit } from '../../kit/fit.ts';

export const DEEP = '#0e3438';
export const MINT = '#7ff0cf';

/** A lie detector's trace along y 0, from x 0 to `width`, which swings about 40 either way for each `swing`. */
export function trace(width: number, swing: number): SVGTemplateResult {
  const points = Array.from({ length: width / 10 + 1 }, (_, step) => {
    const wave =
      Math.sin(step * 1.9) * Math.sin(step * 0.23) ** 2 * (1 + Math.sin(step * 0.71) / 2);
    return `${step * 10},${(wave * 30 * swing).toFixed(1)}`;
  });
  return svg`<polyline points=${points.join(' ')} fill="none" stroke="currentColor"
    stroke-width="4" stroke-linejoin="round" />`;
}

/** An arrow to one side, about 50 wide. It says the same in every language. */
export function arrow(side: Side): SVGTemplateResult {
  return svg`<path d="M22 0h-44m17-17l-17 17 17 17" transform="scale(${side === 'left' ? 1 : -1} 1)"
    fill="none" stroke="currentColor" stroke-width="8" stroke-linecap="round" stroke-linejoin="round" />`;
}

/** A speech bubble at the top of a 400 by 300 picture. */
export function bubble(words: string, fill = '#fff4e0'): SVGTemplateResult {
  return svg`<path d="M76 20h248q26 0 26 26v24q0 26-26 26H216l-40 28 8-28H76q-26 0-26-26V46q0-26 26-26z"
      fill=${fill} stroke="#25122b" stroke-width="4" stroke-linejoin="round" />
    <text x="200" y="70" fill="#25122b" font-size="34" font-weight="650" text-anchor="middle" ${fit(276)}>${words}</text>`;
}
