import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { BoutView, Knockout, MatchView } from '../../../src/room/protocol/views.ts';
import '../../kit/seat.ts';
import { base } from '../../kit/styles.ts';
import '../../kit/timer.ts';
import { RoomScreen } from '../context/room-screen.ts';
import '../match/board.ts';
import { peakOf } from '../match/peak.ts';
import { t } from '../messages.ts';
import { stillIn, winnerOf } from './rounds.ts';
import { roundStyles } from './round-styles.ts';
import { TREE, tree } from './tree.ts';

/** How many bouts there is room for under the board. */
const UNDER_THE_BOARD = 12;

/**
 * The TV while a knockout's bouts are played at once: the bracket, and beside it the draw, then
 * the tensest bout, then who is through.
 *
 * @element parlour-round
 */
@customElement('parlour-round')
export class ParlourRound extends RoomScreen {
  private bouts(knockout: Knockout, match: MatchView, bouts: BoutView[]): TemplateResult {
    const { phase } = this.view;
    const size =
      bouts.length > 26 ? 'most' : bouts.length > 14 ? 'many' : bouts.length > 5 ? 'some' : 'few';
    return html`<ol class="bouts ${phase === 'playing' ? 'under' : size}">
      ${bouts.map(({ number, lineup, over }) => {
        const winner = winnerOf(knockout, lineup);
        return html`<li class=${phase === 'playing' && number === match.number ? 'on' : ''}>
          ${lineup.map((seat, side) => {
            const player = this.room.person(seat);
            const fate = winner === null ? '' : winner === seat ? 'won' : 'lost';
            const ready = phase === 'intro' && (player.bot || match.ready.includes(seat));
            return html`${side ? html`<i>${over && !winner ? '=' : t.as('versus, in a letter or two', 'v')}</i>` : ''}
              <div class=${fate}>
                <parlour-seat .player=${player} ?ready=${ready}></parlour-seat>
                <span class="visually-hidden"
                  >${fate && (fate === 'won' ? t.as('after a name', 'won') : t.as('after a name', 'lost'))}</span
                >
              </div>`;
          })}
        </li>`;
      })}
    </ol>`;
  }

  private draw(knockout: Knockout, match: MatchView): TemplateResult {
    const learning = match.lineup.some((seat) => match.newcomers.includes(seat));
    const timer = html`<parlour-timer .remaining=${match.introMs}></parlour-timer>`;
    return html`<div class="sheet">
      <h2>
        <span
          >${t('{count, plural, one {# bout} other {# bouts}} at once', { count: match.bouts.length })}</span
        >
        ${match.missing.length || learning ? '' : keyed(match.number, timer)}
      </h2>
      ${this.bouts(knockout, match, match.bouts)}
      <p>${t('Find your rival, sit together, and tap “I’m ready”. You play on your phones.')}</p>
    </div>`;
  }

  private play(knockout: Knockout, match: MatchView): TemplateResult {
    const rank = ({ number, over }: BoutView): number =>
      number === match.number ? 0 : over ? 2 : 1;
    const shown = [...match.bouts]
      .sort((a, b) => rank(a) - rank(b))
      .slice(0, UNDER_THE_BOARD)
      .sort((a, b) => a.number - b.number);
    const peak = peakOf(this.games.ui, this.room.stage);
    return html`${keyed(match.number, html`<parlour-board class=${peak ? 'peak' : ''}></parlour-board>`)}
    ${this.bouts(knockout, match, shown)}`;
  }

  private results(knockout: Knockout, match: MatchView): TemplateResult {
    const level = match.bouts.some(({ lineup }) => !winnerOf(knockout, lineup));
    return html`<div class="sheet">
      <div role="alert">
        <h2>
          <span>${t('{count, number} are still in!', { count: stillIn(knockout).length })}</span>
        </h2>
      </div>
      ${this.bouts(knockout, match, match.bouts)}
      <p>${level ? t('A bout with no winner is played again in the next round.') : ''}</p>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { knockout, match, phase } = this.view;
    if (!knockout || !match) return html``;
    const playing = phase === 'playing';
    const going = match.bouts.filter(({ over }) => !over).length;
    const pair = (playing && this.room.stage ? match : match.bouts[0])?.lineup ?? [];
    const main = playing ? this.play : phase === 'intro' ? this.draw : this.results;
    return html`${main.call(this, knockout, match)}
      <aside class=${phase}>
        <h3>
          ${playing ? t('{going, plural, one {# bout} other {# bouts}} to go', { going }) : t('The bracket')}
        </h3>
        <svg viewBox="0 0 ${TREE.width} ${TREE.height}" aria-hidden="true">
          ${tree(knockout, pair, (seat) => this.room.person(seat))}
        </svg>
      </aside>`;
  }

  static override styles = [base, roundStyles];
}
