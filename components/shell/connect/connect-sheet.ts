import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { msg } from '../../../src/engine/message.ts';
import type { Offers } from '../../../src/net/pairing/offers.ts';
import '../../kit/sheet.ts';
import './broker-choice.ts';
import './far-invite.ts';
import './let-in.ts';
import '../pairing/pair-table.ts';
import '../succession/move-table.ts';
import { t } from './messages.ts';

export type ConnectPage = 'pair' | 'servers' | 'far' | 'let-in' | 'move';

const HEADINGS: Record<ConnectPage, string> = {
  pair: msg('Pair a phone'),
  servers: msg('Servers'),
  far: msg('Invite somebody far away'),
  'let-in': msg('Is this your server?'),
  move: msg('Move the table'),
};

/**
 * The table's sheet for the ways in other than its QR code.
 *
 * @element parlour-connect-sheet
 * @attr {'pair' | 'servers' | 'far' | 'let-in' | 'move'} page
 * @slot - The page for inviting somebody far away, or for moving the table.
 * @fires close
 */
@customElement('parlour-connect-sheet')
export class ParlourConnectSheet extends LitElement {
  @property({ reflect: true }) page: ConnectPage = 'pair';
  @property({ attribute: false }) offers?: Offers;

  private close(): void {
    this.dispatchEvent(new Event('close'));
  }

  private body(): TemplateResult {
    switch (this.page) {
      case 'pair':
        return html`<parlour-pair-table .offers=${this.offers}></parlour-pair-table>`;
      case 'servers':
        return html`<parlour-broker-choice></parlour-broker-choice>`;
      case 'let-in':
        return html`<parlour-let-in @let-in=${this.close}></parlour-let-in>`;
      case 'far':
      case 'move':
        return html`<slot></slot>`;
    }
  }

  protected override render(): TemplateResult {
    return html`<parlour-sheet
      open
      centred
      heading=${t.of(HEADINGS[this.page])}
      @close=${this.close}
    >
      ${this.body()}
    </parlour-sheet>`;
  }

  static override styles = css`
    :host {
      display: contents;
      --sheet-width: 40em;
    }
    :host([page='move']) {
      --sheet-width: 32em;
    }
    :host([page='pair']) {
      --sheet-width: 50em;
    }
  `;
}
