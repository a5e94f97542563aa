import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Delete, Minus, Plus } from 'lucide';
import { centsOf, stepPrice, withKey } from '../../../src/games/pen-pitch/prices.ts';
import { arrangement } from '../../kit/arrangement.ts';
import { icon } from '../../kit/icon.ts';
import '../../kit/sheet.ts';
import { base, controls } from '../../kit/styles.ts';
import { t } from './messages.ts';
import { dollars } from './money.ts';
import { tagStyle } from './tag.ts';

/** With as many decimals as have been keyed, and a bare point for none yet. */
function asKeyed(keyed: string): string {
  const decimals = keyed.split('.')[1];
  if (decimals === '') return dollars(centsOf(keyed), 1).replace(/0(?=\D*$)/, '');
  return dollars(centsOf(keyed), decimals?.length ?? 0);
}

/**
 * The seller's price tag, between a cheaper and a dearer. Tapping it opens keys for dollars and cents.
 *
 * @element pen-pitch-price
 * @attr {number} cents
 */
@customElement('pen-pitch-price')
export class PriceDial extends LitElement {
  @property({ type: Number }) cents = 1;
  @property({ attribute: false }) setPrice!: (cents: number) => Promise<unknown>;
  /** The price that is on its way to the table, so that quick taps add up however slow the link. */
  @state() private asked: { cents: number } | null = null;
  /** What has been keyed in, or null while the keys are put away. */
  @state() private keyed: string | null = null;

  private get shown(): number {
    return this.asked?.cents ?? this.cents;
  }

  private async ask(cents: number): Promise<void> {
    this.keyed = null;
    if (cents === this.shown) return;
    const asked = (this.asked = { cents });
    await this.setPrice(cents);
    if (this.asked === asked) this.asked = null;
  }

  protected override render(): TemplateResult {
    const step = (way: 'up' | 'down', label: string): TemplateResult =>
      html`<button
        class="button round"
        aria-label=${label}
        aria-disabled=${stepPrice(this.shown, way) === this.shown}
        @click=${() => this.ask(stepPrice(this.shown, way))}
      >
        ${icon(way === 'up' ? Plus : Minus)}
      </button>`;
    const price = dollars(this.shown);
    return html`<div class="dial between" dir="ltr">
        ${step('down', t('Cheaper'))}
        <button
          aria-label=${t('{price}: name your price', { price })}
          @click=${() => (this.keyed = '')}
        >
          <span class="tag ${price.length > 7 ? 'long' : ''}">${price}</span>
        </button>
        ${step('up', t('Dearer'))}
      </div>
      <parlour-sheet
        heading=${this.keyed ? asKeyed(this.keyed) : t('Name your price')}
        ?open=${this.keyed !== null}
        @close=${() => (this.keyed = null)}
      >
        ${this.keyed === null ? nothing : this.keys(this.keyed)}
      </parlour-sheet>`;
  }

  private keys(keyed: string): TemplateResult {
    const cents = centsOf(keyed);
    return html`<div class="keys" dir="ltr">
        ${[...'123456789.0', '00'].map(
          (key) =>
            html`<button
              class="button"
              aria-label=${key === '.' ? t.as('a decimal point', 'Point') : key}
              @click=${() => (this.keyed = withKey(this.keyed ?? '', key))}
            >
              ${key === '.' ? t.number(1.5).charAt(1) : key}
            </button>`,
        )}
      </div>
      <div slot="footer" class="row">
        <button class="button primary grow" @click=${() => this.ask(cents || 1)}>
          ${cents ? t('Set the price') : t('Drop it to one cent')}
        </button>
        <button
          class="button"
          aria-label=${t('Delete')}
          @click=${() => (this.keyed = keyed.slice(0, -1))}
        >
          ${icon(Delete)}
        </button>
      </div>`;
  }

  static override styles = [
    base,
    controls,
    arrangement,
    tagStyle,
    css`
      .dial button {
        min-height: 48px;
        min-width: 48px;
      }
      .tag {
        font-size: calc(32 * var(--unit, 1px));
      }
      .tag.long {
        font-size: calc(16 * var(--unit, 1px));
      }
      .keys {
        display: grid;
        grid-template-columns: repeat(3, 1fr);
        gap: 6px;
        font-size: 1.2em;
      }
    `,
  ];
}

declare global {
  interface HTMLElementTagNameMap {
    'pen-pitch-price': PriceDial;
  }
}
