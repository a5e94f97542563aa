import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Minus, Plus, type IconNode } from 'lucide';
import { icon } from './icon.ts';
import { t } from './messages.ts';
import { base, controls } from './styles.ts';

/**
 * A number between a minus and a plus. Its owner keeps the value.
 *
 * @element parlour-stepper
 * @attr {number} value
 * @attr {number} min
 * @attr {number} max
 * @attr {number} step
 * @attr {string} label - What is counted, for a screen reader.
 * @slot - Draws the value as things, in place of the numeral.
 * @fires change - `detail` is the value asked for.
 * @example
 * <parlour-stepper
 *   label="Bid"
 *   min="1"
 *   max="9"
 *   .value=${this.bid}
 *   @change=${({ detail }) => (this.bid = detail)}
 * ></parlour-stepper>
 */
@customElement('parlour-stepper')
export class ParlourStepper extends LitElement {
  @property({ type: Number }) value = 0;
  @property({ type: Number }) min = 0;
  @property({ type: Number }) max = Infinity;
  @property({ type: Number }) step = 1;
  @property() label = '';

  private nudge(name: string, picture: IconNode, by: number): TemplateResult {
    const detail = Math.min(this.max, Math.max(this.min, this.value + by));
    const stuck = detail === this.value;
    // Not `disabled`, which would drop the keyboard's focus at either end.
    return html`<button
      class="button round"
      aria-label=${name}
      aria-disabled=${stuck}
      data-repeats
      @click=${() => stuck || this.dispatchEvent(new CustomEvent('change', { detail }))}
    >
      ${icon(picture)}
    </button>`;
  }

  protected override render(): TemplateResult {
    const { label } = this;
    // Translators: a minus button, read aloud. {label} names what is counted ("Bid", "sticks") and cannot be inflected: "Less: {label}" will do.
    const fewer = t('Fewer {label}', { label });
    // Translators: a plus button, as for "Fewer {label}".
    const more = t('More {label}', { label });
    return html`
      ${this.nudge(fewer, Minus, -this.step)}
      <output aria-label=${this.label}><slot>${this.value}</slot></output>
      ${this.nudge(more, Plus, this.step)}
    `;
  }

  static override styles = [
    base,
    controls,
    css`
      :host {
        display: inline-flex;
        align-items: center;
        gap: 0.4em;
      }
      output {
        flex: 1;
        min-width: 1.7em;
        font-size: 1.5em;
        font-weight: 650;
        text-align: center;
      }
    `,
  ];
}

declare global {
  interface HTMLElementTagNameMap {
    'parlour-stepper': ParlourStepper;
  }
}
