import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { msg } from '../../../src/engine/message.ts';
import { type LetInFault, letInByCode } from '../../../src/net/host-secret.ts';
import { HOST_CODE_DIGITS } from '../../../src/net/wire.ts';
import { base, controls } from '../../kit/styles.ts';
import { advice } from './advice.ts';
import { t } from './messages.ts';

const FAULTS: Record<LetInFault | 'length', string> = {
  length: msg('The host’s code has {count, number} digits.'),
  wrong: msg('That is not the host’s code. Check it, and try again.'),
  'too-many': msg('There have been too many tries. Wait a minute, then try again.'),
  'no-server': msg('Parlour isn’t answering. Is it still running?'),
};

/**
 * Asks for the host's code, which lets this screen in as one of the host's own.
 *
 * @element parlour-let-in
 * @fires let-in
 */
@customElement('parlour-let-in')
export class ParlourLetIn extends LitElement {
  @state() private fault?: keyof typeof FAULTS;
  @query('input') private field!: HTMLInputElement;
  private asking = false;

  private async submit(event: Event): Promise<void> {
    event.preventDefault();
    if (this.asking) return;
    const digits = this.field.value.normalize('NFKC').replace(/\D/g, '');
    this.asking = true;
    this.fault = digits.length === HOST_CODE_DIGITS ? await letInByCode(digits) : 'length';
    this.asking = false;
    if (!this.fault) this.dispatchEvent(new Event('let-in'));
  }

  protected override render(): TemplateResult {
    return html`<form class="stack" @submit=${this.submit}>
      <p><label for="code">${t('Host’s code')}</label></p>
      <p id="where" class="soft">${t('It is in the window where Parlour was started.')}</p>
      <div class="row">
        <input
          id="code"
          class="field"
          dir="ltr"
          inputmode="numeric"
          autocomplete="off"
          enterkeyhint="go"
          aria-describedby="where fault"
          aria-invalid=${!!this.fault}
        />
        <button class="button primary">${t('Let this screen in')}</button>
      </div>
      <p id="fault" class="trouble" role="alert">
        ${this.fault && t.of(FAULTS[this.fault], { count: HOST_CODE_DIGITS })}
      </p>
    </form>`;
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
      form.stack {
        gap: 0.3em;
      }
      label {
        font-weight: 600;
      }
      .field {
        flex: 1 1 8em;
        width: 8em;
        font-size: max(16px, 1em);
        letter-spacing: 0.15em;
      }
      .button {
        flex: auto;
      }
    `,
  ];
}
