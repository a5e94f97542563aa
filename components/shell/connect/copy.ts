import { css, html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { Check, Copy } from 'lucide';
import { icon } from '../../kit/icon.ts';
import { base, controls } from '../../kit/styles.ts';
import { t } from './messages.ts';

/**
 * A line of text with a button that copies it.
 *
 * @element parlour-copy
 * @attr {string} value
 * @attr {string} label - What the text is, for a screen reader.
 */
@customElement('parlour-copy')
export class ParlourCopy extends LitElement {
  @property() value = '';
  @property() label = '';
  @state() private copied = false;
  @query('input') private input?: HTMLInputElement;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('value')) this.copied = false;
  }

  private async copy(): Promise<void> {
    this.input?.focus();
    this.input?.setSelectionRange(0, this.value.length);
    try {
      await navigator.clipboard.writeText(this.value);
      this.copied = true;
    } catch {
      // A plain-http page has no `navigator.clipboard`.
      this.copied = document.execCommand('copy');
    }
  }

  protected override render(): TemplateResult {
    return html`<input
        class="field"
        dir="ltr"
        readonly
        aria-label=${this.label}
        .value=${this.value}
      />
      <button class="button" aria-live="polite" ?disabled=${!this.value} @click=${this.copy}>
        ${icon(this.copied ? Check : Copy)} ${this.copied ? t('Copied') : t('Copy')}
      </button>`;
  }

  static override styles = [
    base,
    controls,
    css`
      :host {
        display: flex;
        gap: 0.4em;
      }
      .field {
        background: var(--shade);
        color: var(--text-soft);
        font-size: max(16px, 1em);
        text-overflow: ellipsis;
      }
      .button {
        flex: none;
      }
    `,
  ];
}

declare global {
  interface HTMLElementTagNameMap {
    'parlour-copy': ParlourCopy;
  }
}
