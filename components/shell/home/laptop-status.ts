import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Laptop as LaptopIcon } from 'lucide';
import { messagesArrived } from '../../../src/language/catalogue.ts';
import { SERVER_MARK } from '../../../src/net/wire.ts';
import { icon } from '../../kit/icon.ts';
import { base, controls } from '../../kit/styles.ts';
import { explain } from '../faults/explain.ts';
import { laptopOf } from '../host/laptop.ts';
import { shellStyles } from '../layout/styles.ts';
import type { Setup } from '../setup.ts';
import { t } from './messages.ts';

/**
 * Says whether the laptop keeps a copy of what this screen saves, and offers that it should.
 *
 * @element parlour-laptop-status
 * @fires received - Something has come back from the copy.
 */
@customElement('parlour-laptop-status')
export class ParlourLaptopStatus extends LitElement {
  @property({ attribute: false }) setup!: Setup;
  @state() private asking = false;
  private listening?: AbortController;

  override connectedCallback(): void {
    super.connectedCallback();
    const laptop = laptopOf(this.setup);
    const { signal } = (this.listening = new AbortController());
    const passOn = (): void => void this.dispatchEvent(new Event('received'));
    laptop.addEventListener('change', () => this.requestUpdate(), { signal });
    laptop.addEventListener('received', passOn, { signal });
    void laptop.catchUp({ nights: true });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.listening?.abort();
  }

  private async ask(): Promise<void> {
    await import('../connect/let-in.ts');
    await messagesArrived();
    this.asking = true;
  }

  protected override render(): TemplateResult | string {
    const { outcome, trouble } = laptopOf(this.setup).last;
    if (trouble) return html`<p role="alert" class="plate">${explain(trouble)}</p>`;
    if (outcome === 'done') {
      return html`<p class="soft">
        ${icon(LaptopIcon)} ${t('The laptop keeps a copy of all this.')}
      </p>`;
    }
    if (outcome !== 'not-let-in' || !document.querySelector(`meta[name="${SERVER_MARK}"]`))
      return '';
    if (!this.asking) {
      return html`<button class="button quiet" @click=${this.ask}>
        ${icon(LaptopIcon)} ${t('Use the laptop’s saved nights')}
      </button>`;
    }
    return html`<div class="plate stack">
      <p>
        ${t('A browser may forget what it has saved. Once this screen is let in, it gets the laptop’s nights and worlds, and the laptop keeps a copy of its own.')}
      </p>
      <parlour-let-in></parlour-let-in>
    </div>`;
  }

  static override styles = [
    base,
    controls,
    shellStyles,
    css`
      :host {
        display: grid;
        justify-items: center;
        text-align: center;
      }
      [role='alert'] {
        color: var(--bad);
        overflow-wrap: anywhere;
      }
    `,
  ];
}
