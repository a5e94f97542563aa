import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { X } from 'lucide';
import { ClosesOnBack } from './back.ts';
import { focusables, focused } from './focus.ts';
import { icon } from './icon.ts';
import { t } from './messages.ts';
import { base, controls } from './styles.ts';

/**
 * A dialog that slides up over the hand, or stands in the middle of the stage. It is not a
 * `<dialog>`, whose top layer would escape the stage's scale and a hand that shares its page.
 *
 * @element parlour-sheet
 * @attr {boolean} open
 * @attr {string} heading
 * @attr {boolean} centred
 * @attr {boolean} required - It needs an answer, so it has no way to close.
 * @slot - The body, which scrolls.
 * @slot footer - Buttons that stay in view.
 * @fires close - The player dismissed it, by a tap, Escape or Back. Its owner sets `open` to false.
 * @csspart panel
 * @cssprop --sheet-width - 30em by default.
 * @example
 * <parlour-sheet heading="Market" ?open=${this.shopping} @close=${() => (this.shopping = false)}>
 *   <p>Eggs are $1 each.</p>
 * </parlour-sheet>
 */
@customElement('parlour-sheet')
export class ParlourSheet extends LitElement {
  @property({ type: Boolean, reflect: true }) open = false;
  @property() heading = '';
  @property({ type: Boolean, reflect: true }) centred = false;
  @property({ type: Boolean }) required = false;
  @query('.panel') private panel?: HTMLElement;
  private opener?: HTMLElement;

  constructor() {
    super();
    new ClosesOnBack(
      this,
      () => this.dismiss(),
      () => this.open && !this.required,
    );
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.giveFocusBack();
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (!changed.has('open')) return;
    if (!this.open) return this.giveFocusBack();
    this.opener = focused();
    this.panel?.focus({ preventScroll: true });
  }

  private giveFocusBack(): void {
    this.opener?.focus({ preventScroll: true });
    this.opener = undefined;
  }

  private dismiss(): void {
    if (!this.required) this.dispatchEvent(new Event('close'));
  }

  private onKey(event: KeyboardEvent): void {
    if (event.key === 'Escape') {
      event.stopPropagation();
      this.dismiss();
    }
    if (event.key !== 'Tab' || !this.panel) return;
    const stops = focusables(this.panel);
    if (event.shiftKey) stops.reverse();
    const now = focused();
    if (now !== stops.at(-1) && now !== this.panel) return;
    event.preventDefault();
    stops[0]?.focus();
  }

  protected override render(): TemplateResult | typeof nothing {
    if (!this.open) return nothing;
    return html`
      <div class="backdrop" @click=${this.dismiss}></div>
      <div
        class="panel"
        part="panel"
        role="dialog"
        aria-modal="true"
        aria-labelledby="heading"
        tabindex="-1"
        @keydown=${this.onKey}
      >
        <div class="top">
          <h2 id="heading">${this.heading}</h2>
          <button
            class="button quiet round"
            aria-label=${t('Close')}
            ?hidden=${this.required}
            @click=${this.dismiss}
          >
            ${icon(X)}
          </button>
        </div>
        <div class="body" tabindex="0"><slot></slot></div>
        <slot name="footer"></slot>
      </div>
    `;
  }

  static override styles = [
    base,
    controls,
    css`
      :host {
        display: none;
      }
      :host([open]) {
        position: fixed;
        inset: 0;
        z-index: 50;
        display: flex;
        align-items: flex-end;
        justify-content: center;
      }
      :host([centred]) {
        align-items: center;
      }
      .backdrop {
        position: absolute;
        inset: 0;
        background: rgb(12 4 16 / 72%);
      }
      .panel {
        position: relative;
        display: flex;
        flex-direction: column;
        gap: 0.5em;
        width: min(100%, var(--sheet-width, 30em));
        max-height: 94%;
        padding: 0.8em 1em max(1em, env(safe-area-inset-bottom));
        border-radius: 1.4em 1.4em 0 0;
        outline: 0;
        background: #2d1633;
        box-shadow:
          0 0 0 0.1em var(--line),
          0 0 3em rgb(0 0 0 / 60%);
        color: var(--text);
        text-align: start;
        animation: rise 0.2s var(--ease);
      }
      :host([centred]) .panel {
        max-width: 94%;
        max-height: 90%;
        border-radius: 1.2em;
      }
      .top {
        display: flex;
        align-items: center;
        justify-content: space-between;
        gap: 0.5em;
      }
      h2 {
        min-width: 0;
        font-size: 1.4em;
        overflow-wrap: anywhere;
      }
      .body {
        min-height: 0;
        margin: 0 -0.4em;
        padding: 0.4em;
        overflow: auto;
        overscroll-behavior: contain;
        border-radius: 0.4em;
      }
    `,
  ];
}

declare global {
  interface HTMLElementTagNameMap {
    'parlour-sheet': ParlourSheet;
  }
}
