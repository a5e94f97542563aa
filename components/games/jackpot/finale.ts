import { css, html, nothing, type TemplateResult } from 'lit';
import { POSITIONS, type Position } from '../../../src/games/jackpot/floor.ts';
import { placeAt } from '../../../src/games/jackpot/places.ts';
import type jackpot from '../../../src/games/jackpot/rules.ts';
import { GameBoard } from '../../kit/game.ts';
import '../../kit/seat.ts';
import { base } from '../../kit/styles.ts';
import { carpet } from './carpet.ts';
import { stack } from './pictures.ts';
import { stars, starStyles } from './stars.ts';

const WINNINGS = [
  stack('gold', 10, 75, 190),
  stack('blue', 5, 112, 222),
  stack('red', 8, 565, 190),
  stack('green', 4, 528, 222),
];

/** The shell's podium has no place for the house, which can win. */
export default class JackpotFinale extends GameBoard<typeof jackpot> {
  protected override render(): TemplateResult {
    const winners = this.scene.result?.winners ?? [];
    const starsAt = (position: Position): number => placeAt(this.view, position).stars;
    const order = [...POSITIONS].sort((a, b) => starsAt(b) - starsAt(a));
    const most = Math.max(...order.map(starsAt));
    const row = (position: Position): TemplateResult => {
      const { seat, stars: won } = placeAt(this.view, position);
      return html`<li class=${won === most ? 'top' : ''}>
        ${seat ? html`<parlour-seat .player=${this.player(seat)}></parlour-seat>` : nothing}
        ${seat ? nothing : `House ${position + 1}`} ${stars(won, this.view.goal)}
      </li>`;
    };
    const hit = winners.length === 1 ? 'hits' : 'share';
    return html`<div class="felt"></div>
      <svg viewBox="0 0 640 313" aria-hidden="true">${WINNINGS}</svg>
      <h2>
        ${
          winners.length === 0
            ? 'The house wins'
            : html`<bdi>${this.names(winners)}</bdi><span>${hit} the jackpot!</span>`
        }
      </h2>
      <ol>
        ${order.map(row)}
      </ol>`;
  }

  static override styles = [
    base,
    starStyles,
    carpet,
    css`
      :host > svg {
        position: absolute;
        inset: 0;
      }
      h2,
      ol {
        position: relative;
        margin: auto;
      }
      h2 {
        display: flex;
        justify-content: center;
        gap: 0.25em;
        width: max-content;
        max-width: 1680px;
        margin-top: 64px;
        padding: 20px 60px 26px;
        border: 12px dotted #fff3c4;
        border-radius: 50px;
        background: #8f1430;
        box-shadow: 0 0 0 10px #8f1430;
        color: var(--accent);
        font-size: 88px;
        white-space: nowrap;
        animation: pop 500ms var(--spring);
      }
      bdi {
        overflow: hidden;
        text-overflow: ellipsis;
      }
      ol {
        display: grid;
        gap: 12px;
        width: 1000px;
        margin-top: 40px;
      }
      li {
        display: flex;
        align-items: center;
        justify-content: space-between;
        gap: 30px;
        min-width: 0;
        height: 92px;
        padding: 0 36px;
        border-radius: 46px;
        background: #08342a;
        font-size: 44px;
        font-weight: 550;
      }
      parlour-seat {
        min-width: 0;
      }
      .top {
        box-shadow: 0 0 0 6px var(--accent);
      }
      .stars {
        font-size: 64px;
      }
    `,
  ];
}
