import { css, html, svg, type TemplateResult } from 'lit';
import { POSITIONS } from '../../../src/games/jackpot/floor.ts';
import { placeAt } from '../../../src/games/jackpot/places.ts';
import type jackpot from '../../../src/games/jackpot/rules.ts';
import { boardFrame, boardFrameStyles } from '../../kit/board-frame.ts';
import { fit } from '../../kit/fit.ts';
import { GameBoard } from '../../kit/game.ts';
import '../../kit/score-list.ts';
import { carpet } from './carpet.ts';
import { t } from './messages.ts';
import { stack } from './pictures.ts';
import { stars, starStyles } from './stars.ts';
import { houseName } from './words.ts';

const WINNINGS = [
  stack('gold', 10, 75, 190),
  stack('blue', 5, 112, 222),
  stack('red', 8, 565, 190),
  stack('green', 4, 528, 222),
];

/** The shell's podium has no place for the house, which can win. */
export default class JackpotFinale extends GameBoard<typeof jackpot> {
  private why(most: number): string {
    const { goal, round, lastRound } = this.view;
    if (most >= goal) return t('First to {goal, number} Stars', { goal });
    return round === lastRound
      ? t('Most Stars after the last of {round, number} rounds', { round })
      : t('Most Stars when the game was ended');
  }

  protected override render(): TemplateResult {
    const winners = this.scene.result?.winners ?? [];
    const places = POSITIONS.map((position) => ({
      ...placeAt(this.view, position),
      house: houseName(position),
    }));
    places.sort((a, b) => b.stars - a.stars);
    const rows = places.map(({ seat, house, stars: won }) => ({
      who: seat ? this.player(seat) : house,
      marked: won === places[0]?.stars,
    }));
    const hit = t(
      '{count, plural, one {{names} hits the jackpot!} other {{names} share the jackpot!}}',
      { count: winners.length, names: winners.map((seat) => this.player(seat).name) },
    );
    return boardFrame(this, {
      scenery: svg`<g transform="scale(3)">${WINNINGS}</g>`,
      stage: html`<h2 class="marquee pops" ${fit()}>
          ${winners.length > 0 ? hit : t('The house wins')}
        </h2>
        <p class="why">${this.why(places[0]?.stars ?? 0)}</p>
        <parlour-score-list .rows=${rows}>
          ${places.map(({ seat, house, stars: won }) => html`<p class="row" slot=${seat ?? house}>${stars(won, this.view.goal)}</p>`)}
        </parlour-score-list>`,
    });
  }

  static override styles = [
    boardFrameStyles,
    starStyles,
    carpet,
    css`
      .marquee {
        --bulb: 12px;
        top: 64px;
        max-height: 170px;
        padding: 20px 60px 26px;
        box-shadow: 0 0 0 10px #8f1430;
        color: var(--accent);
        font-size: 88px;
        text-align: center;
      }
      .why {
        inset: 250px 0 auto;
        font-size: 48px;
        text-align: center;
      }
      parlour-score-list {
        --row-height: 86px;
        --row-gap: 12px;
        inset: 324px 460px auto;
        font-size: 44px;
        font-weight: 550;
      }
      ::part(row) {
        padding: 0 36px;
        border-radius: 46px;
        background: #08342a;
      }
      .stars {
        font-size: 64px;
      }
    `,
  ];
}
