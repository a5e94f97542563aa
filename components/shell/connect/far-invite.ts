import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Mail, Server, Share2 } from 'lucide';
import type { ListenerState } from '../../../src/net/signalling/link-listener.ts';
import { iceServers, type NetworkConfig } from '../../../src/net/signalling/network-config.ts';
import { icon } from '../../kit/icon.ts';
import '../../kit/qr.ts';
import { base, controls } from '../../kit/styles.ts';
import { advice } from './advice.ts';
import './copy.ts';
import './tunnel-choice.ts';
import { t } from './messages.ts';

/**
 * Gives a link for somebody who is not on this network, or leads to one.
 *
 * @element parlour-far-invite
 * @attr {string} invitation - The fragment of the join link.
 * @attr {boolean} locked - The room is.
 * @fires connect-page - Asks for the `ConnectPage` in `detail`. It crosses shadow roots.
 */
@customElement('parlour-far-invite')
export class ParlourFarInvite extends LitElement {
  @property({ attribute: false }) network!: NetworkConfig;
  @property({ attribute: false }) reach!: ListenerState;
  @property() invitation = '';
  @property({ type: Boolean }) locked = false;

  private shareButton(url: string): TemplateResult {
    const title = t('Come and play');
    // Plain http has no share sheet, and nor have most browsers on a desktop.
    if (!navigator.share) {
      const mail = `mailto:?subject=${encodeURIComponent(title)}&body=${encodeURIComponent(url)}`;
      return html`<a class="button" href=${mail} target="_blank"
        >${icon(Mail)} ${t('Share by email')}</a
      >`;
    }
    // It rejects when its sheet is dismissed.
    const share = (): void => void navigator.share({ title, url }).catch(() => undefined);
    return html`<button class="button" @click=${share}>${icon(Share2)} ${t('Share')}</button>`;
  }

  private link(url: string): TemplateResult {
    return html`<div class="link">
      <div class="stack">
        <p>
          ${t('Send this link. Whoever has it joins the same room as the people who are here.')}
        </p>
        <parlour-copy label=${t('The link for somebody far away')} .value=${url}></parlour-copy>
        <div class="row">${this.shareButton(url)}</div>
        ${this.locked ? html`<p class="trouble">${t('The room is locked. Unlock it under House rules.')}</p>` : nothing}
      </div>
      <div class="stack scan">
        <parlour-qr label=${t('QR code of the link')} value=${url}></parlour-qr>
        <p class="soft">${t('Scan it to send it from a phone.')}</p>
      </div>
    </div>`;
  }

  private servers(why: string): TemplateResult {
    const detail = 'servers';
    const ask = (): void =>
      void this.dispatchEvent(
        new CustomEvent('connect-page', { detail, bubbles: true, composed: true }),
      );
    return html`<p>${why}</p>
      <div class="row">
        <button class="button" @click=${ask}>${icon(Server)} ${t('Servers')}</button>
      </div>`;
  }

  private way(): TemplateResult | typeof nothing {
    const { network, reach } = this;
    if (network.kind === 'lan') {
      const astray = html`<p class="trouble">
        ${t('The public address that Parlour was given, {address}, does not lead to it from here.', { address: reach.astray ?? '' })}
      </p>`;
      const needed = !reach.farAddress || reach.astray || reach.tunnel === 'open';
      return html`${reach.astray ? astray : nothing}
      ${needed ? html`<parlour-tunnel-choice .status=${reach.tunnel}></parlour-tunnel-choice>` : nothing}`;
    }
    if (network.kind === 'none') return this.servers(t('A link needs a broker. Choose one first.'));
    if (!reach.farAddress) {
      return html`<p>
        ${t('This page is not on the internet, so a link to it works only here.')}
      </p>`;
    }
    if (iceServers(network).length > 0) return nothing;
    return this.servers(t('To get through from another network, it needs a STUN or TURN server.'));
  }

  protected override render(): TemplateResult {
    const { farAddress } = this.reach;
    return html`<div class="stack">
      ${farAddress ? this.link(farAddress + this.invitation) : nothing} ${this.way()}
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
        overflow-wrap: anywhere;
      }
      .link {
        display: flex;
        flex-wrap: wrap;
        align-items: start;
        justify-content: center;
        gap: 1em;
      }
      .link > :first-child {
        flex: 1 1 18em;
        min-width: 0;
      }
      .scan {
        width: 10em;
        gap: 0.3em;
        text-align: center;
      }
    `,
  ];
}
