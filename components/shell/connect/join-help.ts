import { consume } from '@lit/context';
import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { CircleHelp, Globe, type IconNode, KeyRound, QrCode, Wifi } from 'lucide';
import { msg } from '../../../src/engine/message.ts';
import type { Clock } from '../../../src/platform/clock.ts';
import type { LinkListener, ListenerState } from '../../../src/net/signalling/link-listener.ts';
import { wakefulClock } from '../../../src/platform/wakeful-clock.ts';
import { MAX_ROOMS } from '../../../src/net/wire.ts';
import { icon } from '../../kit/icon.ts';
import '../../kit/sheet.ts';
import { base, controls } from '../../kit/styles.ts';
import { type Toasts, toastsContext } from '../context/toasts.ts';
import { advice, checklist, cureList } from './advice.ts';
import { CURES } from './cures.ts';
import type { ConnectPage } from './connect-sheet.ts';
import { t } from './messages.ts';

const HINT_AFTER_MS = 45_000;
const TUNNEL_DIED = msg('The tunnel has stopped. Friends far away will need a new link.');
const PAGES = {
  pair: [QrCode, msg('Pair a phone')],
  servers: [Globe, msg('Invite by link')],
  far: [Globe, msg('Invite somebody far away')],
  'let-in': [KeyRound, msg('Let this screen in')],
} satisfies Partial<Record<ConnectPage, [IconNode, string]>>;

/**
 * Stands by the lobby's QR code. It says when phones cannot reach the table, speaks up when no phone has
 * come for a while, and opens the table's *Can't join?* page.
 *
 * @element parlour-join-help
 * @attr {number} guests - How many phones have seats.
 * @attr {boolean} staged - It is on the TV.
 * @fires connect-page - Asks for the `ConnectPage` in `detail`.
 * @fires address-chosen - `detail` is another of the laptop's addresses, for the QR code.
 */
