import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import '../../kit/qr.ts';
import { base, controls } from '../../kit/styles.ts';
import { RoomScreen } from '../context/room-screen.ts';
import { advice } from '../connect/advice.ts';
import '../connect/copy.ts';
import { t } from '../messages.ts';

/**
 * The menu's page for the gallery: its link, and for the captain a way to open and close it.
 *
 * @element parlour-gallery-share
 */
@customElement('parlour-gallery-share')
export class ParlourGalleryShare extends RoomScreen {
  /** The way by which this screen invites a friend. Watchers come by the same address. */
  @property() joinUrl = '';

  private link(url?: string | null): TemplateResult {
    if (!url) {
      return html`<p class="soft" role="status">
        ${t('There is no link yet. A gallery needs the laptop’s server, or on the web, gallery signalling under “Servers” in the table’s menu.')}
      </p>`;
    }
    return html`<parlour-qr label=${t('QR code to watch')} value=${url}></parlour-qr>
      <parlour-copy label=${t('The gallery’s link')} .value=${url}></parlour-copy>`;
  }

  protected override render(): TemplateResult {
    const { settings, galleryLink } = this.view;
    const open = settings.gallery;
    const [address] = this.joinUrl.split('#');
    const link = galleryLink?.startsWith('#') ? address && address + galleryLink : galleryLink;
    return html`<div class="stack">
      <p>
        ${t('A second TV or a friend’s phone can follow the board and cheer. It sees no hands.')}
      </p>
      ${open ? this.link(link) : ''}
      <button
        class="button ${open ? 'quiet' : 'primary'}"
        ?hidden=${!this.room.inCharge}
        @click=${this.asks({ type: 'settings', settings: { gallery: !open } })}
      >
        ${open ? t('Close the gallery') : t('Open the gallery')}
      </button>
    </div>`;
  }

  static override styles = [
    base,
    controls,
    advice,
    css`
      parlour-qr {
        justify-self: center;
        width: min(100%, 14em);
      }
    `,
  ];
}
