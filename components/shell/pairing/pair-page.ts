import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { X } from 'lucide';
import type { Pairing } from '../../../src/net/pairing/reply.ts';
import { icon } from '../../kit/icon.ts';
import { base, controls } from '../../kit/styles.ts';
import { shellStyles } from '../layout/styles.ts';
import { fragmentOf, type Route, routeOf } from '../route.ts';
import { stayAwake } from '../awake/stay-awake.ts';
import './pair-hand.ts';
import { pairings } from './pairings.ts';
import { t } from './messages.ts';

/**
 * Pairs this phone, then takes it to the table's join page.
 *
 * @element parlour-pair-page
 */
@customElement('parlour-pair-page')
export class ParlourPairPage extends LitElement {
  @property({ attribute: false }) route!: Extract<Route, { page: 'pair' }>;
  private letSleep?: () => void;

  override connectedCallback(): void {
    super.connectedCallback();
    this.letSleep = stayAwake();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.letSleep?.();
  }

  private enter({ detail: { invitation, dial } }: CustomEvent<Pairing>): void {
    const route = routeOf(invitation);
    if (route.page !== 'join') return;
    pairings.set(route.code, dial);
    location.replace(fragmentOf(route));
  }

  protected override render(): TemplateResult {
    const { code, offer } = this.route;
    return html`<div class="lit">
      <div class="page">
        <header>
          <h1>${t('Pair by QR')}</h1>
          <a class="button quiet round" aria-label=${t('Close')} href="#${code ?? ''}"
            >${icon(X)}</a
          >
        </header>
        <parlour-pair-hand
          code=${code ?? ''}
          offer=${offer ?? ''}
          @paired=${this.enter}
        ></parlour-pair-hand>
      </div>
    </div>`;
  }

  static override styles = [
    base,
    controls,
    shellStyles,
    css`
      :host,
      .lit {
        display: grid;
        grid-template-columns: 100%;
        overflow: auto;
      }
      .page {
        width: min(100%, 24em);
        margin: auto;
        padding: 0.75em;
      }
      header {
        display: flex;
        align-items: center;
        justify-content: space-between;
        margin-bottom: 0.5em;
      }
      h1 {
        font-size: 1.6em;
      }
    `,
  ];
}
