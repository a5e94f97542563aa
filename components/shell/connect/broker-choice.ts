import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { Globe, Server } from 'lucide';
import { detectNetwork } from '../../../src/net/signalling/network-config.ts';
import {
  allowPublicBroker,
  allowsPublicBroker,
  isPublicBroker,
  ownServers,
  PUBLIC_BROKER,
} from '../../../src/net/signalling/web-servers.ts';
import { icon } from '../../kit/icon.ts';
import { base, controls } from '../../kit/styles.ts';
import { advice } from './advice.ts';
import './server-settings.ts';
import { t } from './messages.ts';

/**
 * Says what the public broker sees before it is used, and leads to servers of one's own.
 *
 * @element parlour-broker-choice
 * @fires network-changed - `detail` is the `NetworkConfig` that the choice leads to. It crosses shadow roots.
 */
@customElement('parlour-broker-choice')
export class ParlourBrokerChoice extends LitElement {
  @state() private editing = isOwn(ownServers().broker) && !location.search;

  private async announce(): Promise<void> {
    const detail = await detectNetwork();
    this.editing = false;
    this.requestUpdate();
    this.dispatchEvent(
      new CustomEvent('network-changed', { detail, bubbles: true, composed: true }),
    );
  }

  private allow(allow: boolean): void {
    allowPublicBroker(allow);
    void this.announce();
  }

  protected override render(): TemplateResult {
    if (this.editing) {
      return html`<parlour-server-settings @saved=${this.announce}></parlour-server-settings>`;
    }
    const allowed = allowsPublicBroker();
    return html`<div class="stack">
      <p>
        ${t.rich('To meet by code or link, a broker on the internet introduces the devices. The public one, <b>{address}</b>, is run by PeerJS and not by Parlour. It sees the room’s code and each device’s address. Names and games do not pass through it.', { address: new URL(PUBLIC_BROKER).host })}
      </p>
      <div class="row">
        <button class="button ${allowed ? '' : 'primary'}" @click=${() => this.allow(!allowed)}>
          ${icon(Globe)} ${allowed ? t('Stop using the public broker') : t('Use the public broker')}
        </button>
        <button class="button quiet" @click=${() => (this.editing = true)}>
          ${icon(Server)} ${t('Use my own servers')}
        </button>
      </div>
    </div>`;
  }

  static override styles = [
    base,
    controls,
    advice,
    css`
      :host {
        display: block;
        text-align: start;
      }
      .button {
        flex: auto;
      }
    `,
  ];
}

function isOwn(broker: string): boolean {
  return broker !== '' && !isPublicBroker(broker);
}

declare global {
  interface HTMLElementTagNameMap {
    'parlour-broker-choice': ParlourBrokerChoice;
  }
}
