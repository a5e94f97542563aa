import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Bot, Play, Trophy } from 'lucide';
import { icon } from '../../kit/icon.ts';
import { base, controls } from '../../kit/styles.ts';
import { shellStyles } from '../layout/styles.ts';
import { RoomScreen } from '../context/room-screen.ts';
import { opens } from '../menu/menu-page.ts';
import { t } from '../messages.ts';

/**
 * Starts the picked game, or says who is missing and offers a bot.
 *
 * @element parlour-start-buttons
 * @csspart row
 * @slot - More buttons, before these.
 */
@customElement('parlour-start-buttons')
export class ParlourStartButtons extends RoomScreen {
  protected override render(): TemplateResult {
    const { pick, people, failed, unfinished } = this.view;
    const about = this.games.current?.about;
    if (!pick || !about) return html``;
    const missing = about.minPlayers - pick.lineup.length;
    const bots = about.seatsBots !== false;
    const keen = people.filter(({ presence, sittingOut }) => presence === 'online' && !sittingOut);
    const kept = Object.hasOwn(unfinished, about.id);
    return html`
      <p role="status" ?hidden=${missing <= 0}>
        ${bots ? t('Needs {missing, plural, one {# more player} other {# more players}}.', { missing }) : t('Needs {missing, plural, one {# more player} other {# more players}}, and bots can’t talk.', { missing })}
      </p>
      <p role="alert" ?hidden=${failed !== about.id}>
        ${t('It couldn’t start. Try other options, or reload the table: nothing is lost.')}
      </p>
      <div class="row" part="row">
        <slot></slot>
        <button
          class="button ${missing > 0 ? 'primary' : ''}"
          ?hidden=${!bots || pick.lineup.length >= about.maxPlayers}
          @click=${this.asks({ type: 'add-bot' })}
        >
          ${icon(Bot)} ${t('Add a bot')}
        </button>
        <button
          class="button"
          ?hidden=${about.maxPlayers !== 2 || keen.length < 3}
          @click=${kept ? opens('new-knockout') : this.asks({ type: 'start', knockout: true })}
        >
          ${icon(Trophy)} ${t('Knockout')}
        </button>
        <button
          class="button primary go"
          ?disabled=${missing > 0}
          @click=${this.asks({ type: 'start' })}
        >
          ${icon(Play)} ${t('Start')}
        </button>
      </div>
    `;
  }

  static override styles = [
    base,
    controls,
    shellStyles,
    css`
      :host {
        display: grid;
        gap: 0.4em;
      }
      p {
        color: var(--gold);
        font-weight: 550;
      }
      .row {
        align-items: stretch;
      }
      .row > .button.go {
        flex-grow: 3;
        min-height: max(44px, 2.1em);
        font-size: 1.25em;
        --icon-fill: currentColor;
      }
    `,
  ];
}
