import { css, html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import type { Pair, Slot } from '../../../src/games/who-where/types.ts';
import { fit } from '../../kit/fit.ts';

const TINTS: Pair<string> = { who: '#6fe0d6', where: '#ffc857' };
const INK = '#25122b';

const EMBLEMS: Pair<SVGTemplateResult> = {
  who: svg`
    <path d="M12 100q2-26 28-30l10 12 10-12q26 4 28 30z" />
    <path d="M29 42h42q2 30-21 32-23-2-21-32z" fill="#fff4e0" stroke=${INK} stroke-width="3" />
    <path d="M28 47h44v7q-3 7-11 7-7 0-11-5-4 5-11 5-8 0-11-7z" />
    <path d="M36 53h8M56 53h8" stroke="#fff4e0" stroke-width="4" stroke-linecap="round" />
    <path d="M6 39q10-6 22-6l5-23q2-6 9-4l8 3 8-3q7-2 9 4l5 23q12 0 22 6-16 7-44 7T6 39z" />
    <path d="M29 29q21 6 42 0" fill="none" stroke="#d6335a" stroke-width="6" />`,
  where: svg`
    <path d="M4 62l28-9 36 9 28-9v38l-28 9-36-9-28 9z" fill="#fff4e0" stroke=${INK}
      stroke-width="3" stroke-linejoin="round" />
    <path d="M32 53v38M68 62v38" stroke=${INK} stroke-width="2" opacity=".3" />
    <path d="M12 86q10-14 22-5t22 1 18 2 14-16" fill="none" stroke="#d6335a" stroke-width="3"
      stroke-dasharray="1 6" stroke-linecap="round" />
    <path d="M50 78Q24 46 24 29a26 26 0 0 1 52 0q0 17-26 49z" />
    <circle cx="50" cy="29" r="11" fill="#d6335a" stroke="#fff4e0" stroke-width="4" />`,
};

/** A masked stranger for Who and a pinned map for Where, in a 100 by 100 box. */
function emblem(slot: Slot): SVGTemplateResult {
  return svg`<g fill=${INK}>${EMBLEMS[slot]}</g>`;
}

/** An emblem as a picture of its own, for use outside an `<svg>`. */
export function emblemPicture(slot: Slot): TemplateResult {
  return html`<svg viewBox="0 0 100 102" aria-hidden="true">${emblem(slot)}</svg>`;
}

/** A word's card, 100 by 120 about its middle, showing a word or else its emblem. */
export function cueCard(slot: Slot, transform: string, title = '?', word = ''): SVGTemplateResult {
  return svg`<g transform=${transform} text-anchor="middle" font-weight="700" fill=${INK}>
    <rect x="-50" y="-60" width="100" height="120" rx="12" fill=${TINTS[slot]} stroke=${INK} stroke-width="3" />
    <text y=${title === '?' ? -28 : -34} font-size=${title === '?' ? 32 : 22} ${fit(88)}>${title}</text>
    ${word ? svg`<text y="22" font-size="29" ${fit(88)}>${word}</text>` : svg`<g transform="translate(-37 -24) scale(.74)">${emblem(slot)}</g>`}
  </g>`;
}

/** Velvet curtains tied back from a wooden stage, whose boards begin at `floor`. */
export function theatre(width: number, height: number, floor: number): SVGTemplateResult {
  const fold = height / 24;
  const tie = height * 0.58;
  const drape = [5.4, 4.4, 3.3, 2.2, 1.1].map(
    (reach, index) => svg`<path fill=${index % 2 ? '#8a1233' : '#ad1c42'}
      d="M0 0H${reach * fold}Q${reach * fold} ${tie * 0.7} ${reach * fold * 0.3} ${tie}
        Q${reach * fold * 0.62} ${tie * 1.15} ${reach * fold * 0.6} ${height}H0z" />`,
  );
  const curtain = svg`${drape}
    <path d="M0 ${tie}h${fold * 1.6}" stroke="#ffc857" stroke-width=${fold / 2} stroke-linecap="round" />`;
  const swags = Math.round(width / fold / 6);
  const swag = width / swags;
  return svg`
    <rect width=${width} height=${height} fill="#23091f" />
    <rect y=${floor} width=${width} height=${height - floor} fill="#54281f" />
    ${Array.from({ length: 17 }, (_, board) => {
      const x = (board * width) / 16;
      return svg`<path d="M${x} ${floor}L${x * 1.5 - width / 4} ${height}" stroke="#3b1918" stroke-width=${fold / 12} />`;
    })}
    ${curtain}<g transform="translate(${width}) scale(-1 1)">${curtain}</g>
    <path d="M-9 -9V${fold * 0.5}H0${`q${swag / 2} ${fold * 1.9} ${swag} 0`.repeat(swags)}h9V-9z"
      fill="#c22650" stroke="#ffc857" stroke-width=${fold / 7} />`;
}

/**
 * What the TV and the phones share: a card that is `.tinted` for its slot, `.who` or `.where`, and
 * a `.spotlight` with a pool of light that is `--pool` deep.
 */
export const theatreStyles = css`
  .who {
    --tint: #6fe0d6;
  }
  .where {
    --tint: #ffc857;
  }
  .tinted {
    border: 3px solid var(--paper);
    background: var(--tint);
    color: var(--ink);
  }
  .spotlight::before {
    content: '';
    position: absolute;
    inset: 0 0 calc(var(--pool) / 2);
    background: linear-gradient(rgb(255 240 194 / 0%), rgb(255 240 194 / 34%));
    clip-path: polygon(42% 0, 58% 0, 100% 100%, 0 100%);
  }
  .spotlight::after {
    content: '';
    position: absolute;
    inset: calc(100% - var(--pool)) 0 0;
    border-radius: 50%;
    background: #f7dc9c;
  }
`;
