import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { base, controls } from '../../kit/styles.ts';
import { explain } from '../faults/explain.ts';
import type { Laptop } from './laptop.ts';
import { t } from './messages.ts';

/** Nobody may be near the TV to dismiss it, and the home page goes on saying it. */
const SHOWN_MS = 20_000;

const told = new Set<string>();

/**
 * Says once, during a party, that something is wrong with the laptop's copy.
 *
 * @element parlour-laptop-trouble
 */
@customElement('parlour-laptop-trouble')
export class ParlourLaptopTrouble extends LitElement {
  @property({ attribute: false }) laptop!: Laptop;
  @state() private trouble?: Laptop['last']['trouble'];
  private timer?: number;

  private readonly tell = (): void => {
    const { trouble } = this.laptop.last;
    if (!trouble || told.has(JSON.stringify(trouble))) return;
    told.add(JSON.stringify((this.trouble = trouble)));
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => (this.trouble = undefined), SHOWN_MS);
  };

  override connectedCallback(): void {
    super.connectedCallback();
    this.laptop.addEventListener('change', this.tell);
    this.tell();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.laptop.removeEventListener('change', this.tell);
  }

  protected override render(): TemplateResult {
    const note = html`<p>
      <span>${this.trouble && explain(this.trouble)}</span>
      <button class="button" @click=${() => (this.trouble = undefined)}>${t('Play on')}</button>
    </p>`;
    return html`<div role="alert">${this.trouble && note}</div>`;
  }

  static override styles = [
    base,
    controls,
    css`
      p {
        position: absolute;
        z-index: 6;
        inset: 5% 5% auto;
        display: flex;
        align-items: center;
        gap: 1em;
        padding: 0.5em 1em;
        border-radius: 0.8em;
        background: var(--paper);
        box-shadow: var(--shadow);
        color: var(--ink);
      }
      span {
        flex: 1;
        overflow-wrap: anywhere;
      }
    `,
  ];
}
