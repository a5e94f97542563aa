import { consume } from '@lit/context';
import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Armchair, ChevronLeft } from 'lucide';
import type { Pick } from '../../../src/room/protocol/views.ts';
import { fit } from '../../kit/fit.ts';
import { arrow, icon } from '../../kit/icon.ts';
import { tongueOf } from '../../kit/page-language.ts';
import '../../kit/seat.ts';
import { base, controls } from '../../kit/styles.ts';
import { t } from '../messages.ts';
import { coverArt, coverStyles, facts, note } from './cover-art.ts';
import { pageStyles, shellStyles } from '../layout/styles.ts';
import { hostContext, type HostControls } from '../context/host-controls.ts';
import { RoomScreen } from '../context/room-screen.ts';
import { keepsakesLabel, opens } from '../menu/menu-page.ts';
import './options.ts';
import './presets.ts';
import './start-buttons.ts';
import './teams.ts';
import './word-language.ts';
import { whoPlays } from './who-plays.ts';

/**
 * The game that is off the shelf, on a phone. The captain sets it up and starts it.
 *
 * @element parlour-hand-picked
 */
@customElement('parlour-hand-picked')
export class ParlourHandPicked extends RoomScreen {
  @consume({ context: hostContext }) host?: HostControls;

  private guestFoot({ lineup }: Pick): TemplateResult {
    const { me } = this.room;
    const out = me?.sittingOut ?? false;
    const playing = me && lineup.includes(me.seat);
    return html`
      <p role="status">
        <b>${playing ? t('You’re playing.') : t('You’re in the audience for this one.')}</b>
        <span class="soft"
          >${this.room.ofCaptain((name) => t('{name} will start it.', { name }))}</span
        >
      </p>
      <button class="button" @click=${this.asks({ type: 'sit-out', out: !out })}>
        ${out ? t('Deal me in') : t('Sit this one out')}
      </button>
    `;
  }

  protected override render(): TemplateResult {
    const { inCharge } = this.room;
    const game = this.games.current;
    const { pick } = this.view;
    if (!game || !pick) return html``;
    const crowd = whoPlays(this.view, game.about);
    const keepsakes = keepsakesLabel(this.games, this.host);
    return html`
      <div class="row" ?hidden=${!inCharge}>
        <button class="button quiet" @click=${this.asks({ type: 'pick', game: null })}>
          ${arrow(ChevronLeft)} ${t('All games')}
        </button>
        <button class="button quiet" @click=${opens('people')}>
          ${icon(Armchair)} ${t('Seats')}
        </button>
      </div>
      <div class="box">
        ${coverArt(this.games.coverOf(game))}
        <h1 ${fit()}>${game.about.title}</h1>
      </div>
      <p lang=${tongueOf(game).lang} dir="auto">${game.about.blurb}</p>
      ${note(game.about)} ${game.about.teams && html`<parlour-teams></parlour-teams>`}
      <parlour-word-language></parlour-word-language>
      <parlour-presets></parlour-presets>
      ${facts(game.about)}
      <div class="row plate" role="group" aria-label=${t('Who is playing')}>
        ${pick.lineup.map((seat) => html`<parlour-seat .player=${this.room.person(seat)}></parlour-seat>`)}
      </div>
      <p class="soft" ?hidden=${!crowd}>${crowd}</p>
      ${inCharge ? html`<parlour-options></parlour-options>` : ''}
      ${keepsakes && html`<button class="button" @click=${opens('keepsakes')}>${keepsakes}</button>`}
      <div class="foot ${inCharge ? '' : 'row'}">
        ${inCharge && pick.preset === 'own' ? html`<parlour-presets brief aria-hidden="true"></parlour-presets>` : ''}
        ${inCharge ? html`<parlour-start-buttons></parlour-start-buttons>` : this.guestFoot(pick)}
      </div>
    `;
  }

  static override styles = [
    base,
    controls,
    shellStyles,
    pageStyles,
    coverStyles,
    css`
      .box {
        display: grid;
        grid-template-columns: min(48%, 14em) minmax(0, 1fr);
        align-items: center;
        gap: 0.8em;
      }
      h1 {
        font-size: 1.7em;
        overflow-wrap: normal;
      }
      .foot parlour-presets {
        margin: -0.3em 0 0.3em;
        font-size: 0.85em;
      }
      .foot p {
        flex: 3 1 15em;
      }
      .plate {
        gap: 0.4em 0.9em;
      }
    `,
  ];
}
