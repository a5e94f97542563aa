import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { type Reply, replyTo } from '../../../src/net/pairing/reply.ts';
import '../../kit/qr.ts';
import { base, controls } from '../../kit/styles.ts';
import { advice } from '../connect/advice.ts';
import '../connect/copy.ts';
import { pairingSentence, pairingStyles, pasteForm } from './code-entry.ts';
import './scanner.ts';
import { t } from './messages.ts';

/**
 * Pairs this phone with a table: it reads the table's offer and shows the answer.
 *
 * @element parlour-pair-hand
 * @attr {string} code - The room that this phone is returning to, if any.
 * @attr {string} offer - An offer that has been read already, by the phone's own camera app.
 * @fires paired - `detail` is the `Pairing`.
 */
@customElement('parlour-pair-hand')
export class ParlourPairHand extends LitElement {
  @property() code = '';
  @property() offer = '';
  @state() private reply?: Reply;
  @state() private trouble = '';
  private answering = false;

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.offer) void this.answer(this.offer);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.startAgain();
  }

  private async answer(offer: string): Promise<void> {
    if (this.answering) return;
    this.answering = true;
    try {
      const reply = (this.reply = await replyTo(offer, this.code));
      this.trouble = '';
      if (!this.isConnected) return this.startAgain();
      const detail = await reply.paired;
      this.reply = undefined;
      this.dispatchEvent(new CustomEvent('paired', { detail }));
    } catch (error) {
      this.trouble = pairingSentence(error, 'hand');
      this.startAgain();
    }
  }

  private startAgain(): void {
    this.reply?.cancel();
    this.reply = undefined;
    this.answering = false;
    this.offer = '';
  }

  protected override render(): TemplateResult {
    if (this.reply) {
      return html`<div class="stack">
        <h2 class="step"><b>2</b> ${t('Show this to the table’s camera')}</h2>
        <parlour-qr label=${t('This phone’s answer')} .value=${this.reply.text}></parlour-qr>
        <parlour-copy label=${t('This phone’s answer')} .value=${this.reply.text}></parlour-copy>
        <button class="button quiet" @click=${this.startAgain}>${t('Scan again')}</button>
      </div>`;
    }
    if (this.offer) return html`<p role="status">${t('Reading the table’s code…')}</p>`;
    return html`<div class="stack">
      <h2 class="step"><b>1</b> ${t('Scan the pairing code on the table')}</h2>
      <p role="alert" class="trouble" .textContent=${t.of(this.trouble)}></p>
      <parlour-scanner
        @scan=${({ detail }: CustomEvent<string>) => this.answer(detail)}
      ></parlour-scanner>
      ${pasteForm(t('Or paste its code'), (text) => void this.answer(text))}
    </div>`;
  }

  static override styles = [
    base,
    controls,
    advice,
    pairingStyles,
    css`
      :host {
        display: block;
      }
      parlour-qr,
      parlour-scanner {
        justify-self: center;
        width: min(100%, 22em, 62vh);
      }
    `,
  ];
}

declare global {
  interface HTMLElementTagNameMap {
    'parlour-pair-hand': ParlourPairHand;
  }
}
