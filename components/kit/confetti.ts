import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { styleMap } from 'lit/directives/style-map.js';
import { lookOf } from './player.ts';

/**
 * One shower of confetti over the nearest positioned ancestor, from the moment it is drawn.
 * In a big moment it waits for the payoff. With reduced motion there is none.
 *
 * @element parlour-confetti
 * @attr {number} pieces
 * @example
 * <parlour-confetti></parlour-confetti>
 */
@customElement('parlour-confetti')
export class ParlourConfetti extends LitElement {
  @property({ type: Number }) pieces = 48;

  protected override render(): TemplateResult[] {
    return Array.from({ length: this.pieces }, (_, piece) => {
      // Every start and end of an animation restyles them all, so all pieces share one of each.
      // A piece that is to come later starts higher up, and a quicker one goes further.
      const enters = Math.random() * 0.2;
      const leaves = enters + 0.45 + Math.random() * 0.35;
      const drop = 1 / (leaves ** 2 - enters ** 2);
      const style = {
        left: `${Math.random() * 100}%`,
        color: lookOf(piece % 9).colour,
        '--drift': `${(Math.random() * 8 - 4) * drop}em`,
        '--spin': `${Math.random() * 2200 - 1100}deg`,
        '--from': `${-100 * drop * enters ** 2}%`,
        '--to': `${100 * drop * (1 - enters ** 2)}%`,
      };
      return html`<i style=${styleMap(style)}></i>`;
    });
  }

  static override styles = css`
    :host {
      position: absolute;
      inset: 0;
      overflow: hidden;
      pointer-events: none;
    }
    i {
      position: absolute;
      top: -1em;
      width: 0.45em;
      height: 100%;
      /* The curve is the square of the time. */
      animation: fall 4.5s var(--build-up, 0s) cubic-bezier(0.333, 0, 0.667, 0.333);
    }
    i::before {
      content: '';
      display: block;
      height: 0.75em;
      border-radius: 0.1em;
      background: currentColor;
      animation: spin 4.5s var(--build-up, 0s) linear;
    }
    @keyframes fall {
      from {
        transform: translate(0, var(--from));
      }
      to {
        transform: translate(var(--drift), calc(var(--to) + 2em));
      }
    }
    @keyframes spin {
      to {
        transform: rotate3d(1, 0.6, 0.8, var(--spin));
      }
    }
    @media (prefers-reduced-motion: reduce) {
      :host {
        display: none;
      }
    }
  `;
}

declare global {
  interface HTMLElementTagNameMap {
    'parlour-confetti': ParlourConfetti;
  }
}
