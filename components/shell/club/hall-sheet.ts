import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { hallOf } from '../../../src/room/model/club/hall.ts';
import { amended, type Amendment } from '../../../src/room/model/club/identity.ts';
import type { Hall } from '../../../src/room/protocol/club.ts';
import '../../kit/sheet.ts';
import { addedShelfOf } from '../added/added-shelf.ts';
import { storeOf } from '../host/stores.ts';
import type { Setup } from '../setup.ts';
import './hall.ts';
import { t } from './messages.ts';

/**
 * The hall of fame as the home page opens it, straight from this browser's storage.
 *
 * @element parlour-hall-sheet
 * @fires close
 */
@customElement('parlour-hall-sheet')
export class ParlourHallSheet extends LitElement {
  @property({ attribute: false }) setup!: Setup;
  @state() private hall?: Hall;
  @state() private unreadable = false;

  protected override firstUpdated(): void {
    this.read().catch(() => (this.unreadable = true));
  }

  private async read(): Promise<void> {
    const store = storeOf(this.setup);
    const [pages, people] = await Promise.all([store.hall(), store.people()]);
    this.hall = hallOf(
      pages,
      people,
      (await addedShelfOf(this.setup).refresh()).map(({ about }) => about),
    );
  }

  private readonly amend = async (amendment: Amendment): Promise<void> => {
    const store = storeOf(this.setup);
    await store.amend(amended(await store.people(), amendment));
    await this.read();
  };

  protected override render(): TemplateResult {
    const { hall, setup, amend } = this;
    return html`<parlour-sheet
      open
      centred
      heading=${t('Hall of fame')}
      @close=${() => this.dispatchEvent(new Event('close'))}
    >
      ${hall && html`<parlour-hall .hall=${hall} .games=${addedShelfOf(setup).games} .amend=${amend}></parlour-hall>`}
      <p role="alert" ?hidden=${!this.unreadable}>
        ${t('This browser won’t open its storage, where the hall of fame is kept.')}
      </p>
    </parlour-sheet>`;
  }

  static override styles = css`
    :host {
      display: contents;
      --sheet-width: 48em;
    }
  `;
}
