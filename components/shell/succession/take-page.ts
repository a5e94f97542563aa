import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { detectNetwork, type NetworkConfig } from '../../../src/net/signalling/network-config.ts';
import { Pocket } from '../../../src/platform/pocket.ts';
import { base, controls } from '../../kit/styles.ts';
import '../connect/broker-choice.ts';
import { joinRouteIn } from '../join/mangled-link.ts';
import { steer } from '../layout/arrow-keys.ts';
import { shellStyles } from '../layout/styles.ts';
import { fragmentOf, go, type Route } from '../route.ts';
import type { Setup } from '../setup.ts';
import { Asking } from './asking.ts';
import { codeAfter } from './old-code.ts';
import { successionStyles } from './styles.ts';
import { t } from './messages.ts';

/**
 * A screen that asks for a party's night: from its table, or from its phones if the table has gone.
 *
 * @element parlour-take-page
 */
@customElement('parlour-take-page')
export class ParlourTakePage extends LitElement {
  @property({ attribute: false }) setup!: Setup;
  @property({ attribute: false }) route!: Extract<Route, { page: 'take' }>;
  @state() private network?: NetworkConfig;
  @state() private asking?: Asking;
  @state() private wrong = false;
  @query('input') private field!: HTMLInputElement;

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener('keydown', this.onKey);
    if (this.route.code) void detectNetwork().then((network) => this.ask(network));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener('keydown', this.onKey);
    this.asking?.close();
  }

  private readonly onKey = (event: KeyboardEvent): void => steer(this, event);

  private ask(network = this.network): void {
    const { setup } = this;
    const { code } = this.route;
    this.network = network;
    this.asking?.close();
    if (!this.isConnected || !code || !network || network.kind === 'none') return;
    const token = new Pocket(setup.storage).get(`token.${code}`);
    const changed = (): void => {
      if (this.asking?.status === 'taken') void this.askLaterTable(network, code);
      this.requestUpdate();
    };
    this.asking = new Asking({ setup, network, code, token, changed });
  }

  /** Whoever holds the meeting place may be a later table, which is then the one to ask. */
  private async askLaterTable(network: NetworkConfig, old: string): Promise<void> {
    const code = await codeAfter(network, old);
    if (code && this.isConnected) location.replace(fragmentOf({ page: 'take', code }));
  }

  private submit(event: Event): void {
    event.preventDefault();
    const route = joinRouteIn(this.field.value.replace(/\s/g, ''));
    this.wrong = !route;
    if (route?.page === 'join') go({ page: 'take', code: route.code });
  }

  private form(): TemplateResult {
    return html`<form class="stack" @submit=${this.submit}>
      <p>${t('This screen becomes the table of a party that is under way.')}</p>
      <label for="code">${t('Room code')}</label>
      <input
        id="code"
        class="field"
        dir="ltr"
        autocomplete="off"
        autocapitalize="characters"
        autocorrect="off"
        spellcheck="false"
        enterkeyhint="go"
        aria-describedby="hint"
      />
      <p id="hint" class=${this.wrong ? 'trouble' : 'soft'} aria-live="polite">
        ${this.wrong ? t('A code is four letters, with no vowels.') : ''}
        ${t('The table shows it, and so do the phones if the table has gone.')}
      </p>
      <button class="button primary">${t('Ask for it')}</button>
    </form>`;
  }

  private progress(): TemplateResult | undefined {
    const { asking, network } = this;
    if (network?.kind === 'none') {
      return html`<parlour-broker-choice
        @network-changed=${({ detail }: CustomEvent<NetworkConfig>) => this.ask(detail)}
      ></parlour-broker-choice>`;
    }
    if (!asking) return undefined;
    return html`<parlour-asking .asking=${asking}>
        <p>
          ${t.rich('On the table, choose <b>Menu</b>, then <b>Move the table</b>, and check this number.')}
        </p>
        <p class="soft">
          ${t('If the table has gone, more than half of the party tap Agree instead.')}
        </p>
      </parlour-asking>
      <button class="button primary" ?hidden=${!asking.isOver} @click=${() => this.ask()}>
        ${t('Ask again')}
      </button>`;
  }

  protected override render(): TemplateResult {
    const { code } = this.route;
    return html`<div class="lit">
      <div class="page stack">
        <h1>
          ${code ? t.rich('Take over {code}', { code: html`<span translate="no">${code}</span>` }) : t('Take over a party')}
        </h1>
        ${code ? this.progress() : this.form()}
        <button class="button quiet" @click=${() => go({ page: 'home' })}>${t('Home')}</button>
      </div>
    </div>`;
  }

  static override styles = [
    base,
    controls,
    shellStyles,
    successionStyles,
    css`
      :host,
      .lit {
        display: grid;
        grid-template-columns: 100%;
        overflow: auto;
        font-size: max(1.1rem, min(2vw, 3.6vh));
      }
      .page {
        width: min(100%, 24em);
        margin: auto;
        padding: 1em;
      }
      h1 {
        font-size: 1.6em;
      }
      input {
        text-align: center;
        text-transform: uppercase;
      }
    `,
  ];
}
