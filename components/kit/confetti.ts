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
      // A piece that is to come later starts higher up, and a quicker one has further to go.
      const enters = Math.random() * 0.2;
      const leaves = enters + 0.45 + Math.random() * 0.35;
      const drop = 1 / (leaves ** 2 - enters ** 2);
      const style = {
        left: `${Math.random() * 100}%`,
        top: `calc(${-100 * drop * enters ** 2}% - 1em)`,
        width: `${Math.random() * 4 * drop}em`,
        height: `calc(${100 * drop}% + 2em)`,
        color: lookOf(piece % 9).colour,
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
    /* A piece crosses its own box, since a keyframe with a variable is parsed at every restyle. */
    i {
      position: absolute;
      /* The curve is the square of the time. */
      animation: flutter 4.5s var(--build-up, 0s) cubic-bezier(0.333, 0, 0.667, 0.333);
      transform-origin: 0.225em 0.375em;
    }
    i::before {
      content: '';
      display: block;
      width: 0.45em;
      height: 0.75em;
      border-radius: 0.1em;
      background: currentColor;
    }
    i:nth-child(even) {
      animation-name: flutter-back;
    }
    i:nth-child(3n) {
      animation-name: drift;
    }
    @keyframes flutter {
      to {
        transform: translate(100%, 100%) rotate3d(1, 0.6, 0.8, 1300deg);
      }
    }
    @keyframes flutter-back {
      to {
        transform: translate(-100%, 100%) rotate3d(1, 0.6, 0.8, -950deg);
      }
    }
    @keyframes drift {
      to {
        transform: translate(-30%, 100%) rotate3d(1, 0.6, 0.8, 500deg);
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
