import { css, html, LitElement, nothing, type SVGTemplateResult, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { fit } from './fit.ts';
import { t } from './messages.ts';
import { base, unmirrored } from './styles.ts';

/** What is printed on a card. */
export interface CardFace {
  title: string;
  /** Each line is a paragraph. About 90 characters fit at full size, and 140 in smaller print. */
  text: string;
  /** Drawn in a 100 by 60 box, over `colour`. */
  picture: SVGTemplateResult;
  /** Dark ink must be legible on it. */
  colour: string;
  /** Says in a word what the colour means, along the foot of the card. */
  kind?: string;
  /** Drawn in a 100 by 100 box, in the corner that shows when the card is in a fan. */
  mark?: SVGTemplateResult;
}

const SMALL_PRINT_FROM = 85;

/** All that a card says, for a screen reader. */
export function readCard({ title, kind, text }: CardFace): string {
  const card = { title, text: text.replace(/\n/g, ' ') };
  // Translators: a card, read aloud. The kind is a word such as "Action".
  return kind ? t('{title}, {kind}: {text}', { ...card, kind }) : t('{title}: {text}', card);
}

/**
 * A playing card, 10em by 14em, that turns over when `down` changes.
 *
 * @element parlour-card
 * @attr {boolean} down - Shows the back, as does a card with no `face`.
 * @attr {boolean} compact - Leaves out the text, for a card too small to read.
 * @attr {boolean} arriving - Flies in when it is first drawn.
 * @slot - Takes the place of the face's text.
 * @csspart front
 * @csspart back
 * @cssprop --card-back - The colour of the back.
 * @cssprop --title-width - Keeps a compact card's title to the part of it that shows.
 * @cssprop --title-size - The font size of a compact card's title.
 * @cssprop --from-x - Where an arriving card starts, from its place; 0 by default.
 * @cssprop --from-y - 30em by default, which is from the sofa.
 * @example
 * <parlour-card .face=${faceOf(id)} ?down=${!shown}></parlour-card>
 */
@customElement('parlour-card')
export class ParlourCard extends LitElement {
  @property({ attribute: false }) face?: CardFace;
  @property({ type: Boolean, reflect: true }) down = false;
  @property({ type: Boolean, reflect: true }) compact = false;
  @property({ type: Boolean, reflect: true }) arriving = false;

  protected override render(): TemplateResult {
    const shown = this.down ? undefined : this.face;
    return html`<div
      class="card ${shown ? '' : 'down'}"
      role="img"
      aria-label=${shown ? readCard(shown) : t('A card, face down')}
    >
      ${this.face ? this.front(this.face) : nothing}
      <div class="back" part="back"></div>
    </div>`;
  }

  private front({ title, text, picture, colour, kind, mark }: CardFace): TemplateResult {
    return html`<div class="front" part="front" style="--colour: ${colour}">
      <svg class="picture" viewBox="0 0 100 60">${picture}</svg>
      ${mark ? html`<svg class="mark" viewBox="0 0 100 100">${mark}</svg>` : nothing}
      <div class="title" ${fit()}>${title}</div>
      <div class="text ${text.length > SMALL_PRINT_FROM ? 'small' : ''}" ${fit()}>
        <slot>${text.split('\n').map((line) => html`<p>${line}</p>`)}</slot>
      </div>
      ${kind ? html`<div class="kind" ${fit()}>${this.compact ? nothing : kind}</div>` : nothing}
    </div>`;
  }

  static override styles = [
    base,
    css`
      :host {
        display: inline-block;
        flex: none;
        width: 10em;
        height: 14em;
        perspective: 60em;
        vertical-align: top;
        ${unmirrored}
      }
      :host([arriving]) {
        animation: arrive 550ms var(--ease) backwards;
      }
      .card {
        position: relative;
        height: 100%;
        transform-style: preserve-3d;
        transition: transform 400ms var(--ease);
      }
      .down {
        transform: rotateY(180deg);
      }
      .front,
      .back {
        position: absolute;
        inset: 0;
        overflow: hidden;
        border: 0.3em solid var(--paper);
        border-radius: 0.8em;
        box-shadow: 0 0.1em 0.6em rgb(0 0 0 / 55%);
        -webkit-backface-visibility: hidden;
        backface-visibility: hidden;
      }
      .front {
        display: flex;
        flex-direction: column;
        background: var(--paper);
        color: var(--ink);
        text-align: center;
      }
      .back {
        background:
          radial-gradient(
            circle,
            var(--paper) 0.7em,
            transparent 0.75em 1.3em,
            var(--paper) 1.35em 1.6em,
            transparent 1.65em
          ),
          repeating-linear-gradient(55deg, rgb(0 0 0 / 22%) 0 0.2em, transparent 0.2em 1.1em),
          repeating-linear-gradient(-55deg, rgb(0 0 0 / 22%) 0 0.2em, transparent 0.2em 1.1em),
          var(--card-back, #a8324a);
        transform: rotateY(180deg);
      }
      .picture {
        flex: none;
        width: 100%;
        height: 5.64em;
        border-radius: 0.5em 0.5em 0 0;
        background: var(--colour);
      }
      .mark {
        position: absolute;
        top: 0.2em;
        left: 0.2em;
        width: 2em;
        height: 2em;
      }
      .title {
        padding: 0.25em 0.1em 0;
        font-size: 1.05em;
        font-weight: 700;
        line-height: 1;
      }
      .text {
        display: flex;
        flex: 1;
        flex-direction: column;
        justify-content: center;
        gap: 0.25em;
        min-height: 0;
        padding: 0 0.2em;
        font-size: 0.86em;
        font-weight: 480;
        line-height: 1.08;
      }
      .small {
        font-size: 0.76em;
      }
      .kind {
        border-radius: 0 0 0.6em 0.6em;
        background: var(--colour);
        font-size: 0.78em;
        font-weight: 650;
        line-height: 1.35;
        white-space: nowrap;
      }
      :host([compact]) .mark {
        width: 3em;
        height: 3em;
      }
      :host([compact]) .title {
        flex: 1;
        width: var(--title-width, auto);
        font-size: var(--title-size, 1.25em);
      }
      :host([compact]) .kind {
        height: 3em;
      }
      :host([compact]) .text {
        display: none;
      }

      @keyframes arrive {
        from {
          opacity: 0;
          transform: translate(var(--from-x, 0), var(--from-y, 30em)) rotate(-35deg) scale(0.4);
        }
        25% {
          opacity: 1;
        }
      }
    `,
  ];
}

declare global {
  interface HTMLElementTagNameMap {
    'parlour-card': ParlourCard;
  }
}
