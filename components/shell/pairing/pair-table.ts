import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { msg } from '../../../src/engine/message.ts';
import type { Offers } from '../../../src/net/pairing/offers.ts';
import '../../kit/qr.ts';
import { base, controls } from '../../kit/styles.ts';
import { advice } from '../connect/advice.ts';
import '../connect/copy.ts';
import { pairingSentence, pairingStyles, pasteForm } from './code-entry.ts';
import './scanner.ts';
import { t } from './messages.ts';

const RETRY_MS = 3000;

/**
 * Pairs one phone after another: it shows an offer, reads the answer, and shows the next offer.
 *
 * @element parlour-pair-table
 */
@customElement('parlour-pair-table')
export class ParlourPairTable extends LitElement {
  @property({ attribute: false }) offers?: Offers;
  @state() private offer = '';
  @state() private news = '';
  @state() private trouble = '';
  private round = 0;

  protected override firstUpdated(): void {
    void this.nextOffer();
  }

  private async nextOffer(): Promise<void> {
    const round = ++this.round;
    try {
      const offer = (await this.offers?.next()) ?? '';
      if (round !== this.round) return;
      if (!this.offer) this.trouble = '';
      this.offer = offer;
    } catch (error) {
      if (round !== this.round) return;
      this.offer = '';
      this.trouble = pairingSentence(error, 'table');
      setTimeout(() => this.isConnected && round === this.round && this.nextOffer(), RETRY_MS);
    }
  }

  private async take(answer: string): Promise<void> {
    try {
      const connecting = this.offers?.accept(answer);
      this.trouble = '';
      this.news = msg('Got it. Connecting…');
      void this.nextOffer();
      await connecting;
      this.news = msg('Paired! The code is ready for the next phone.');
    } catch (error) {
      this.trouble = pairingSentence(error, 'table');
    }
  }

  protected override render(): TemplateResult {
    // Browsers show their real addresses only once the camera is granted, hence a new offer then.
    return html`
      <div class="steps">
        <div class="stack">
          <h3 class="step"><b>1</b> ${t('On the phone, choose “Pair by QR” and scan this')}</h3>
          <parlour-qr label=${t('The table’s pairing code')} .value=${this.offer}></parlour-qr>
          <parlour-copy label=${t('The table’s code')} .value=${this.offer}></parlour-copy>
        </div>
        <div class="stack">
          <h3 class="step"><b>2</b> ${t('Hold the phone’s answer up to this camera')}</h3>
          <parlour-scanner
            facing="user"
            @camera=${this.nextOffer}
            @scan=${({ detail }: CustomEvent<string>) => this.take(detail)}
          ></parlour-scanner>
          ${pasteForm(t('Or paste the answer'), (text) => void this.take(text))}
        </div>
      </div>
      <p role="status" class=${this.trouble ? 'trouble' : ''}>${t.of(this.trouble || this.news)}</p>
    `;
  }

  static override styles = [
    base,
    controls,
    advice,
    pairingStyles,
    css`
      :host {
        display: flex;
        flex-direction: column;
      }
      .steps {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(100%, 15em), 1fr));
        align-items: end;
        gap: 1em 2em;
      }
      parlour-qr,
      parlour-scanner {
        justify-self: center;
        width: min(100%, 15.5em);
      }
      p,
      p:empty {
        position: sticky;
        bottom: -0.4em;
        min-height: 1.8em;
        padding-top: 0.5em;
        background: #2d1633;
        color: var(--good);
        text-align: center;
      }
    `,
  ];
}

declare global {
  interface HTMLElementTagNameMap {
    'parlour-pair-table': ParlourPairTable;
  }
}
