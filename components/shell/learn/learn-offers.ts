import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Clapperboard, MessageCircleMore } from 'lucide';
import { icon } from '../../kit/icon.ts';
import { base, controls } from '../../kit/styles.ts';
import { RoomScreen } from '../context/room-screen.ts';
import { shellStyles } from '../layout/styles.ts';
import { t } from '../messages.ts';
import { loadWorkedTurn } from './load-worked-turn.ts';
import { tutorOf } from './tutor.ts';

/**
 * What a newcomer is given unasked, for anybody who asks: the worked turn, and coaching.
 *
 * @element parlour-learn-offers
 * @attr {boolean} open - The worked turn is showing.
 * @fires menu - With a null `detail`, once coaching has been asked for.
 */
@customElement('parlour-learn-offers')
export class ParlourLearnOffers extends RoomScreen {
  @property({ type: Boolean }) open = false;

  private coach(): void {
    tutorOf(this.room).coach(true);
    this.dispatchEvent(new CustomEvent('menu', { detail: null, bubbles: true, composed: true }));
  }

  protected override render(): TemplateResult {
    const { me, stage } = this.room;
    if (!this.games.ui?.lesson) return html``;
    const playing = this.view.phase === 'playing' && !!me && !!stage?.seats.includes(me.seat);
    return html`
      <div class="row">
        <button class="button" aria-expanded=${this.open} @click=${() => (this.open = !this.open)}>
          ${icon(Clapperboard)} ${t('Show me a turn')}
        </button>
        <button class="button" ?hidden=${!playing} @click=${this.coach}>
          ${icon(MessageCircleMore)} ${t('Coach me')}
        </button>
      </div>
      ${this.open && this.loader.loaded(loadWorkedTurn) ? html`<parlour-worked-turn></parlour-worked-turn>` : ''}
    `;
  }

  static override styles = [
    base,
    controls,
    shellStyles,
    css`
      :host {
        display: contents;
      }
      parlour-worked-turn {
        min-height: 25em;
      }
    `,
  ];
}
