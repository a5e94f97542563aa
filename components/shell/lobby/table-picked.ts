import { consume } from '@lit/context';
import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { ChevronLeft, SlidersHorizontal } from 'lucide';
import { fit } from '../../kit/fit.ts';
import { arrow, icon } from '../../kit/icon.ts';
import { tongueOf } from '../../kit/page-language.ts';
import { base, controls } from '../../kit/styles.ts';
import { t } from '../messages.ts';
import { coverArt, coverStyles, facts, note } from './cover-art.ts';
import { shellStyles } from '../layout/styles.ts';
import { hostContext, type HostControls } from '../context/host-controls.ts';
import { RoomScreen } from '../context/room-screen.ts';
import { keepsakesLabel, opens } from '../menu/menu-page.ts';
import { optionInWords } from './option-choices.ts';
import './presets.ts';
import './start-buttons.ts';
import './teams.ts';
import './word-language.ts';
import { whoPlays } from './who-plays.ts';

/**
 * The game that is off the shelf, on the TV.
 *
 * @element parlour-table-picked
 */
@customElement('parlour-table-picked')
export class ParlourTablePicked extends RoomScreen {
  @consume({ context: hostContext }) host?: HostControls;

  protected override render(): TemplateResult {
    const game = this.games.current;
    const { pick } = this.view;
    if (!game || !pick) return html``;
    const options = Object.entries(game.about.options ?? {});
    const kept = options
      .filter(([key, { kind }]) => kind === 'kept' && pick.options[key] !== '')
      .map(([key, option]) =>
        optionInWords(option, pick.options[key], pick, this.games.ui?.keptTitle),
      );
    const crowd = whoPlays(this.view, game.about);
    const keepsakes = keepsakesLabel(this.games, this.host);
    return html`
      ${coverArt(this.games.coverOf(game))}
      <div class="about">
        <h2 ${fit()}>${game.about.title}</h2>
        ${game.about.teams && pick.lineup.length > 0 ? html`<parlour-teams></parlour-teams>` : html`<p lang=${crowd ? t.language : tongueOf(game).lang} dir="auto" ${fit()}>${crowd || game.about.blurb}</p>`}
        ${facts(game.about)}
        <div class="asides">
          <parlour-word-language></parlour-word-language>
          <p class="aside" ${fit()}>${note(game.about)} ${kept.join(' · ')}</p>
        </div>
      </div>
      <parlour-presets staged></parlour-presets>
      <parlour-start-buttons>
        <button class="button quiet" @click=${this.asks({ type: 'pick', game: null })}>
          ${arrow(ChevronLeft)} ${t('All games')}
        </button>
        <button class="button" ?hidden=${!options.length} @click=${opens('options')}>
          ${icon(SlidersHorizontal)} ${t('Options')}
        </button>
        ${keepsakes && html`<button class="button" @click=${opens('keepsakes')}>${keepsakes}</button>`}
      </parlour-start-buttons>
    `;
  }

  static override styles = [
    base,
    controls,
    shellStyles,
    coverStyles,
    css`
      :host {
        display: grid;
        grid-template: minmax(0, 1fr) auto auto / 310px minmax(0, 1fr);
        gap: 10px 36px;
        height: 466px;
        font-size: 26px;
      }
      .art {
        transform: rotate(-2deg);
        animation: pop 0.4s var(--spring);
      }
      .about {
        display: grid;
        grid-template-columns: 100%;
        align-content: start;
        gap: 8px;
      }
      h2 {
        font-size: 56px;
        white-space: nowrap;
      }
      .about > p {
        max-height: 74px;
        font-size: 30px;
        line-height: 1.2;
      }
      .asides {
        display: flex;
        align-items: center;
        gap: 20px;
        min-width: 0;
      }
      .asides > .aside {
        flex: 1 1 0;
        overflow: hidden;
        color: var(--gold);
        font-size: 26px;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      .facts {
        flex-wrap: nowrap;
        font-size: 24px;
      }
      parlour-presets {
        grid-column: 1 / -1;
      }
      parlour-start-buttons {
        grid-column: 1 / -1;
        text-align: end;
      }
      /* A second row would push the presets under the cover. */
      parlour-start-buttons::part(row) {
        flex-wrap: nowrap;
      }
    `,
  ];
}
