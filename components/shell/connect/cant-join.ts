import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { messagesArrived } from '../../../src/language/catalogue.ts';
import { diagnose, type Diagnosis } from '../../../src/net/signalling/diagnose.ts';
import type { DialTrouble } from '../../../src/net/links/link.ts';
import type { NetworkConfig } from '../../../src/net/signalling/network-config.ts';
import { base, controls } from '../../kit/styles.ts';
import { fragmentOf } from '../route.ts';
import { advice, type Check, checklist, type Cure, cureList } from './advice.ts';
import './broker-choice.ts';
import { CURES } from './cures.ts';
import { pairings } from '../pairing/pairings.ts';
import { t } from './messages.ts';

/**
 * Finds out why this phone cannot reach its table, and says what to do.
 *
 * @element parlour-cant-join
 * @attr {string} code - The room.
 * @attr {string} trouble - What the last attempt ran into. Without it, the element tries for itself.
 * @fires network-changed - A broker was allowed or set; `detail` is the new `NetworkConfig`.
 */
@customElement('parlour-cant-join')
export class ParlourCantJoin extends LitElement {
  @property({ attribute: false }) network?: NetworkConfig;
  @property() code = '';
  @property({ attribute: false }) ticket?: string;
  @property() trouble?: DialTrouble | null;
  @state() private found?: Diagnosis;
  @state() private checking = false;

  /** The join page draws it as soon as it is defined. With the server gone, English is better than no help. */
  protected override async scheduleUpdate(): Promise<void> {
    await messagesArrived().catch(() => undefined);
    await super.scheduleUpdate();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('trouble') && !changed.has('network') && !changed.has('code')) return;
    if (this.trouble) this.found = this.trouble;
    else void this.check();
  }

  private async check(): Promise<void> {
    const { network, code, ticket } = this;
    if (!network || this.checking) return;
    this.checking = true;
    this.found =
      network.kind === 'none' ? 'needs-pairing' : await diagnose(network, { code, ticket });
    this.checking = false;
  }

  protected override render(): TemplateResult {
    const lan = this.network?.kind === 'lan';
    const pair = fragmentOf({ page: 'pair', code: this.code });
    if (this.network?.kind === 'none' && !pairings.has(this.code)) {
      return html`<div class="stack">
        <h2>${t('How should this phone find the table?')}</h2>
        <parlour-broker-choice></parlour-broker-choice>
        <a class="button" href=${pair}>${t('Pair by QR, with no server')}</a>
      </div>`;
    }
    const found = this.checking ? undefined : this.found;
    const [verdict, cures] = found ? explain(found, lan) : [t('Checking…'), []];
    const paired = found === 'needs-pairing';
    const far = this.network?.kind === 'lan' && !!this.network.info?.far;
    const server = far
      ? { text: t('The host’s server answers'), failure: t('The host’s server is silent') }
      : lan
        ? { text: t('The laptop answers'), failure: t('The laptop is silent') }
        : { text: t('The broker answers'), failure: t('The broker is silent') };
    const listed = !paired && found !== 'too-many-codes';
    return html`<div class="stack">
      <h2 aria-live="polite">${verdict}</h2>
      ${listed ? checklist(steps(found, server, this.code)) : nothing} ${cureList(cures)}
      <button class="button" ?hidden=${paired} aria-disabled=${this.checking} @click=${this.check}>
        ${t('Check again')}
      </button>
      <a class="button ${paired ? 'primary' : 'quiet'}" ?hidden=${far} href=${pair}>
        ${t('Pair by QR')}
      </a>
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
      h2 {
        font-size: 1.3em;
      }
    `,
  ];
}

const FAILING_STEP: Partial<Record<Diagnosis, number>> = {
  'no-server': 0,
  'no-far-server': 0,
  'no-such-room': 1,
  blocked: 2,
};

function steps(found: Diagnosis | undefined, server: Check, code: string): Check[] {
  const failing = found && (FAILING_STEP[found] ?? -1);
  return [
    server,
    { text: t('Room {code} is open', { code }), failure: t('Room {code} is not open', { code }) },
    { text: t('This phone gets through'), failure: t('This phone does not get through') },
  ].map((check, step) => {
    const untried = failing === undefined || (failing >= 0 && step > failing);
    return untried ? check : { ...check, passed: step !== failing };
  });
}

function explain(found: Diagnosis, lan: boolean): [string, Cure[]] {
  switch (found) {
    case 'no-server':
      return lan
        ? [t('Can’t reach the laptop'), [CURES.sameWifi, CURES.mobileData, CURES.serverStopped]]
        : [t('Can’t reach the broker'), [CURES.internet]];
    case 'no-far-server':
      return [t('The host’s server isn’t answering'), [CURES.ownInternet, CURES.oldLink]];
    case 'too-many-codes':
      return [t('Wait a moment, or use the link'), [CURES.useLink]];
    case 'no-such-room':
      return [t('Is that the right code?'), [CURES.wrongCode]];
    case 'blocked':
      return [t('This network blocks the way to the table'), [CURES.isolation, CURES.localNetwork]];
    case 'needs-pairing':
      return [t('The pairing has dropped'), [CURES.pair]];
    case 'relay':
      return [t('You can play, by way of the laptop'), []];
    case 'direct':
      return [t('The way to the table is clear'), []];
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'parlour-cant-join': ParlourCantJoin;
  }
}
