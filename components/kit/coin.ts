import { css, html, LitElement, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Coin } from '../../src/engine/index.ts';
import { t } from './messages.ts';
import { base } from './styles.ts';

/** One side in a 100 by 100 box: a gold head in dark glasses, or a silver fish's tail. */
export function coinFace(side: Coin): SVGTemplateResult {
  const [body, rim] = side === 'heads' ? ['#ffd23f', '#b9800c'] : ['#b7c3d9', '#5d6a86'];
  const stamp =
    side === 'heads'
      ? svg`<path d="M27 40l-3-19 15 8 11-14 11 14 15-8-3 19z" fill=${rim} />
          <path d="M25 44h50v6q-1 11-12 11-9 0-11-10h-4q-2 10-11 10-11 0-12-11z" fill="#3a2500" />
          <path d="M38 69q13 10 25-1" fill="none" stroke="#3a2500" stroke-width="5" stroke-linecap="round" />`
      : svg`<path d="M39 80q6-14 5-26Q22 50 20 27q9 5 17 4 9 0 13 8 4-8 13-8 8 1 17-4-2 23-24 27-1 12 5 26-11 4-22 0z" fill="#28324a" />`;
  return svg`<circle cx="50" cy="50" r="49" fill=${rim} /><circle cx="50" cy="48.5" r="45" fill=${body} />
    <circle cx="50" cy="49" r="40" fill="none" stroke=${rim} stroke-width="2" stroke-dasharray="2 4.3" />${stamp}`;
}

/**
 * A coin, 2em across. To flip it again, give it to Lit's `keyed` with the beat's id.
 *
 * @element parlour-coin
 * @attr {'heads' | 'tails'} side
 * @attr {boolean} flipping - It is tossed once, and lands on `side`.
 * @attr {boolean} spinning - It is in the air, and nobody knows the side yet.
 * @cssprop --toss - How long a toss takes; 600ms by default.
 * @example
 * <parlour-coin side="tails" flipping></parlour-coin>
 */
@customElement('parlour-coin')
export class ParlourCoin extends LitElement {
  @property({ reflect: true }) side: Coin = 'heads';
  @property({ type: Boolean, reflect: true }) flipping = false;
  @property({ type: Boolean, reflect: true }) spinning = false;

  protected override render(): TemplateResult {
    const under = this.side === 'heads' ? 'tails' : 'heads';
    const sides: Coin[] = this.flipping || this.spinning ? [this.side, under] : [this.side];
    const landed = this.side === 'heads' ? t.as('of a coin', 'heads') : t.as('of a coin', 'tails');
    return html`<div role="img" aria-label=${this.spinning ? t('spinning coin') : landed}>
      ${sides.map((side) => html`<svg viewBox="0 0 100 100">${coinFace(side)}</svg>`)}
    </div>`;
  }

  static override styles = [
    base,
    css`
      :host {
        display: inline-block;
        flex: none;
        width: 2em;
        height: 2em;
        vertical-align: middle;
      }
      div {
        position: relative;
        height: 100%;
      }
      svg {
        position: absolute;
        inset: 0;
      }
      /*
       * The far side is laid over the near one for every other half turn. A hidden back face would
       * not be painted until it came round, and the whole screen would wait a frame for it.
       */
      svg + svg {
        opacity: 0;
        transform: scaleY(-1);
      }
      :host([flipping]) div {
        animation: toss var(--toss, 600ms) linear;
      }
      :host([flipping]) svg + svg {
        animation: come-round calc(var(--toss, 600ms) / 5) steps(2, jump-none) 5 alternate-reverse;
      }
      :host([spinning]) div {
        animation: spin 360ms linear infinite;
      }
      :host([spinning]) svg + svg {
        animation: come-round 180ms steps(2, jump-none) infinite alternate;
      }
      @keyframes come-round {
        to {
          opacity: 1;
        }
      }
      @keyframes toss {
        from {
          transform: scale(1) rotateX(900deg);
        }
        45% {
          transform: scale(1.4) rotateX(495deg);
        }
        to {
          transform: scale(1) rotateX(0);
        }
      }
      @keyframes spin {
        to {
          transform: rotateX(360deg);
        }
      }
    `,
  ];
}

declare global {
  interface HTMLElementTagNameMap {
    'parlour-coin': ParlourCoin;
  }
}
