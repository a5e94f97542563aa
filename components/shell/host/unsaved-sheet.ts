import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import '../../kit/sheet.ts';
import { base, controls } from '../../kit/styles.ts';
import type { HostControls } from '../context/host-controls.ts';
import { shellStyles } from '../layout/styles.ts';
import { saveNight, type Saving } from '../menu/save-night.ts';
import type { ShelvedGame } from '../shelved-game.ts';
import { t } from './messages.ts';

/**
 * Asks before play that storage would not take is dropped, and offers to save it to a file.
 *
 * @element parlour-unsaved-sheet
 * @fires drop - The night may be closed.
 * @fires close - It may not.
 */
@customElement('parlour-unsaved-sheet')
export class ParlourUnsavedSheet extends LitElement {
  @property({ attribute: false }) room!: HostControls;
  @property({ attribute: false }) games: readonly ShelvedGame[] = [];
  @state() private saving?: Saving;

  private fires(type: 'drop' | 'close'): () => void {
    return () => this.dispatchEvent(new Event(type));
  }

  private async save(): Promise<void> {
    this.saving = await saveNight(this.room, this.games);
  }

  protected override render(): TemplateResult {
    const { saved = false, remark = '' } = this.saving ?? {};
    return html`<parlour-sheet
      open
      centred
      heading=${t('This night isn’t saved')}
      @close=${this.fires('close')}
    >
      <div class="stack">
        <p>
          ${t('This browser couldn’t store the latest play. Save the night to a file to keep it.')}
        </p>
        <p role="status" class="plate" ?hidden=${!this.saving}>
          ${saved ? t('The file is in your downloads. Open it from the home page.') : ''} ${remark}
        </p>
        <button class="button ${saved ? '' : 'primary'}" @click=${this.save}>
          ${t('Save to a file')}
        </button>
        <button class="button ${saved ? 'primary' : 'danger'}" @click=${this.fires('drop')}>
          ${saved ? t('Close the night') : t('Close without saving')}
        </button>
        <button class="button quiet" @click=${this.fires('close')}>${t('Not yet')}</button>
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
        /* Over the menu, and any other sheet that was open. */
        z-index: 65;
        --sheet-width: 24em;
      }
    `,
  ];
}
