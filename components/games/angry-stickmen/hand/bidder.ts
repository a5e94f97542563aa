import { css, html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { fist } from '../../../kit/fist.ts';
import { handFrameStyles } from '../../../kit/hand-frame.ts';
import { heaps } from '../../../kit/heaps.ts';
import { matchstick } from '../../../kit/matchstick.ts';
import { peek, peekStyles, SealedBid } from '../../../kit/sealed-bid.ts';
import '../../../kit/stepper.ts';
import { fan } from '../art.ts';
import { inLine } from '../layout.ts';
import { t } from '../messages.ts';
import { sticksText } from '../words.ts';

/**
 * Slides loose sticks into a fist, and closes it on them.
 *
 * @element stickmen-bidder
 * @attr {boolean} wide - The phone is sideways.
 * @attr {boolean} busy - The bid is on its way, or the TV is showing what came of it.
 * @slot - What the bid is for.
 * @slot closed - Whom the closed fist is waiting for.
 * @fires bid - `detail` is the number of sticks.
 */
@customElement('stickmen-bidder')
export class StickmenBidder extends LitElement {
  @property({ type: Number }) loose = 0;
  /** The bid that the table has, if any. */
  @property({ attribute: false }) sealed: number | null = null;
  @property({ attribute: false }) suggested: number | null = null;
  @property() colour = '';
  @property({ type: Boolean }) busy = false;
  /** Says what a bid of this many sticks would mean. */
  @property({ attribute: false }) advise: (sticks: number) => string = () => '';
  @state() private draft: number | null = null;
  private readonly bid = new SealedBid(this, () => ({
    sealed: this.sealed !== null,
    busy: this.busy,
    allowed: this.loose > 0,
    changeable: this.loose > 0,
  }));

  private get sticks(): number {
    return this.draft ?? this.sealed ?? 0;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('suggested')) this.draft = this.suggested ?? this.draft;
  }

  protected override render(): TemplateResult {
    const { sticks, loose, colour } = this;
    const { closed } = this.bid;
    const held = sticksText(this.busy ? sticks : (this.sealed ?? 0));
    const spots = {
      palm: fan(sticks, 0, 4, 1).map((spot) => ({ ...spot, hidden: closed })),
      // With the fist closed, the sticks left over would give the bid away.
      rest: inLine(loose - sticks, { x: -160, y: 128, width: 320, height: 70 }).map((spot) => ({
        ...spot,
        hidden: closed,
      })),
    };
    return html`
      <header>
        <slot></slot>
        <p class="hint" role="status">
          ${closed ? html`<slot name="closed"></slot>` : this.advise(sticks)}
        </p>
      </header>
      <div class="stage">
        <div class="picture">
          <svg viewBox="-165 -152 330 354" aria-hidden="true">
            ${fist({ colour, open: !closed, reach: 120 })} ${heaps(spots, matchstick)}
            <g fill="transparent" pointer-events=${closed ? 'none' : 'all'}>
              <rect x="-165" y="-152" width="330" height="252" @click=${() => this.move(-1)} />
              <rect x="-165" y="100" width="330" height="102" @click=${() => this.move(1)} />
            </g>
          </svg>
        </div>
      </div>
      <footer>
        ${closed ? peek(t('your bid'), held) : this.slider()}
        ${this.bid.button(t('Change my bid'), () => this.close())}
      </footer>
    `;
  }

  /** A tap on the loose sticks picks one up, and a tap on the palm puts one back. */
  private move(by: number): void {
    this.draft = Math.min(this.loose, Math.max(0, this.sticks + by));
  }

  private slider(): TemplateResult {
    const { sticks, loose } = this;
    return html`<parlour-stepper
      label=${t('sticks')}
      .value=${sticks}
      max=${loose}
      @change=${(event: CustomEvent<number>) => (this.draft = event.detail)}
    >
      <input
        type="range"
        aria-label=${t('Sticks in your fist')}
        max=${loose}
        .value=${String(sticks)}
        @input=${(event: Event) => (this.draft = (event.target as HTMLInputElement).valueAsNumber)}
        @change=${(event: Event) => event.stopPropagation()}
      />
    </parlour-stepper>`;
  }

  private close(): void {
    this.bid.reopened = false;
    this.dispatchEvent(new CustomEvent('bid', { detail: this.sticks }));
  }

  static override styles = [
    handFrameStyles,
    peekStyles,
    css`
      :host {
        /* Its parts take their places in the hand's own frame, round any tip. */
        display: contents;
      }
      .hint {
        color: var(--text);
      }
      parlour-stepper {
        height: 52px;
      }
      input {
        display: block;
        width: 100%;
        height: 44px;
        margin: 0;
        accent-color: var(--accent);
      }
    `,
  ];
}
