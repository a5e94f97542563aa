import { html, type LitElement, type TemplateResult } from 'lit';
import { Globe, MonitorUp, QrCode, Server } from 'lucide';
import { messagesArrived } from '../../../src/language/catalogue.ts';
import { type LinkListener, listenForLinks } from '../../../src/net/signalling/link-listener.ts';
import {
  ownStun,
  signallingUrl,
  type NetworkConfig,
} from '../../../src/net/signalling/network-config.ts';
import type { Offers } from '../../../src/net/pairing/offers.ts';
import type { Room } from '../../../src/room/host/room.ts';
import { ticketOf } from '../../../src/room/protocol/credentials.ts';
import type { Offer } from '../../../src/room/spare/succession.ts';
import { icon } from '../../kit/icon.ts';
import '../audience/reactions.ts';
import { fragmentOf, type Route } from '../route.ts';
import { Meetings } from '../succession/meetings.ts';
import './join-help.ts';
import type { GalleryHost } from '../gallery/gallery-host.ts';
import type { ConnectPage } from './connect-sheet.ts';
import { t } from './messages.ts';

export interface ConnectionOptions {
  /** The page that draws the table. */
  page: LitElement;
  room: Room;
  network: NetworkConfig;
  /** The room has been opened somewhere else. */
  onReplaced(): void;
  /** The host has said yes to a screen that asks for the night. */
  onMove(offer: Offer): void;
}

/** Every way into one room: its listener, pairing and the gallery. The last two load on demand. */
export class TableConnections {
  readonly #options: ConnectionOptions;
  readonly #unfollow: () => void;
  #listener: LinkListener;
  #meetings?: Meetings;
  #chosenAddress = '';
  #sheet: ConnectPage | 'unloaded' | undefined;
  #offers: Offers | undefined;
  #gallery: Promise<GalleryHost | undefined> | undefined;
  #galleryKey = '';

  constructor(options: ConnectionOptions) {
    this.#options = options;
    this.#listener = this.#open(options.network);
    this.#unfollow = options.room.subscribe(() => this.#tendGallery());
    this.#tendGallery();
  }

  /** Empty while there is no address to give. */
  get joinUrl(): string {
    return this.#linkTo(this.#invitation);
  }

  close(): void {
    this.#unfollow();
    this.#listener.close();
    this.#meetings?.close();
    this.#offers?.close();
    this.#closeGallery(false);
  }

  /** For the table's `join-help` and `menu` slots. */
  controls(): TemplateResult {
    const { people, hosting } = this.#options.room.view;
    const noTv = hosting !== 'table';
    const guests = people.filter(({ bot, presence }) => !bot && presence === 'online');
    return html`
      <parlour-join-help
        slot="join-help"
        ?staged=${!noTv}
        .listener=${this.#listener}
        .address=${this.#address}
        .guests=${guests.length - Number(noTv)}
        @address-chosen=${({ detail }: CustomEvent<string>) => this.#choose(detail)}
        @connect-page=${(event: CustomEvent<ConnectPage>) => this.#show(event.detail, event)}
      ></parlour-join-help>
      <button slot="menu" class="button" @click=${(event: Event) => this.#show('far', event)}>
        ${icon(Globe)} ${t('Invite somebody far away')}
      </button>
      <button slot="menu" class="button" @click=${(event: Event) => this.#show('pair', event)}>
        ${icon(QrCode)} ${t('Pair a phone')}
      </button>
      <button slot="menu" class="button" @click=${(event: Event) => this.#show('move', event)}>
        ${icon(MonitorUp)} ${t('Move the table')}
      </button>
      <button
        slot="menu"
        class="button"
        ?hidden=${this.#listener.network.kind === 'lan'}
        @click=${(event: Event) => this.#show('servers', event)}
      >
        ${icon(Server)} ${t('Servers')}
      </button>
    `;
  }

