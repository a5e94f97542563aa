import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import './card.ts';
import { readCard, type CardFace } from './card.ts';
import { cardsStyles } from './cards-styles.ts';
import { Measured } from './measured.ts';
import { t } from './messages.ts';
import { base, controls, prefersReducedMotion } from './styles.ts';

export interface HeldCard {
  /** Differs from card to card, even between two of a kind. */
  id: string | number;
  face: CardFace;
  /** What the button says for this card, in place of the element's `verb`. */
  verb?: string;
  /** A sentence on why it cannot be played. It can still be lifted and read. */
  unavailable?: string;
  /** A few characters pinned to the card: its place in an order, a warning. */
  badge?: string;
  /** It flies off to the TV. Set it when the action is sent, and clear it if that is refused. */
  gone?: boolean;
}

const TARGET = 44;
const FAN_CARD = 88;
const FAN_MARGIN = 14;
const FAN_HEIGHT = 100;
const BUTTON = 50;
const FLICK = 60;

/**
 * A hand of cards that fills the box that it is given, from 296 by 340 upright or 480 by 200
 * sideways. A tap lifts a card to be read; the button, Enter or a flick upwards plays it; the
 * arrow keys or a swipe go through the hand. A fan too wide for the box scrolls.
 *
 * @element parlour-cards
 * @attr {string} label - What a screen reader calls the hand.
 * @attr {string} verb - What the button says. With none, cards can only be read.
 * @attr {boolean} disabled - Cards can be read but not played.
 * @attr {boolean} large - Upright, the fan grows to show whole cards, leaving less for the slot.
 * @slot - Shown while no card is lifted.
 * @slot action - Stands in the button's place while no card is lifted.
 * @fires lift - `detail` is the id of the lifted card, or null when it is put back.
 * @fires play - `detail` is the card's id.
 * @csspart fan
 * @example
 * <parlour-cards
 *   verb="Play"
 *   .cards=${this.hand.cards.map((id) => ({ id, face: faceOf(id) }))}
 *   @play=${({ detail: card }) => this.act({ type: 'play', card })}
 * ></parlour-cards>
 */
@customElement('parlour-cards')
export class ParlourCards extends LitElement {
  @property({ attribute: false }) cards: readonly HeldCard[] = [];
  /** The id of the card that is being read. Set it to null to put the card back. */
  @property({ attribute: false }) lifted: HeldCard['id'] | null = null;
  @property() label = '';
  @property() verb = '';
  @property({ type: Boolean }) disabled = false;
  @property({ type: Boolean }) large = false;
  @state() private drag: { x: number; y: number; dx: number; dy: number } | null = null;
  @query('.fan') private fan!: HTMLElement;
  private readonly box = new Measured(this);
  /** The focus was on a card or a button that playing takes away. */
  private refocus = false;

  private get card(): HeldCard | undefined {
    return this.cards.find(({ id }) => id === this.lifted);
  }

  private get inFan(): HeldCard[] {
    return this.cards.filter(({ gone }) => !gone);
  }

  private canPlay(card: HeldCard): boolean {
    return !this.disabled && !card.unavailable && !card.gone && Boolean(card.verb ?? this.verb);
  }

  private lift(card?: HeldCard): void {
    this.lifted = card?.id ?? null;
    this.dispatchEvent(new CustomEvent('lift', { detail: this.lifted }));
  }

  private play(): void {
    const { card } = this;
    if (!card || !this.canPlay(card)) return;
    this.refocus = this.matches(':focus-within');
    this.dispatchEvent(new CustomEvent('play', { detail: card.id }));
  }

  private step(by: number): void {
    const cards = this.inFan;
    const at = cards.findIndex(({ id }) => id === this.lifted);
    this.lift(cards.at(at < 0 ? Math.min(0, by) : (at + by) % cards.length));
  }

  private onKey(event: KeyboardEvent): void {
    const { key } = event;
    if (key === 'ArrowRight' || key === 'ArrowDown') this.step(1);
    else if (key === 'ArrowLeft' || key === 'ArrowUp') this.step(-1);
    else if (key === 'Home' || key === 'End') this.lift(this.inFan.at(key === 'End' ? -1 : 0));
    else if (key === 'Escape' && this.card) this.lift();
    else if (key === 'Enter' && this.card && !this.card.gone) this.play();
    else return;
    event.preventDefault();
  }

