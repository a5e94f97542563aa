import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { fit } from '../../kit/fit.ts';
import { base, controls } from '../../kit/styles.ts';
import { setComfort } from '../comfort/comfort.ts';
import { t } from '../messages.ts';

/**
 * Asks somebody who has come from far away, or has a big window, whether they can see the TV.
 *
 * @element parlour-remote-offer
 */
@customElement('parlour-remote-offer')
export class ParlourRemoteOffer extends LitElement {
  protected override render(): TemplateResult {
    return html`<p ${fit()}>
        ${t.rich('<b>Can’t see the TV?</b> Have the board, the music and the host here.')}
      </p>
      <div>
        <button class="button primary" @click=${() => setComfort({ remote: true })}>
          ${t('Show it here')}
        </button>
        <button class="button" @click=${() => setComfort({ remote: false })}>
          ${t('I can see it')}
        </button>
      </div>`;
  }

  static override styles = [
    base,
    controls,
    css`
      :host {
        display: flex;
        flex-wrap: wrap;
        place-content: center;
        align-items: center;
        gap: 4px 20px;
        padding: 0 10px;
        background: var(--night);
        font-size: 16px;
        line-height: 1.15;
        text-align: center;
      }
      p {
        max-height: 40px;
      }
      div {
        display: flex;
        gap: 8px;
      }
    `,
  ];
}