  /** What goes over the table's scene. */
  overlay(): TemplateResult {
    if (this.#sheet === 'unloaded') {
      return html`<parlour-sheet
        open
        centred
        heading=${t('That didn’t load')}
        @close=${() => this.#hide()}
      >
        ${t('The app’s server is out of reach. Start it again or go online, then reload this page.')}
      </parlour-sheet>`;
    }
    return html`<parlour-reactions .room=${this.#options.room}></parlour-reactions> ${
        this.#sheet &&
        html`<parlour-connect-sheet
          page=${this.#sheet}
          .offers=${this.#offers}
          @close=${() => this.#hide()}
          @network-changed=${({ detail }: CustomEvent<NetworkConfig>) => this.#move(detail)}
          @connect-page=${(event: CustomEvent<ConnectPage>) => this.#show(event.detail, event)}
          >${this.#sheet === 'far' ? this.#farInvite() : this.#sheet === 'move' ? this.#moveTable() : ''}</parlour-connect-sheet
        >`
      }`;
  }

  #farInvite(): TemplateResult {
    return html`<parlour-far-invite
      .network=${this.#listener.network}
      .reach=${this.#listener.state}
      invitation=${fragmentOf(this.#invitation)}
      ?locked=${this.#options.room.view.settings.locked}
    ></parlour-far-invite>`;
  }

  #moveTable(): TemplateResult {
    return html`<parlour-move-table
      .succession=${this.#options.room.succession}
      .dial=${this.#meetings?.dial}
      .joinUrl=${this.#listener.network.kind === 'none' ? '' : this.joinUrl}
      @move-table=${({ detail }: CustomEvent<Offer>) => {
        this.#hide();
        this.#options.onMove(detail);
      }}
    ></parlour-move-table>`;
  }

  get #invitation(): Route {
    const { room } = this.#options;
    return { page: 'join', code: room.code, key: room.key };
  }

  get #address(): string | undefined {
    const { addresses } = this.#listener.state;
    return addresses.find((address) => address === this.#chosenAddress) ?? addresses[0];
  }

  #linkTo(route: Route): string {
    return this.#address ? this.#address + fragmentOf(route) : '';
  }

  #changed(): void {
    this.#tendGallery();
    this.#options.page.requestUpdate();
  }

  #open(network: NetworkConfig): LinkListener {
    const { room } = this.#options;
    const { code, secret, key } = room;
    const claim = { code, secret, ticket: ticketOf(key, code) };
    const listener = listenForLinks(network, claim, (link) => room.accept(link));
    this.#meetings?.close();
    this.#meetings = new Meetings(room, network);
    listener.watch(({ status }) => {
      if (status === 'replaced') return this.#options.onReplaced();
      if (status === 'taken') {
        room.newCode();
        this.#listener = this.#open(network);
      }
      this.#changed();
    });
    return listener;
  }

  #choose(address: string): void {
    this.#chosenAddress = address;
    this.#changed();
  }

  #move(network: NetworkConfig): void {
    this.#listener.close();
    this.#listener = this.#open(network);
    this.#closeGallery(false);
    this.#hide();
  }

  async #show(sheet: ConnectPage, { target }: Event): Promise<void> {
    target?.dispatchEvent(new CustomEvent('menu', { detail: null, bubbles: true, composed: true }));
    try {
      await this.#loadSheets();
      this.#sheet = sheet;
    } catch {
      this.#sheet = 'unloaded';
    }
    this.#changed();
  }

  async #loadSheets(): Promise<void> {
    const [{ Offers }] = await Promise.all([
      import('../../../src/net/pairing/offers.ts'),
      import('./connect-sheet.ts'),
    ]);
    await messagesArrived();
    this.#offers ??= new Offers({
      onLink: (link) => this.#options.room.accept(link),
      describe: () => {
        const { network, state } = this.#listener;
        const served = network.kind === 'lan' && state.status === 'open';
        return {
          code: this.#options.room.code,
          invitation: fragmentOf(this.#invitation),
          appUrl: network.kind === 'lan' ? this.#address : location.origin + location.pathname,
          iceServers: served ? ownStun(network) : [],
        };
      },
    });
  }

  #hide(): void {
    this.#sheet = undefined;
    this.#changed();
  }

  #tendGallery(): void {
    const { room } = this.#options;
    if (!room.view.settings.gallery) this.#closeGallery(true);
    else if (!this.#gallery && signallingUrl(this.#listener.network)) this.#openGallery();
    const watch: Route = { page: 'watch', key: this.#galleryKey };
    // Guests far away are sent this too, and must not learn the laptop's address from it.
    const link = this.#listener.network.kind === 'lan' ? fragmentOf(watch) : this.#linkTo(watch);
    const shown = (this.#galleryKey && link) || null;
    if (shown !== room.view.galleryLink) room.setGalleryLink(shown);
  }

  #openGallery(): void {
    const { room } = this.#options;
    const opening = import('../gallery/gallery-host.ts').then(({ GalleryHost }) => {
      if (this.#gallery !== opening) return undefined;
      const host = new GalleryHost(room, this.#listener.network);
      this.#galleryKey = host.publicKey;
      this.#changed();
      return host;
    });
    this.#gallery = opening;
  }

  #closeGallery(forGood: boolean): void {
    void this.#gallery?.then((host) => host?.close(forGood));
    this.#gallery = undefined;
    this.#galleryKey = '';
  }
}
