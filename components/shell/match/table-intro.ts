import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { Check } from 'lucide';
import type { Seat } from '../../../src/engine/circle.ts';
import type { MatchView } from '../../../src/room/protocol/views.ts';
import { icon } from '../../kit/icon.ts';
import '../../kit/seat.ts';
import { base } from '../../kit/styles.ts';
import '../../kit/timer.ts';
import '../knockout/round.ts';
import { workedTurnOf } from '../learn/lessons.ts';
import { loadWorkedTurn } from '../learn/load-worked-turn.ts';
import { coverArt, coverStyles } from '../lobby/cover-art.ts';
import { dressing, dressingStyles } from '../layout/dressing.ts';
import { t } from '../messages.ts';
import { howTo, howToStyles } from './how-to.ts';
import { shellStyles, tokenOf } from '../layout/styles.ts';
import { RoomScreen } from '../context/room-screen.ts';

const MOST_NAMES = 3;
/** In a larger line-up, only those who are still being waited for are drawn. */
const MOST_TOKENS = 16;

/**
 * How to play, on the TV, with who has read it: a worked turn if any player is new to the game.
 * A later bout of a knockout shows its two rivals.
 *
 * @element parlour-table-intro
 */
@customElement('parlour-table-intro')
export class ParlourTableIntro extends RoomScreen {
  private players({ lineup, ready, predictions }: MatchView, versus: boolean): TemplateResult {
    return html`<div
      class="players ${versus ? 'versus' : lineup.length > 8 ? 'many' : ''}"
      dir="ltr"
    >
      ${lineup.map((seat, at) => {
        const backers = Object.keys(predictions).filter((backer) => predictions[backer] === seat);
        const player = this.room.person(seat);
        return html`${at === 1 && lineup.length === 2 ? html`<b>${t.as('versus', 'vs')}</b>` : ''}
          <parlour-seat
            layout=${lineup.length === 2 && !versus ? 'row' : 'column'}
            .player=${player}
            ?ready=${player.bot || ready.includes(seat)}
          >
            <span class="backers"
              >${backers.slice(0, 8).map((backer) => tokenOf(this.room.person(backer)))}</span
            >
          </parlour-seat>`;
      })}
    </div>`;
  }

  private lesson(match: MatchView, learners: Seat[]): TemplateResult {
    const unready = learners.filter((seat) => !match.ready.includes(seat));
    const ask =
      unready.length > MOST_NAMES
        ? t('Got it? Tap “I’m ready” on your phone.')
        : t('Got it, {names}? Tap “I’m ready” on your phone.', {
            names: unready.map(this.room.nameOf),
          });
    this.loader.loaded(loadWorkedTurn);
    return html`<div class="lesson">
      <parlour-worked-turn staged></parlour-worked-turn>
      <div class="row centre">
        ${(match.lineup.length > MOST_TOKENS ? unready.slice(0, MOST_TOKENS) : match.lineup).map(
          (seat) => {
            const player = this.room.person(seat);
            const done = player.bot || match.ready.includes(seat);
            return html`<span class=${done ? 'done' : ''}>${tokenOf(player)}${icon(Check)}</span>`;
          },
        )}
        <p>${unready.length > 0 ? ask : t('Tap “I’m ready” on your phone.')}</p>
      </div>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { current: game, ui } = this.games;
    const { match, knockout, finished, people } = this.view;
    if (!match || !game) return html``;
    const versus = knockout !== null && finished.at(-1)?.game === match.game;
    const learners = match.lineup.filter((seat) => match.newcomers.includes(seat));
    if (learners.length > 0 && !versus && workedTurnOf(this) !== null)
      return this.lesson(match, learners);
    if (match.bouts.length > 1) return html`<parlour-round></parlour-round>`;
    const tipping = match.bouts[0]?.backing && people.length > match.lineup.length;
    const hint = tipping
      ? t('Not playing? Back a winner on your phone.')
      : t('Tap “I’m ready” on your phone.');
    const timer = html`<parlour-timer .remaining=${match.introMs}></parlour-timer>`;
    return html`
      ${dressing}
      <div class="top">
        <h2>${versus ? t('Next bout') : game.about.title}</h2>
        ${match.missing.length || learners.length ? '' : keyed(match.number, timer)}
      </div>
      ${versus ? '' : ui?.howTo ? howTo(ui) : coverArt(this.games.coverOf(game))}
      ${this.players(match, versus)}
      <p class="soft hint">${hint}</p>
    `;
  }

  static override styles = [
    base,
    shellStyles,
    dressingStyles,
    howToStyles,
    coverStyles,
    css`
      :host {
        position: absolute;
        inset: 0;
        display: flex;
        flex-direction: column;
        align-items: center;
        justify-content: space-between;
        padding: 70px 130px 22px;
        overflow: hidden;
      }
      :host > :not(.dressing, parlour-round) {
        position: relative;
      }
      .lesson {
        display: grid;
        grid-template: 774px 96px / 1728px;
        margin-top: -16px;
        font-size: 36px;
      }
      .lesson .row {
        flex-wrap: nowrap;
        gap: 10px;
      }
      .lesson span {
        position: relative;
        display: flex;
        flex: none;
      }
      .lesson parlour-icon {
        position: absolute;
        right: -8px;
        bottom: -8px;
        border-radius: 50%;
        background: var(--good);
        color: var(--ink);
        font-size: 26px;
        visibility: hidden;
      }
      .lesson .done parlour-icon {
        visibility: visible;
      }
      .lesson p {
        margin-inline-start: 20px;
        line-height: 1.1;
      }
      .top {
        display: flex;
        align-items: center;
        gap: 32px;
      }
      h2 {
        font-size: 76px;
      }
      .art {
        width: 640px;
      }
      .how-to {
        display: flex;
        gap: 44px;
      }
      .how-to li {
        grid-template: auto 1fr / 500px;
        text-align: center;
      }
      .how-to li:nth-child(odd) {
        transform: rotate(-1.2deg);
      }
      .how-to li:nth-child(even) {
        transform: rotate(1deg);
      }
      .how-to li > b {
        font-size: 44px;
      }
      .how-to p {
        max-height: 132px;
        padding: 4px 20px 18px;
        font-size: 30px;
      }
      .players {
        display: flex;
        align-items: center;
        justify-content: center;
        gap: 28px;
        width: 100%;
        font-size: 28px;
        --token-size: 72px;
      }
      .players parlour-seat {
        max-width: 480px;
      }
      .players:not(.versus) [layout='column'] {
        flex: 0 1 260px;
      }
      .many {
        gap: 10px;
        font-size: 24px;
      }
      .players b {
        color: var(--accent);
        font-size: 1.4em;
      }
      .backers {
        display: flex;
        font-size: 24px;
      }
      .versus {
        font-size: 64px;
        --token-size: 340px;
      }
      .players.versus parlour-seat {
        flex: 0 1 680px;
        max-width: none;
        animation: pop 0.5s var(--spring);
      }
      .versus .backers {
        justify-content: center;
        height: 80px;
        padding-top: 16px;
        font-size: 44px;
      }
      .hint {
        font-size: 26px;
      }
    `,
  ];
}
