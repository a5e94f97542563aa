import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { systemClock, type Cancel } from '../../../src/platform/clock.ts';
import { dialler } from '../../../src/net/signalling/dial.ts';
import { detectNetwork, type NetworkConfig } from '../../../src/net/signalling/network-config.ts';
import { randomToken } from '../../../src/platform/random-token.ts';
import { Client, type ClientOptions } from '../../../src/room/client/client.ts';
import { ticketOf } from '../../../src/room/protocol/credentials.ts';
import type { Address } from '../../../src/room/spare/handover/address.ts';
import { replaceAddress, type AsksOnBack } from '../back-button.ts';
import '../hand/hand.ts';
import '../layout/leave-sheet.ts';
import '../layout/message.ts';
import { t } from '../messages.ts';
import { fragmentOf, go, type Route } from '../route.ts';
import { BUILD, unsavedStreams, type Setup } from '../setup.ts';
import { stayAwake } from '../awake/stay-awake.ts';
import { pairedOr } from '../pairing/pairings.ts';
import { Pocket } from '../../kit/pocket.ts';
import { TabClaim } from '../connect/tab-claim.ts';
import { Standby } from '../succession/standby.ts';

/**
 * A phone at somebody else's table. It keeps the token that owns the seat, and the screen awake.
 *
 * @element parlour-join-page
 */
@customElement('parlour-join-page')
export class ParlourJoinPage extends LitElement implements AsksOnBack {
  @property({ attribute: false }) setup!: Setup;
  @property({ attribute: false }) route!: Extract<Route, { page: 'join' }>;
  @state() private client?: Client;
  @state() private elsewhere = false;
  @state() private leaving = false;
  private network?: NetworkConfig;
  private claim?: TabClaim;
  private standby?: Standby;
  private letSleep?: Cancel;

  private get device(): Pocket {
    return new Pocket(this.setup.storage);
  }

  /** Holds who this tab is, if it has joined as someone other than the device's owner. */
  private get tab(): Pocket {
    return new Pocket(this.setup.storage, 'tab');
  }

  /** A token for each table, so that one host cannot use it at another's. */
  private get tokenName(): string {
    return `token.${this.route.code}`;
  }

  private get ticket(): string | undefined {
    const { code, key } = this.route;
    return key && ticketOf(key, code);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener('visibilitychange', this.wake);
    addEventListener('online', this.wake);
    void this.enter();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener('visibilitychange', this.wake);
    removeEventListener('online', this.wake);
    this.claim?.close();
    this.standby?.close();
    this.client?.close();
    this.letSleep?.();
  }

  askToLeave(): boolean {
    this.leaving = !!this.client?.seat && this.client.connection !== 'closed';
    return this.leaving;
  }

  private readonly wake = (): void => {
    if (!document.hidden) this.client?.wake();
  };

  private async enter(insist = false): Promise<void> {
    const { device, tab, tokenName, setup } = this;
    const pocket = tab.get(tokenName) === undefined ? device : tab;
    const known = pocket.get(tokenName);
    const token = known ?? pocket.set(tokenName, randomToken(16));
    this.claim?.close();
    const claim = (this.claim = new TabClaim(`hand.${token}`, () => this.standDown()));
    this.standby?.close();
    const follow = (address: Address): void => this.follow(address, pocket, token);
    const standby = (this.standby = new Standby({ page: this, setup, token, follow }));
    const [network, ours] = await Promise.all([
      this.network ?? detectNetwork(),
      insist ? claim.take().then(() => true) : known ? claim.request() : claim.holdNew(),
      known && standby.restore(),
    ]);
    this.network = network;
    if (!this.isConnected || claim !== this.claim) return;
    this.elsewhere = !ours;
    if (!ours) return;

    const client = new Client({
      ...this.table(network, pocket),
      clock: systemClock,
      build: BUILD,
      token,
      streams: unsavedStreams,
      spare: standby.copy,
    });
    client.subscribe(() => this.review(client));
    standby.attend(client, network, this.route);
    this.client = client;
  }

