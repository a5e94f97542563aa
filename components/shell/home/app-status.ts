import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { CloudCheck, Download, RefreshCw } from 'lucide';
import { msg } from '../../../src/engine/message.ts';
import { installation } from '../../../src/pwa/installation.ts';
import { icon } from '../../kit/icon.ts';
import { base, controls } from '../../kit/styles.ts';
import { t } from './messages.ts';

/** iOS gives a Home Screen app storage of its own: it gets neither Safari's copy nor its nights. */
const HOME_SCREEN_HINT = msg(
  'To keep it, tap Share, then Add to Home Screen, and open it there once while online. Nights saved in Safari stay in Safari.',
);

/**
 * Offers a new version when one is waiting. It belongs only on screens between games.
 *
 * @element parlour-app-status
 * @attr {boolean} whole - Also says whether the app works offline yet, and how to install it.
 */
@customElement('parlour-app-status')
export class ParlourAppStatus extends LitElement {
  @property({ type: Boolean }) whole = false;
  private readonly redraw = (): void => this.requestUpdate();

  override connectedCallback(): void {
    super.connectedCallback();
    installation.addEventListener('change', this.redraw);
    void installation.lookForUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    installation.removeEventListener('change', this.redraw);
  }

  private offline(): TemplateResult | string {
    const { offline, installable } = installation;
    if (offline === 'unavailable') return '';
    if (offline === 'saving') return html`<p>${t('Saving the games on this device…')}</p>`;
    // Only Safari on an iPhone or iPad has this, and it has no install prompt to call up.
    const inSafari = (navigator as { standalone?: boolean }).standalone === false;
    return html`<p>
        ${icon(CloudCheck)} ${t('Works offline.')} ${inSafari ? t.of(HOME_SCREEN_HINT) : ''}
      </p>
      <button class="button quiet" ?hidden=${!installable} @click=${() => installation.install()}>
        ${icon(Download)} ${t('Install the app')}
      </button>`;
  }

  protected override render(): TemplateResult {
    const { update } = installation;
    return html`<div role="status">
      ${this.whole ? this.offline() : ''}
      <button class="button" ?hidden=${update === 'none'} @click=${() => installation.reload()}>
        ${icon(RefreshCw)} ${t('Update the app')}
      </button>
      <p ?hidden=${update !== 'blocked'}>
        ${t('Close the app’s other tabs first: one may be in a game.')}
      </p>
    </div>`;
  }

  static override styles = [
    base,
    controls,
    css`
      div {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        justify-content: center;
        gap: 0.4em 0.8em;
      }
      p {
        color: var(--text-soft);
      }
    `,
  ];
}
