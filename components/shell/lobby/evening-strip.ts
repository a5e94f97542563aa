import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { ListMusic, Play } from 'lucide';
import { icon } from '../../kit/icon.ts';
import { base, controls } from '../../kit/styles.ts';
import { RoomScreen } from '../context/room-screen.ts';
import { opens } from '../menu/menu-page.ts';
import { t } from '../messages.ts';

/**
 * For whoever is in charge: the way to plan the evening, and to the plan's next game.
 *
 * @element parlour-evening-strip
 */
@customElement('parlour-evening-strip')
export class ParlourEveningStrip extends RoomScreen {
  protected override render(): TemplateResult {
    const game = this.view.evening?.next;
    if (!this.room.inCharge || this.games.all.length < 2) return html``;
    return html`
      ${game ? html`<button class="button primary" @click=${this.asks({ type: 'pick', game })}>${icon(Play)} ${t('Next: {game}', { game: this.games.titleOf(game) })}</button>` : ''}
      <button class="button" @click=${opens('evening')}>
        ${icon(ListMusic)} ${game ? t('The plan') : t('Plan the evening')}
      </button>
    `;
  }

  static override styles = [
    base,
    controls,
    css`
      :host {
        display: flex;
        flex-wrap: wrap;
        gap: 0.5em;
      }
      .button {
        flex: 1 1 auto;
        padding-inline: 0.7em;
      }
    `,
  ];
}
