import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import '../../kit/sheet.ts';
import { base, controls } from '../../kit/styles.ts';
import { leavePage } from '../back-button.ts';
import { t } from '../messages.ts';
import { shellStyles } from './styles.ts';

/**
 * Asks whether Back was meant to leave the party.
 *
 * @element parlour-leave-sheet
 * @slot - What leaving would do.
 * @fires close - It was not.
 */
@customElement('parlour-leave-sheet')
export class ParlourLeaveSheet extends LitElement {
  private stay(): void {
    this.dispatchEvent(new Event('close'));
  }

  private leave(): void {
    this.stay();
    leavePage();
  }

  protected override render(): TemplateResult {
    return html`<parlour-sheet open centred heading=${t('Leave the party?')} @close=${this.stay}>
      <div class="stack">
        <p><slot></slot></p>
        <button class="button primary" @click=${this.stay}>${t('Stay')}</button>
        <button class="button" @click=${this.leave}>${t('Leave')}</button>
      </div>
    </parlour-sheet>`;
  }

  static override styles = [
    base,
    controls,
    shellStyles,
    css`
      :host {
        display: contents;
      }
      parlour-sheet {
        /* Over a sheet that has no way to close. */
        z-index: 65;
        --sheet-width: 22em;
      }
    `,
  ];
}
