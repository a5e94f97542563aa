import { css, html, type TemplateResult } from 'lit';
import { LIFE } from '../../../../src/games/eternal-quest/parties/hero.ts';
import { t } from '../messages.ts';
import { landmark, type Landmark } from './land.ts';

const HEART =
  'M12 21C4 15 1.5 11 2 7.5 2.7 2.5 9.5 2 12 6.5 14.5 2 21.3 2.5 22 7.5 22.5 11 20 15 12 21z';

/** A hero's life, which is also their dice. */
export function hearts(life: number): TemplateResult {
  return html`<span class="hearts" role="img" aria-label=${t('{life, number} life', { life })}>
    ${Array.from(
      { length: LIFE },
      (_, index) =>
        html`<svg viewBox="0 0 24 24">
          <path class="socket" d=${HEART} />
          <path class="heart ${index < life ? '' : 'lost'}" d=${HEART} />
        </svg>`,
    )}
  </span>`;
}

export function gold(amount: number, shown = t.number(amount)): TemplateResult {
  return html`<span class="gold" role="img" aria-label=${t('{gold, number} gold', { gold: amount })}
    ><i></i>${shown}</span
  >`;
}

export function lifeBar(life: number, full: number, label = t.number(life)): TemplateResult {
  return html`<span class="bar"
    ><i style="transform:scaleX(${life / full})"></i><b>${label}</b></span
  >`;
}

export function emblem(kind: Landmark): TemplateResult {
  return html`<svg class="emblem" viewBox="-40 -46 80 80" aria-hidden="true">
    ${landmark(kind)}
  </svg>`;
}

/** For the marks above, and the parchment that the TV and the phone share. */
export const marks = css`
  :host {
    --parchment: #f0dfb4;
    --sepia: #3a2614;
    --sepia-soft: #664826;
    --wax: #9c2a22;
  }
  .parchment {
    background: radial-gradient(ellipse at 50% 40%, #f8ecc8, var(--parchment) 60%, #dfc48c);
    color: var(--sepia);
  }
  .hearts {
    display: inline-flex;
    flex: none;
  }
  .hearts svg {
    width: 1em;
    height: 1em;
  }
  .socket {
    fill: rgb(0 0 0 / 35%);
    stroke: rgb(255 255 255 / 35%);
  }
  .heart {
    fill: #ff5a52;
    stroke: #5c1420;
    transform-origin: center;
    transition: transform 300ms var(--landing, 0ms);
  }
  .heart.lost {
    transform: scale(0);
  }
  .gold {
    position: relative;
    white-space: nowrap;
  }
  .gold i {
    display: inline-block;
    width: 0.8em;
    height: 0.8em;
    margin-inline-end: 0.2em;
    border-radius: 50%;
    background: #ffd45c;
    box-shadow: inset 0 0 0 0.14em #c98a14;
    vertical-align: -0.06em;
  }
  .bar {
    position: relative;
    display: block;
    overflow: hidden;
    width: 100%;
    border-radius: 1em;
    background: #24120f;
    box-shadow: 0 0 0 0.1em #24120f;
    color: #fff;
    line-height: 1.15;
    text-align: center;
  }
  .bar i {
    position: absolute;
    inset: 0;
    background: #c22f2a;
    transform-origin: left;
    transition: transform 450ms var(--ease) var(--landing, 0ms);
  }
  .bar b {
    position: relative;
  }
  .portrait {
    flex: none;
    width: 2.6em;
    height: 2.6em;
    border-radius: 50%;
    background: #e6d2a0;
  }
  .down .portrait {
    opacity: 0.4;
  }
  .emblem {
    flex: none;
    width: 2em;
    height: 2em;
  }
`;