@customElement('parlour-join-help')
export class ParlourJoinHelp extends LitElement {
  @property({ attribute: false }) listener?: LinkListener;
  @property({ attribute: false }) clock: Clock = wakefulClock;
  @property({ type: Number }) guests = 0;
  /** The one in the QR code. */
  @property({ attribute: false }) address?: string;
  @consume({ context: toastsContext, subscribe: true }) toasts?: Toasts;
  @state() private open = false;
  @state() private waited = false;
  private stops: (() => void)[] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.hasUpdated) this.follow();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const stop of this.stops.splice(0)) stop();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('listener')) this.follow();
  }

  private follow(): void {
    for (const stop of this.stops.splice(0)) stop();
    if (!this.listener) return;
    let { tunnel } = this.listener.state;
    this.stops = [
      this.listener.watch((state) => {
        // During a game, the lobby's line is not to be seen.
        if (state.tunnel === 'died' && tunnel !== 'died')
          this.toasts?.show({ text: t.of(TUNNEL_DIED) });
        tunnel = state.tunnel;
        this.requestUpdate();
      }),
      this.clock.after(HINT_AFTER_MS, () => (this.waited = true)),
    ];
  }

  private choose(address: string): void {
    this.open = false;
    this.dispatchEvent(new CustomEvent('address-chosen', { detail: address }));
  }

  protected override render(): TemplateResult | typeof nothing {
    if (!this.listener) return nothing;
    if (this.listener.state.status === 'pairing-only') {
      return html`<div class="row">
        ${this.pageButton('pair', 'primary')} ${this.pageButton('servers')}
      </div>`;
    }
    const listener = this.listener.state;
    const lan = this.listener.network.kind === 'lan';
    const { network } = this.listener;
    const stranger = network.kind === 'lan' && network.info?.trusted === false;
    const shut = listener.status === 'not-let-in' || (stranger && listener.addresses.length === 0);
    const astray = !!listener.astray && listener.astray === this.address && this.guests === 0;
    const trouble = shut
      ? t('To host on this server, this screen needs the host’s code.')
      : astray
        ? t('The address in the QR code does not seem to lead to this Parlour.')
        : troubleAt(listener, lan);
    const lonely = !trouble && this.waited && !listener.visited && this.guests === 0;
    const line = trouble ?? (listener.tunnel === 'died' ? t.of(TUNNEL_DIED) : undefined);
    const local = astray && listener.addresses.find((address) => address !== this.address);
    const offer = local
      ? html`<button class="button primary" @click=${() => this.choose(local)}>
          ${icon(Wifi)} ${t('Use another address')}
        </button>`
      : shut
        ? this.pageButton('let-in', 'primary')
        : trouble
          ? this.pageButton('pair', 'primary')
          : this.pageButton('far');
    return html`
      <p role="status" class=${line ? 'trouble' : 'soft'}>
        ${line ?? (lonely ? hint(listener, lan) : nothing)}
      </p>
      <div class="row">
        ${offer}
        <button class="button ${lonely ? '' : 'quiet'}" @click=${() => (this.open = true)}>
          ${icon(CircleHelp)} ${t('Can’t join?')}
        </button>
        ${trouble ? nothing : this.pageButton('pair', 'quiet')}
      </div>
      <parlour-sheet
        centred
        heading=${t('Can’t join?')}
        ?open=${this.open}
        @close=${() => (this.open = false)}
      >
        ${this.open ? this.renderPage(listener, lan) : nothing}
      </parlour-sheet>
    `;
  }

  private pageButton(page: keyof typeof PAGES, look = ''): TemplateResult {
    const ask = (): void => {
      this.open = false;
      this.dispatchEvent(new CustomEvent('connect-page', { detail: page }));
    };
    const [picture, label] = PAGES[page];
    return html`<button class="button ${look}" @click=${ask}>
      ${icon(picture)} ${t.of(label)}
    </button>`;
  }

  private renderPage(listener: ListenerState, lan: boolean): TemplateResult {
    const open = listener.status === 'open';
    const reached = listener.visited || this.guests > 0;
    const checks = lan
      ? [
          { text: t('Parlour is running'), failure: t('Parlour has stopped'), passed: open },
          {
            text: t('The laptop is on a network'),
            failure: t('The laptop is on no network'),
            passed: listener.addresses.length > 0,
          },
          {
            text: t('A phone has reached it'),
            failure: t('No phone has reached it'),
            passed: reached,
          },
        ]
      : [
          { text: t('The broker answers'), failure: t('The broker is silent'), passed: open },
          {
            text: t('A phone has got through'),
            failure: t('No phone has got through'),
            passed: reached,
          },
        ];
    // Once one phone is in, the laptop and the network are cleared, and it is the other phone.
    const atLaptop = reached ? [] : [CURES.firewall, CURES.isolation, CURES.localNetwork];
    const plain = listener.addresses.some((address) => address.startsWith('http:'));
    const atPhone = [CURES.sameWifi, CURES.mobileData, ...(plain ? [CURES.plainHttp] : [])];
    const cures = lan
      ? [...(open ? [] : [CURES.serverStopped]), ...atPhone, ...atLaptop]
      : [CURES.internet, CURES.isolation, CURES.localNetwork];
    return html`<div class="stack">
      ${checklist(checks)} ${cureList(cures)} ${this.renderAddresses(listener.addresses)}
    </div>`;
  }

  private renderAddresses(addresses: string[]): TemplateResult | typeof nothing {
    if (addresses.length < 2) return nothing;
    const current = this.address ?? addresses[0];
    return html`<p>${t('This laptop has several addresses. Put another in the QR code:')}</p>
      <div class="row">
        ${addresses.map(
          (address) =>
            html`<button
              class="button"
              aria-pressed=${address === current}
              @click=${() => this.choose(address)}
            >
              ${new URL(address).hostname}
            </button>`,
        )}
      </div>`;
  }

  static override styles = [
    base,
    controls,
    advice,
    css`
      :host {
        display: flex;
        flex-direction: column;
        align-items: center;
        gap: 0.4em;
        text-align: center;
        --sheet-width: 50em;
      }
      :host > p,
      :host > .row {
        justify-content: center;
        font-size: max(15px, 0.75em);
      }
      :host > p {
        order: 1;
      }
      /* On the TV it runs on beneath the seats, as far as the lobby's own buttons. */
      :host([staged]) > p {
        align-self: start;
        width: 700px;
        line-height: 1.1;
        text-align: start;
      }
      .checks {
        display: flex;
        flex-wrap: wrap;
        gap: 0.3em 1.6em;
      }
      .cures {
        grid-template-columns: repeat(auto-fit, minmax(min(100%, 18em), 1fr));
      }
      .cures b {
        display: block;
      }
    `,
  ];
}

function troubleAt({ status, addresses }: ListenerState, lan: boolean): string | undefined {
  if (status === 'full')
    return t('This server has its {count, number} rooms. Waiting for one to close.', {
      count: MAX_ROOMS,
    });
  if (status === 'no-server') {
    return lan
      ? t('The Parlour server has stopped. Start it again to let new phones in.')
      : t('Can’t reach the broker. Check the internet, or pair phones by QR.');
  }
  if (status === 'open' && addresses.length === 0) {
    return t('This laptop is on no network. Join a Wi-Fi or a phone’s hotspot.');
  }
  return undefined;
}

function hint({ addresses }: ListenerState, lan: boolean): string {
  if (!lan) return t('No phone has got through yet.');
  return addresses.length > 1
    ? t('No phone has reached this laptop yet. Firewall, guest Wi-Fi, or another address?')
    : t('No phone has reached this laptop yet. Firewall, guest Wi-Fi, or mobile data?');
}

declare global {
  interface HTMLElementTagNameMap {
    'parlour-join-help': ParlourJoinHelp;
  }
}
