import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { X } from 'lucide';
import { ClosesOnBack } from '../../kit/back.ts';
import { icon } from '../../kit/icon.ts';
import { base, controls } from '../../kit/styles.ts';
import { t } from '../messages.ts';
import './board.ts';
import '../layout/stage.ts';
import { RoomScreen } from '../context/room-screen.ts';

/**
 * The TV's board on a phone: a strip that a tap enlarges, or the whole screen.
 *
 * @element parlour-hand-board
 * @attr {boolean} full - Covers the hand, on its side if the phone is upright.
 * @cssprop --small-board - `none` hides the strip, on a screen that has the board already.
 * @fires board - Asks to be shown in full, or with a false `detail` to be closed.
 */
@customElement('parlour-hand-board')
export class ParlourHandBoard extends RoomScreen {
  @property({ type: Boolean, reflect: true }) full = false;

  constructor() {
    super();
    new ClosesOnBack(
      this,
      () => this.toggle(),
      () => this.full,
    );
  }

  private toggle(): void {
    const detail = !this.full;
    this.dispatchEvent(new CustomEvent('board', { detail, bubbles: true, composed: true }));
  }

  protected override firstUpdated(): void {
    this.renderRoot.querySelector('button')?.focus();
  }

  protected override render(): TemplateResult {
    const { full } = this;
    const finale = this.view.phase === 'results' && !!this.games.ui?.finale;
    return html`
      <parlour-stage height="940" ?turns=${full} aria-hidden=${!full} @click=${this.toggle}>
        <parlour-board ?finale=${finale}></parlour-board>
      </parlour-stage>
      ${
        full
          ? html`<button
              class="button primary round"
              aria-label=${t('Close the board')}
              @click=${this.toggle}
              @keydown=${({ key }: KeyboardEvent) => key === 'Escape' && this.toggle()}
            >
              ${icon(X)}
            </button>`
          : ''
      }
    `;
  }

  static override styles = [
    base,
    controls,
    css`
      :host {
        position: relative;
        display: var(--small-board, block);
        flex: none;
        aspect-ratio: 1920 / 940;
        background: var(--night);
      }
      :host([full]) {
        position: fixed;
        display: block;
        inset: 0;
        z-index: 45;
        aspect-ratio: auto;
      }
      parlour-stage {
        position: absolute;
        inset: 0;
        cursor: pointer;
      }
      button {
        position: absolute;
        top: max(6px, env(safe-area-inset-top));
        right: max(6px, env(safe-area-inset-right));
      }
    `,
  ];
}
