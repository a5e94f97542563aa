import { html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { until } from 'lit/directives/until.js';
import { base } from '../kit/styles.ts';
import { labStyles } from './styles.ts';

/**
 * A fold with JSON in it, which is worked out only while it is open.
 *
 * @element parlour-lab-inspector
 * @attr {string} label
 * @attr {boolean} lines - The value is a list, shown an item a line with the latest first.
 */
@customElement('parlour-lab-inspector')
export class ParlourLabInspector extends LitElement {
  @property() label = '';
  @property({ type: Boolean }) lines = false;
  @property({ attribute: false }) read: () => unknown = () => null;
  @state() private open = false;
  private shown = '';

  private async text(): Promise<string> {
    const value = await this.read();
    return (this.shown =
      this.lines && Array.isArray(value)
        ? value
            .map((item) => JSON.stringify(item))
            .reverse()
            .join('\n')
        : JSON.stringify(value ?? null, null, 2));
  }

  protected override render(): TemplateResult {
    const text = this.open ? until(this.text(), this.shown) : '';
    return html`<details
      @toggle=${({ target }: Event) => (this.open = (target as HTMLDetailsElement).open)}
    >
      <summary>${this.label}</summary>
      <pre tabindex="0">${text}</pre>
    </details>`;
  }

  static override styles = [base, labStyles];
}
