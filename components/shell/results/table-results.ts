import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { breadthOf } from '../../../src/language/breadth.ts';
import type { Result } from '../../../src/engine/result.ts';
import '../../kit/confetti.ts';
import { colourOf } from '../../kit/player.ts';
import '../../kit/seat.ts';
import { base } from '../../kit/styles.ts';
import '../match/board.ts';
import './bracket.ts';
import { dressing, dressingStyles } from '../layout/dressing.ts';
import './match-worth.ts';
import { headline, placed, resultRanks, scoreText } from './outcome.ts';
import { nightRanks, ranking, rankingStyles } from './ranking.ts';
import { shellStyles } from '../layout/styles.ts';
import { RoomScreen } from '../context/room-screen.ts';
import { t } from '../messages.ts';

const MOST_ON_PODIUM = 5;
/** Five rows. In a larger crowd, each phone has its own place. */
const MOST_UNDER_PODIUM = 15;
const MOST_ON_SCOREBOARD = 10;

/**
 * How the match came out, on the TV: the game's own finale, or a podium beside the night's scores.
 *
 * @element parlour-table-results
 */
@customElement('parlour-table-results')
export class ParlourTableResults extends RoomScreen {
  private podium(result: Result): TemplateResult {
    if (this.games.current?.about.unranked) {
      return html`<div class="rest">
        ${ranking(this.room, resultRanks(this.room, this.games, result))}
      </div>`;
    }
    const ranks = placed(result);
    // A shared place goes on the podium whole or not at all, unless it is the first.
    const cut = ranks[MOST_ON_PODIUM]?.place ?? Infinity;
    const steps = ranks
      .filter(({ place }) => place === 1 || (place <= 3 && place < cut))
      .slice(0, MOST_ON_PODIUM);
    const rest = ranks
      .slice(steps.length, steps.length + MOST_UNDER_PODIUM)
      .map((rank) => ({ ...rank, text: scoreText(this.games, rank.score, this.room) }));
    return html`
      <ol class="podium ${rest.length > 6 ? 'low' : ''}">
        ${steps.map(({ seat, score, place }) => {
          const player = { ...this.room.person(seat), presence: 'online' as const };
          const won = result.winners.includes(seat);
          return html`<li
            class=${won ? 'won' : ''}
            .style=${`--place: ${place}; --colour: ${colourOf(player)}`}
          >
            <parlour-seat layout="column" .player=${player}></parlour-seat>
            <div class="block">
              <b
                >${t('{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}', { place })}</b
              >
              <span>${scoreText(this.games, score, this.room)}</span>
            </div>
          </li>`;
        })}
      </ol>
      <div class="rest">${rest.length ? ranking(this.room, rest) : ''}</div>
    `;
  }

  private aside(): TemplateResult {
    if (this.view.knockout) return html`<parlour-bracket></parlour-bracket>`;
    return html`<h3>${t('Tonight')}</h3>
      ${ranking(this.room, nightRanks(this.view).slice(0, MOST_ON_SCOREBOARD))}`;
  }

  protected override render(): TemplateResult {
    const { knockout } = this.view;
    const { result } = this.room;
    if (!result || !this.games.ui) return html``;
    const said = headline(this.room, this.games, result);
    const confetti = result.winners.length ? html`<parlour-confetti></parlour-confetti>` : '';
    if (this.games.ui.finale && !knockout) {
      return html`<parlour-board finale></parlour-board>
        <parlour-match-worth staged></parlour-match-worth>
        <p class="visually-hidden" role="alert">${said}</p>
        ${confetti}`;
    }
    return html`
      ${dressing}
      <div class="match">
        <div role="alert"><h2 class=${breadthOf(said) > 22 ? 'long' : ''}>${said}</h2></div>
        ${this.podium(result)}
      </div>
      <div class="night plate ${knockout ? 'knockout' : ''}">${this.aside()}</div>
      <parlour-match-worth staged></parlour-match-worth>
      ${confetti}
    `;
  }

  static override styles = [
    base,
    shellStyles,
    dressingStyles,
    rankingStyles,
    css`
      :host {
        position: absolute;
        inset: 0;
        display: flex;
        align-items: center;
        overflow: hidden;
      }
      parlour-board {
        flex: none;
        transform: scale(0.95);
        transform-origin: top;
      }
      parlour-match-worth {
        position: absolute;
        inset: auto 0 0;
        height: 47px;
        padding: 0 96px;
        background: var(--night);
        font-size: 26px;
      }
      .match {
        position: relative;
        display: flex;
        flex: 1;
        flex-direction: column;
        min-width: 0;
        height: 100%;
        padding-block: 84px 62px;
        padding-inline: 130px 40px;
        background: radial-gradient(closest-side, rgb(255 220 150 / 20%), transparent);
      }
      h2 {
        color: var(--gold);
        font-size: 84px;
        line-height: 1;
        text-align: center;
        text-shadow: 0 6px 0 #0c0410;
        animation: pop 0.6s var(--spring);
      }
      h2.long {
        font-size: 56px;
      }
      .podium {
        --step: 60px;
        display: flex;
        flex: 1;
        align-items: flex-end;
        justify-content: center;
        gap: 14px;
        min-height: 0;
        border-bottom: 12px solid #8a5429;
        font-size: 38px;
        --token-size: 140px;
      }
      .podium.low {
        --step: 40px;
        font-size: 32px;
        --token-size: 120px;
      }
      .podium li {
        display: grid;
        flex: 0 1 330px;
        grid-template-columns: minmax(0, 1fr);
        gap: 10px;
        min-width: 0;
        animation: rise 0.5s calc(0.9s - var(--place) * 0.25s) var(--spring) backwards;
      }
      .podium li:nth-child(2) {
        order: -1;
      }
      .podium li:nth-child(4) {
        order: -2;
      }
      .podium:not(.low) .won {
        --token-size: 180px;
      }
      .won parlour-seat::part(token) {
        animation: bob 0.9s ease-in-out 8;
      }
      .won parlour-seat::part(figure) {
        filter: drop-shadow(0 0 30px var(--colour));
      }
      .block {
        display: grid;
        align-content: center;
        height: calc(130px + (3 - var(--place)) * var(--step));
        border-radius: 22px 22px 0 0;
        background: var(--colour);
        box-shadow: inset 0 -40px 40px rgb(0 0 0 / 12%);
        color: var(--ink);
        font-weight: 600;
        line-height: 1;
        text-align: center;
      }
      .block b {
        font-size: 1.6em;
      }
      .rest .ranking {
        grid-template-columns: repeat(3, minmax(0, 1fr));
        margin-top: 14px;
        font-size: 24px;
        --token-size: 1.3em;
      }
      .night {
        position: relative;
        width: 480px;
        margin-top: 20px;
        margin-inline-end: 130px;
        font-size: 28px;
      }
      h3 {
        margin-bottom: 14px;
        font-size: 42px;
        text-align: center;
      }
      .night.knockout {
        width: 780px;
        font-size: 26px;
      }
      parlour-bracket {
        min-height: 460px;
        --entrant-padding: 0.15em;
      }
    `,
  ];
}
