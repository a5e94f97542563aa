import { html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { msg } from '../../../src/engine/message.ts';
import { base } from '../../kit/styles.ts';
import { explain } from '../faults/explain.ts';
import { shellStyles } from '../layout/styles.ts';
import type { Asking } from './asking.ts';
import { refusalSentence } from './refusals.ts';
import { markOf, successionStyles, tally } from './styles.ts';
import { t } from './messages.ts';

const TAKEN = msg('Another screen is asking for this night, or has it already.');

const TROUBLES: Partial<Record<Asking['status'], string>> = {
  taken: TAKEN,
  replaced: TAKEN,
  'no-server': msg('The server isn’t answering. Still trying.'),
  full: msg('The server has all the rooms that it takes. Still trying.'),
  'not-let-in': msg('The server takes no more rooms from outside. Still trying.'),
};

/**
 * How this screen's asking for a night is going.
 *
 * @element parlour-asking
 * @slot - What people have to do.
 */
@customElement('parlour-asking')
export class ParlourAsking extends LitElement {
  @property({ attribute: false, hasChanged: () => true }) asking!: Asking;

  protected override render(): TemplateResult {
    const { asker, status } = this.asking;
    const trouble = asker.failure ? explain(asker.failure) : t.of(TROUBLES[status] ?? '');
    if (trouble) return html`<p class="stack trouble" role="alert">${trouble}</p>`;
    if (status === 'opening') return html`<p class="stack" role="status">${t('Connecting…')}</p>`;

    return html`<div class="stack">
      ${markOf(asker.mark)}
      <slot></slot>
      <p role="status"><b>${asker.need > 0 || asker.carried ? tally(asker) : ''}</b></p>
      ${asker.refused.map((one) => html`<p class="trouble">${refusalSentence(one)}</p>`)}
    </div>`;
  }

  static override styles = [base, shellStyles, successionStyles];
}
