import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Crown, LayoutGrid, Play, RotateCcw, Swords, Users, type IconNode } from 'lucide';
import type { Command } from '../../../src/room/protocol/commands.ts';
import { icon } from '../../kit/icon.ts';
import { base, controls } from '../../kit/styles.ts';
import { RoomScreen } from '../context/room-screen.ts';
import { opens, type MenuPage } from '../menu/menu-page.ts';
import { t } from '../messages.ts';

type Choice = [label: string, picture: IconNode, deed: Command | MenuPage];

/**
 * The ways on from a result.
 *
 * @element parlour-next-buttons
 */
@customElement('parlour-next-buttons')
export class ParlourNextButtons extends RoomScreen {
  private get choices(): Choice[] {
    const { knockout, people, match } = this.view;
    const { seats = [], result } = this.room.stage ?? {};
    if (knockout && !knockout.champion) {
      const alone = result?.winners.length === 1 ? t('Next bout') : t('Play it off');
      const label = (match?.bouts.length ?? 0) > 1 ? t('Next round') : alone;
      return [
        [label, Swords, { type: 'again' }],
        [t('Another game'), LayoutGrid, 'leave-knockout'],
      ];
    }

    const choices: Choice[] = [[t('Play again'), RotateCcw, { type: 'again' }]];
    const most = this.games.current?.about.maxPlayers ?? 0;
    const waiting = people.some(
      ({ seat, presence, bot }) => presence === 'online' && !bot && !seats.includes(seat),
    );
    if (waiting && !knockout && seats.length >= most) {
      const stays = most === 2 && result?.winners.length === 1;
      // Those who are waiting have been promised a turn, so the first choice gives them one.
      choices.unshift(
        stays
          ? [t('Winner stays on'), Crown, { type: 'again', who: 'winner-stays' }]
          : [t('Next players'), Users, { type: 'again', who: 'next-up' }],
      );
    }
    const game = this.view.evening?.next;
    if (game)
      choices.unshift([
        t('Next: {game}', { game: this.games.titleOf(game) }),
        Play,
        { type: 'pick', game },
      ]);
    return [...choices, [t('Another game'), LayoutGrid, { type: 'lobby' }]];
  }

  protected override render(): TemplateResult {
    const { choices } = this;
    // The TV's bar has one line, and a game's title takes up much of it.
    const worded = this.room.me || !this.view.evening?.next ? choices.length : 2;
    return html`${choices.map(
      ([label, picture, deed], at) =>
        html`<button
          class="button ${at ? '' : 'primary'} ${at < worded ? '' : 'round'}"
          title=${at < worded ? nothing : label}
          @click=${typeof deed === 'string' ? opens(deed) : this.asks(deed)}
        >
          ${icon(picture)} <span class=${at < worded ? '' : 'visually-hidden'}>${label}</span>
        </button>`,
    )}`;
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
      .button:not(.round) {
        flex: 1 1 auto;
        padding-inline: 0.7em;
      }
    `,
  ];
}