  private table(
    network: NetworkConfig,
    pocket: Pocket,
  ): Pick<ClientOptions, 'dial' | 'key' | 'passes'> {
    const { code, key } = this.route;
    const passes = {
      code,
      read: () => pocket.get('passes')?.split(' ') ?? [],
      write: (all: string[]) => void pocket.set('passes', all.join(' ')),
    };
    return { dial: pairedOr(code, dialler(network, { code, ticket: this.ticket })), key, passes };
  }

  /** The night has gone to another table, where the same token holds the same seat. */
  private follow(address: Address, pocket: Pocket, token: string): void {
    this.route = { page: 'join', ...address };
    pocket.set(this.tokenName, token);
    this.device.set('last-party', fragmentOf(this.route));
    replaceAddress(fragmentOf(this.route));
    if (this.network) this.client?.follow(this.table(this.network, pocket));
  }

  private review(client: Client): void {
    if (client.farewell === 'replaced' && client === this.client) return this.standDown();
    // A tunnel that dies takes the app's files with it, so a far guest fetches the help beforehand.
    const far = client.seat && this.network?.kind === 'lan' && this.network.info?.far;
    if ((client.trouble || far) && !customElements.get('parlour-cant-join')) {
      import('../connect/cant-join.ts').catch(() => undefined);
    }
    const me = client.view?.people.find(({ seat }) => seat === client.seat);
    if (me && !this.letSleep) {
      this.device.set('name', me.name);
      this.device.set('last-party', fragmentOf(this.route));
      this.letSleep = stayAwake({ hurry: true });
    }
    if (client.farewell === 'left') {
      this.device.set('last-party', '');
      go({ page: 'home' });
    }
    this.requestUpdate();
  }

  private standDown(): void {
    const { client } = this;
    this.client = undefined;
    this.elsewhere = true;
    this.standby?.close();
    client?.close();
  }

  private move({ detail }: CustomEvent<NetworkConfig>): void {
    this.network = detail;
    this.client?.close();
    this.client = undefined;
    void this.enter();
  }

  private becomeSomeoneElse(): void {
    this.tab.set(this.tokenName, randomToken(16));
    // A duplicated tab starts with a copy of the other's storage.
    this.tab.forget('passes');
    void this.enter();
  }

  protected override render(): TemplateResult {
    const { client, route, setup } = this;
    if (this.elsewhere) {
      return html`<parlour-message
        heading=${t('You are playing in another tab')}
        .choices=${[
          [t('Play here instead'), () => this.enter(true)],
          [t('Join as someone else'), () => this.becomeSomeoneElse()],
        ]}
      >
        ${t('A seat can be open in only one tab at a time.')}
      </parlour-message>`;
    }
    const leave = html`<parlour-leave-sheet @close=${() => (this.leaving = false)}>
      ${t('Your seat is kept, and you can come back to it from the home page.')}
    </parlour-leave-sheet>`;
    return html`<parlour-hand
        .client=${client}
        .games=${setup.games}
        .joinUrl=${location.href}
        ?far=${this.network?.kind === 'lan' && !!this.network.info?.far}
        app-name=${setup.title}
        code=${route.code}
        suggested-name=${this.device.get('name') ?? ''}
      >
        ${
          client?.trouble &&
          html`<parlour-cant-join
            slot="trouble"
            .network=${this.network}
            .code=${route.code}
            .ticket=${this.ticket}
            .trouble=${client.trouble}
            @network-changed=${this.move}
          ></parlour-cant-join>`
        } </parlour-hand
      >${this.standby?.deputy?.render()}${this.leaving ? leave : ''}`;
  }

  static override styles = css`
    :host {
      display: grid;
      grid-template: minmax(0, 1fr) / 100%;
    }
  `;
}
