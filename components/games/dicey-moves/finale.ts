import { css, html, svg, type TemplateResult } from 'lit';
import type { Seat, Standing } from '../../../src/engine/index.ts';
import { allDice, coloursIn, outsOf, pointsFor } from '../../../src/games/dicey-moves/dice.ts';
import type dicey from '../../../src/games/dicey-moves/rules.ts';
import type { Face } from '../../../src/games/dicey-moves/types.ts';
import { boardFrame, boardFrameStyles } from '../../kit/board-frame.ts';
import '../../kit/die.ts';
import { fit } from '../../kit/fit.ts';
import { GameBoard } from '../../kit/game.ts';
import '../../kit/seat.ts';
import { dieAt } from './art.ts';
import { t } from './messages.ts';
import { aFace, inOrder } from './words.ts';

const HAULS_SHOWN = 4;
const ROWS_HEIGHT = 660;

const spilt = svg`${dieAt('red', 5, [30, 120], 190, -18)}${dieAt('blue', 3, [1890, 150], 170, 24)}
  ${dieAt('green', 6, [20, 860], 150, 30)}${dieAt('yellow', 1, [1900, 830], 180, -12)}`;

/** Everybody's tray of winnings: the dice that each score was made of. */
export default class DiceyFinale extends GameBoard<typeof dicey> {
  private haul(dice: Face[]): TemplateResult {
    return html`<span class="haul row">
      ${inOrder(dice).map(({ colour, value }) => html`<parlour-die colour=${colour} value=${value}></parlour-die>`)}
      <b>+${pointsFor(dice)}</b>
    </span>`;
  }

  private excuse(seat: string): string {
    const { view } = this;
    const knocks = view.knocks[seat] ?? 0;
    if (knocks > 0)
      return t('Was busy knocking out {count, plural, one {# die} other {# dice}}', {
        count: knocks,
      });
    const [needed] = outsOf(view.trays[seat] ?? [], coloursIn(allDice(view)));
    return needed
      ? t('Still waiting for {aDie}', { aDie: aFace(needed) })
      : t('Just likes holding dice');
  }

  private row({ seat, score }: Standing, nth: number): TemplateResult {
    const hauls = this.view.hauls
      .flatMap((haul) => (haul.seat === seat ? [haul.dice] : []))
      .sort((a, b) => pointsFor(b) - pointsFor(a));
    const more = hauls.length - HAULS_SHOWN;
    const won = this.scene.result?.winners.includes(seat);
    return html`<li class="row rises ${won ? 'won' : ''}" style="--nth: ${nth}">
      <parlour-seat .player=${this.player(seat)}></parlour-seat>
      <span class="hauls row grow" style="--die: ${hauls.length < HAULS_SHOWN ? 40 : 28}px">
        ${hauls.slice(0, HAULS_SHOWN).map((dice) => this.haul(dice))}
        ${more > 0 ? html`<small>${t('{count, number} more', { count: more })}</small>` : ''}
        ${score === 0 ? html`<i class="soft">${this.excuse(seat)}</i>` : ''}
      </span>
      <b
        >${t.rich('{score, plural, one {#<small> point</small>} other {#<small> points</small>}}', { score })}</b
      >
    </li>`;
  }

  private headline(winners: readonly Seat[]): string {
    const count = winners.length;
    if (count === 0) return t('Nobody wins!');
    if (count > 2) return t('{count, number} players share the win!', { count });
    const names = winners.map((seat) => this.player(seat).name);
    return t('{count, plural, one {{names} wins!} other {{names} share the win!}}', {
      count,
      names,
    });
  }

  protected override render(): TemplateResult {
    const { winners = [], standings = [] } = this.scene.result ?? {};
    const { target } = this.view;
    const clinched = (standings[0]?.score ?? 0) >= target;
    return boardFrame(this, {
      scenery: spilt,
      stage: html`<h2 class="pops" ${fit()}>
          <em>${this.headline(winners)}</em>
          <small
            >${clinched ? t('First to {target, number} points. Here are the dice that did it', { target }) : t('Ahead when the dice were put away')}</small
          >
        </h2>
        <ol class="column" style="--row: ${Math.min(150, ROWS_HEIGHT / standings.length - 8)}px">
          ${standings.map((standing, nth) => this.row(standing, nth))}
        </ol>`,
    });
  }

  static override styles = [
    boardFrameStyles,
    css`
      :host {
        background: radial-gradient(ellipse, #17796b, #082e2c 90%);
      }
      h2 {
        inset: 54px 140px auto;
        font-size: 96px;
        white-space: nowrap;
        text-align: center;
      }
      h2 small {
        display: block;
        font-size: 0.46em;
        font-weight: 500;
        line-height: 1.4;
      }
      ol {
        inset: 240px 120px 30px;
        justify-content: center;
        gap: 8px;
      }
      li {
        height: var(--row);
        padding: 0 28px;
        border: 4px solid #8a5a33;
        border-radius: 26px;
        background: #21130c;
        font-size: min(48px, var(--row) * 0.55);
        animation-delay: calc(var(--nth) * 120ms);
        animation-fill-mode: backwards;
        --token-size: min(76px, var(--row) * 0.75);
      }
      .won {
        border-color: var(--accent);
        box-shadow: 0 0 30px var(--accent);
      }
      parlour-seat {
        flex: 0 0 330px;
      }
      .hauls {
        gap: 22px;
      }
      .haul {
        gap: 4px;
        font-size: min(var(--die), var(--row) * 0.38);
      }
      li > b {
        color: var(--accent);
        font-size: 1.3em;
        white-space: nowrap;
      }
      li small {
        font-size: 28px;
        font-weight: 500;
        line-height: 1;
      }
    `,
  ];
}
