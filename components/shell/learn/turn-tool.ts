import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Lightbulb } from 'lucide';
import type { Client } from '../../../src/room/client/client.ts';
import { sends } from '../../kit/action-button.ts';
import { fit } from '../../kit/fit.ts';
import { icon } from '../../kit/icon.ts';
import { base } from '../../kit/styles.ts';
import { RoomScreen } from '../context/room-screen.ts';
import { t } from '../messages.ts';
import { tutorOf } from './tutor.ts';
import { isNext, maySuggest } from './turns.ts';

/**
 * A place in a phone's bar: _Suggest a move_ on the player's turn, and "You’re next" just before.
 *
 * @element parlour-turn-tool
 */
@customElement('parlour-turn-tool')
export class ParlourTurnTool extends RoomScreen {
  @property({ attribute: false }) client!: Client;

  protected override render(): TemplateResult {
    const { client } = this;
    const { ui } = this.games;
    const offered = !this.view.settings.noSuggestions && maySuggest(ui, client);
    // Translators: a badge with room for two lines of about seven letters.
    const next = t('You’re next');
    // Translators: under a light bulb, with room for about eight letters. It suggests a move.
    const suggest = t('Suggest');
    return html`
      <p role="status">${isNext(ui, client) ? html`<b ${fit()}>${next}</b>` : ''}</p>
      <button
        aria-label=${t('Suggest a move')}
        ?hidden=${!offered}
        ${sends(client as { busy: boolean }, () => tutorOf(this.room).suggest(client))}
      >
        ${icon(Lightbulb)} <span ${fit()}>${suggest}</span>
      </button>
    `;
  }

  static override styles = [
    base,
    css`
      :host {
        display: flex;
        flex: none;
        align-items: center;
      }
      b {
        display: block;
        width: 54px;
        max-height: 44px;
        padding: 4px 0;
        border-radius: 10px;
        background: var(--gold);
        color: var(--ink);
        font-size: 14px;
        line-height: 1.05;
        text-align: center;
        animation: pop 0.3s var(--spring);
      }
      button {
        display: grid;
        place-content: center;
        justify-items: center;
        min-width: 54px;
        height: 44px;
        border-radius: 12px;
        color: var(--gold);
        font-size: 13px;
        font-weight: 550;
        line-height: 1.1;
      }
      span {
        max-width: 64px;
        white-space: nowrap;
      }
      button:active {
        background: var(--line);
      }
      [aria-disabled='true'] {
        opacity: 0.45;
      }
      parlour-icon {
        font-size: 18px;
      }
    `,
  ];
}
