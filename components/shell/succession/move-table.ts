import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Dial } from '../../../src/net/links/link.ts';
import type { Offer, Succession } from '../../../src/room/spare/succession.ts';
import '../../kit/qr.ts';
import { base, controls } from '../../kit/styles.ts';
import { typedParts } from '../join/invite.ts';
import { shellStyles } from '../layout/styles.ts';
import { fragmentOf } from '../route.ts';
import { markOf, successionStyles, typed } from './styles.ts';
import { t } from './messages.ts';

const LOOK_MS = 1000;

/**
 * Shows another screen how to ask for the night, and offers it to the one that does.
 *
 * @element parlour-move-table
 * @fires move-table - The host has said yes to the `Offer` in `detail`.
 */
@customElement('parlour-move-table')
export class ParlourMoveTable extends LitElement {
  @property({ attribute: false }) succession!: Succession;
  @property({ attribute: false }) dial!: Dial;
  /** Empty where there is no server to meet at. */
  @property({ attribute: false }) joinUrl = '';
  @state() private offer: Offer | null = null;

  override connectedCallback(): void {
    super.connectedCallback();
    void this.look();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.offer?.close();
  }

  private async look(): Promise<void> {
    while (this.isConnected) {
      const offer = await this.succession.visit(this.dial);
      if (!this.isConnected) return offer?.close();
      this.offer = offer;
      await offer?.gone;
      this.offer = null;
      await new Promise((resolve) => setTimeout(resolve, LOOK_MS));
    }
  }

  private accept(): void {
    const detail = this.offer;
    this.offer = null;
    if (detail)
      this.dispatchEvent(new CustomEvent('move-table', { detail, bubbles: true, composed: true }));
  }

  protected override render(): TemplateResult {
    const { offer, joinUrl } = this;
    if (!joinUrl) {
      return html`<p>
        ${t.rich('Two screens need a server or a broker to find each other. Without one, choose <b>Save to a file</b>, and open that on the other screen.')}
      </p>`;
    }
    // A guest's phone that has lost its way asks the other phones, and takes nothing from a table.
    if (offer?.ask.name === null) {
      return html`<div class="stack">
        <p role="status">
          ${t('A screen is asking. Check that the one you mean shows this number.')}
        </p>
        ${markOf(offer.ask.mark)}
        <p>${t('It will hold everybody’s secrets. The phones follow by themselves.')}</p>
        <button class="button primary big" @click=${this.accept}>${t('Move it there')}</button>
      </div>`;
    }
    const { address, code } = typedParts(joinUrl);
    const url = joinUrl.replace(/#.*/, fragmentOf({ page: 'take', code }));
    return html`<div class="ways">
      <parlour-qr value=${url}></parlour-qr>
      <div class="stack">
        <p>${t('On the new screen, scan this.')}</p>
        <p>
          ${t.rich('Or open {address}, choose <b>Take over a party</b>, and type {code}.', { address: typed(address), code: typed(code) })}
        </p>
        <p class="soft">${t('Play goes on here until you say yes to that screen.')}</p>
      </div>
    </div>`;
  }

  static override styles = [
    base,
    controls,
    shellStyles,
    successionStyles,
    css`
      .ways {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        justify-content: center;
        gap: 1em;
      }
      .ways .stack {
        flex: 1 1 14em;
        text-align: start;
      }
      parlour-qr {
        width: 11em;
      }
      .button {
        align-self: center;
      }
    `,
  ];
}