  private grab(event: PointerEvent): void {
    if (event.isTrusted) (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.drag = { x: event.clientX, y: event.clientY, dx: 0, dy: 0 };
  }

  private pull({ clientX, clientY }: PointerEvent): void {
    const { drag } = this;
    if (drag) this.drag = { ...drag, dx: clientX - drag.x, dy: clientY - drag.y };
  }

  private letGo(): void {
    const { dx = 0, dy = 0 } = this.drag ?? {};
    this.drag = null;
    if (Math.max(Math.abs(dx), Math.abs(dy)) < FLICK) return;
    if (Math.abs(dx) > Math.abs(dy)) this.step(dx < 0 ? 1 : -1);
    else if (dy < 0) this.play();
    else this.lift();
  }

  protected override willUpdate(): void {
    if (!this.card) this.lifted = null;
  }

  protected override updated(changed: PropertyValues): void {
    if (this.refocus && (this.card?.gone ?? true)) {
      this.refocus = false;
      this.fan.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
    }
    const button = this.fan.querySelector<HTMLElement>('[aria-checked="true"]');
    if (!changed.has('lifted') || !button) return;
    if (this.fan.matches(':focus-within')) button.focus({ preventScroll: true });
    this.fan.scrollTo({
      left: button.offsetLeft + (FAN_CARD - this.fan.clientWidth) / 2,
      behavior: prefersReducedMotion() ? 'auto' : 'smooth',
    });
  }

  protected override render(): TemplateResult {
    const { width, height } = this.box;
    const wide = width > 1.6 * height;
    const grown = this.large && !wide;
    const cardWidth = grown
      ? Math.max(FAN_CARD, Math.min(width - 2 * FAN_MARGIN - 4 * TARGET, height / 4.4))
      : FAN_CARD;
    const fanHeight = grown ? 1.4 * cardWidth + 26 : FAN_HEIGHT;
    const size = Math.max(10, Math.min(24, (height - 8 - (wide ? 0 : fanHeight + BUTTON)) / 14));
    const { card } = this;
    const reading = card && !card.gone;
    return html`<div
      class="hand ${wide ? 'wide' : ''}"
      style="--fan-height: ${fanHeight}px; --card-width: ${cardWidth}px"
    >
      <div class="reader">
        <slot class=${card ? 'behind' : ''}></slot>
        ${card ? keyed(card.id, this.liftedCard(card, size)) : nothing}
      </div>
      ${this.fanned(wide ? width * 0.55 : width, cardWidth)}
      <div class="action">
        ${reading ? this.action(card) : nothing}
        <slot
          name="action"
          ?hidden=${reading && Boolean(card.unavailable || (card.verb ?? this.verb))}
        ></slot>
      </div>
    </div>`;
  }

  private liftedCard(card: HeldCard, size: number): TemplateResult {
    const { drag } = this;
    const pulled = drag && `translate(${drag.dx}px, ${drag.dy}px) rotate(${drag.dx / 14}deg)`;
    return html`<parlour-card
      class="lifted ${card.gone ? 'gone' : ''} ${drag ? 'held' : ''}"
      style="font-size: ${size}px; ${pulled ? `transform: ${pulled}` : ''}"
      aria-hidden="true"
      .face=${card.face}
      @pointerdown=${this.grab}
      @pointermove=${this.pull}
      @pointerup=${this.letGo}
      @pointercancel=${() => (this.drag = null)}
    ></parlour-card>`;
  }

  private action(card: HeldCard): TemplateResult | typeof nothing {
    if (card.unavailable) return html`<p class="why">${card.unavailable}</p>`;
    const verb = card.verb ?? this.verb;
    if (!verb) return nothing;
    return html`<button class="button primary" ?disabled=${this.disabled} @click=${this.play}>
      ${verb}
    </button>`;
  }

  private fanned(width: number, cardWidth: number): TemplateResult {
    const cards = this.inFan;
    const room = width - cardWidth - 2 * FAN_MARGIN;
    const gaps = Math.max(1, cards.length - 1);
    const step = Math.max(TARGET, Math.min(cardWidth - 8, room / gaps));
    const scrolls = step * gaps > room + 1;
    const tabStop = cards.find(({ id }) => id === this.lifted) ?? cards[0];
    const slotOf = (card: HeldCard): TemplateResult => {
      const at = cards.indexOf(card);
      const lean = scrolls ? 0 : (2 * at - (cards.length - 1)) / Math.max(4, gaps);
      const notes = [readCard(card.face), card.badge, card.unavailable];
      return html`<button
        role="radio"
        class="slot ${card.unavailable ? 'unavailable' : ''} ${card.gone ? 'gone' : ''}"
        style="--lean: ${card.gone ? 0 : lean}; width: ${card.gone ? 0 : step}px; --title-width: ${card === cards.at(-1) ? 'auto' : `${step}px`}"
        tabindex=${card === tabStop ? 0 : -1}
        aria-checked=${card.id === this.lifted && !card.gone}
        aria-label=${notes.filter(Boolean).join(' ')}
        ?disabled=${card.gone}
        @click=${() => this.lift(card.id === this.lifted ? undefined : card)}
      >
        <span class="leaning">
          <parlour-card compact aria-hidden="true" .face=${card.face}></parlour-card>
          ${card.badge ? html`<span class="badge">${card.badge}</span>` : nothing}
        </span>
      </button>`;
    };
    return html`<div
      class="fan ${scrolls ? 'scrolls' : ''}"
      part="fan"
      role="radiogroup"
      aria-label=${this.label || t('Your cards')}
      @keydown=${this.onKey}
    >
      <div class="row" style="padding: 0 ${FAN_MARGIN + cardWidth - step}px 0 ${FAN_MARGIN}px">
        ${repeat(this.cards, ({ id }) => id, slotOf)}
      </div>
    </div>`;
  }

  static override styles = [base, controls, cardsStyles];
}

declare global {
  interface HTMLElementTagNameMap {
    'parlour-cards': ParlourCards;
  }
}
