import { css, html, type TemplateResult } from 'lit';
import { POLICE_AT } from '../../../src/games/pop-star/track.ts';
import { t } from './messages.ts';

/** Four bars that light one by one, a tail at a time. */
export function heatGauge(heat: number): TemplateResult {
  return html`<span
    class="heat ${heat >= POLICE_AT - 1 ? 'hot' : ''}"
    role="img"
    dir="ltr"
    aria-label=${t('{count, number} of {limit} tails in a row', { count: heat, limit: POLICE_AT })}
  >
    ${[1, 2, 3, 4].map((bar) => html`<i class=${bar <= heat ? 'lit' : ''} style="--bar:${bar}"></i>`)}
  </span>`;
}

export const heatStyles = css`
  .heat {
    display: inline-flex;
    align-items: flex-end;
    gap: 0.15em;
    height: 1.6em;
  }
  .heat i {
    width: 0.55em;
    height: calc(20% + var(--bar) * 20%);
    border-radius: 0.12em;
    background: rgb(255 255 255 / 16%);
  }
  .heat .lit {
    background: hsl(calc(72 - var(--bar) * 20) 100% 60%);
    box-shadow: 0 0 0.5em #ff6a3d;
  }
  .hot {
    animation: pulse 0.45s infinite;
  }
`;
