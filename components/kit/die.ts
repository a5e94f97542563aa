import { css, html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { DIE_COLOURS, dieFace, type DieColour } from './die-face.ts';
import { t } from './messages.ts';
import { base } from './styles.ts';

/** How each side of the cube is turned away from the front. Opposite sides are three apart. */
const TURNS = ['Y(0)', 'Y(90deg)', 'X(90deg)', 'Y(180deg)', 'Y(-90deg)', 'X(-90deg)'];

/**
 * A die, 2em across. To roll it again, give it to Lit's `keyed` with the beat's id.
 *
 * @element parlour-die
 * @attr {number} value - Zero, the default, for a die that has not been rolled.
 * @attr {6 | 12} sides
 * @attr {DieColour} colour - Each colour has pips of its own shape.
 * @attr {boolean} rolling - It tumbles once, and lands on `value`.
 * @cssprop --tumble - How long that takes; 700ms by default.
 * @example
 * <parlour-die value="5" colour="red" rolling></parlour-die>
 */
@customElement('parlour-die')
export class ParlourDie extends LitElement {
  @property({ type: Number, reflect: true }) value = 0;
  @property({ type: Number }) sides: 6 | 12 = 6;
  @property({ reflect: true }) colour: DieColour = 'white';
  @property({ type: Boolean, reflect: true }) rolling = false;
  /** A cube is twelve layers for the browser to keep in order, so one at rest is drawn flat. */
  @state() private landed = false;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('rolling')) this.landed = false;
  }

  private land({ animationName }: AnimationEvent): void {
    if (animationName === 'tumble') this.landed = true;
  }

  private face(value: number, style = ''): TemplateResult {
    const { colour, sides } = this;
    return html`<svg viewBox="0 0 100 100" style=${style} aria-hidden="true">
      ${dieFace({ value, colour, sides })}
    </svg>`;
  }

  private cube(): TemplateResult {
    const front = this.value || 1;
    const beside = [1, 2, 3].filter((value) => value !== front && value !== 7 - front);
    const near = [front, ...beside];
    const values = [...near, ...near.map((value) => 7 - value)];
    const { edge } = DIE_COLOURS[this.colour];
    // Plain squares just under the faces plug the holes that their round corners leave.
    return html`<div class="cube">
      ${TURNS.map(
        (turn, side) =>
          html`<i style="background:${edge};transform:rotate${turn} translateZ(0.88em)"></i>
            ${this.face(values[side] ?? 1, `transform:rotate${turn} translateZ(1em)`)}`,
      )}
    </div>`;
  }

  private ball(): TemplateResult {
    const passing = [1, 2, 3, 4].map((step) =>
      this.face(((this.value + step * 5) % 12) + 1, `--shown:${step / 6}`),
    );
    return html`<div class="ball">${this.face(this.value)}${passing.reverse()}</div>`;
  }

  protected override render(): TemplateResult {
    const { value, colour, rolling, sides } = this;
    const die = t(
      '{colour, select, black {black die} red {red die} blue {blue die} green {green die} yellow {yellow die} purple {purple die} other {die}}',
      { colour },
    );
    // Translators: read aloud. {die} is "die" or "red die", from the message before this.
    const label = value ? t('{die} showing {value}', { die, value }) : die;
    return html`<div class="throw" role="img" aria-label=${label} @animationend=${this.land}>
      ${!rolling || this.landed ? this.face(value) : sides === 6 ? this.cube() : this.ball()}
    </div>`;
  }

  static override styles = [
    base,
    css`
      :host {
        --time: var(--tumble, 700ms);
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
      svg,
      i {
        position: absolute;
        inset: 0;
      }
      .cube > * {
        -webkit-backface-visibility: hidden;
        backface-visibility: hidden;
      }
      i {
        inset: 6%;
        border-radius: 12%;
      }
      :host([rolling]) .throw {
        animation: bounce var(--time) ease-in-out;
      }
      .cube {
        transform-style: preserve-3d;
        animation: tumble var(--time) cubic-bezier(0.2, 0.5, 0.4, 1);
      }
      .ball {
        animation: spin var(--time) ease-out;
      }
      .ball svg + svg {
        opacity: 0;
        animation: pass calc(var(--time) * var(--shown)) step-end;
      }
      @keyframes bounce {
        0% {
          transform: translate(-0.9em, -0.7em) scale(1.15);
        }
        35% {
          transform: translate(-0.3em, 0.05em);
        }
        58% {
          transform: translate(-0.1em, -0.3em);
        }
        80% {
          transform: none;
        }
      }
      @keyframes tumble {
        from {
          transform: rotateX(500deg) rotateY(-400deg) rotateZ(-80deg);
        }
        to {
          transform: rotateX(0) rotateY(0) rotateZ(0);
        }
      }
      @keyframes spin {
        from {
          transform: rotate(-700deg);
        }
      }
      @keyframes pass {
        from {
          opacity: 1;
        }
      }
    `,
  ];
}

declare global {
  interface HTMLElementTagNameMap {
    'parlour-die': ParlourDie;
  }
}
