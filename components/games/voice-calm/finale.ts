import { css, html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { range, type Seat } from '../../../src/engine/index.ts';
import { missing, SETS } from '../../../src/games/voice-calm/row.ts';
import type calm from '../../../src/games/voice-calm/rules.ts';
import { arrangement } from '../../kit/arrangement.ts';
import { fit } from '../../kit/fit.ts';
import { GameBoard } from '../../kit/game.ts';
import { colourOf } from '../../kit/player.ts';
import '../../kit/seat.ts';
import { stone } from '../../kit/stone.ts';
import { base } from '../../kit/styles.ts';
import { backdrop } from './board-styles.ts';
import { t } from './messages.ts';

/** The lie detector's report: who won, and how often each lied and was believed. */
export default class CalmFinale extends GameBoard<typeof calm> {
  private get winner(): Seat | undefined {
    return this.scene.result?.winners[0];
  }

  protected override render(): TemplateResult {
    const { winner } = this;
    return html`
      <h2 class="pops" ${fit()}>
        ${winner ? t.rich('{name} wins!', { name: html`<bdi>${this.player(winner).name}</bdi>` }) : t('A draw!')}
      </h2>
      ${this.view.players.map((seat) => this.report(seat))}
    `;
  }

  private report(seat: Seat): TemplateResult {
    const { held = 0, lied = 0, believed = 0, fooled = 0 } = this.view.tells[seat] ?? {};
    const gaps = missing(this.view.rows[seat] ?? []);
    const colour = colourOf(this.player(seat));
    const line = (label: string, times: number, of: number): TemplateResult =>
      html`<li>
        ${label}
        <span>${t.rich('<b>{times, number}</b> of {turns, number}', { times, turns: of })}</span>
        <div>${range(1, of).map((turn) => html`<i class=${turn <= times ? 'on' : ''}></i>`)}</div>
      </li>`;
    return html`<section
      class="rises ${seat === this.winner ? 'won' : ''}"
      style="--player:${colour}"
    >
      <parlour-seat .player=${this.player(seat)}>
        <small>${t('{count, number} of 10 numbers', { count: SETS.length - gaps.length })}</small>
      </parlour-seat>
      <svg viewBox="0 0 460 46" aria-hidden="true">
        ${SETS.map((set) => marker(set, gaps.includes(set) ? null : colour))}
      </svg>
      <ul>
        ${line(t('Lied'), lied, held)} ${line(t('Was believed'), believed, held)}
        ${line(t('Got away with a lie'), fooled, lied)}
      </ul>
    </section>`;
  }

  static override styles = [
    base,
    arrangement,
    backdrop,
    css`
      :host {
        display: grid;
        grid-template: auto 1fr / repeat(2, minmax(0, 1fr));
        align-items: start;
        gap: 28px 56px;
        padding: 54px 150px 0;
      }
      h2 {
        grid-column: 1 / -1;
        color: var(--gold);
        font-size: 96px;
        line-height: 1.2;
        white-space: nowrap;
        text-align: center;
      }
      section {
        padding: 28px 44px 36px;
        border-radius: 36px;
        background: #04191c;
      }
      .won {
        box-shadow: 0 0 0 8px var(--gold);
      }
      parlour-seat {
        --token-size: 110px;
        font-size: 52px;
      }
      small {
        color: var(--text-soft);
        font-size: 34px;
      }
      svg {
        display: block;
        margin-top: 26px;
      }
      li {
        display: grid;
        grid-template-columns: minmax(0, 1fr) auto;
        align-items: end;
        column-gap: 16px;
        margin-top: 38px;
        font-size: 38px;
      }
      li div {
        grid-column: 1 / -1;
        display: flex;
        gap: 5px;
        height: 32px;
        margin-top: 6px;
      }
      i {
        flex: 1;
        border-radius: 6px;
        background: var(--line);
      }
      .on {
        background: var(--player);
      }
    `,
  ];
}

/** A marker in its player's colour, or a faint one where the set is missing. */
function marker(set: number, colour: string | null): SVGTemplateResult {
  return svg`<g transform="translate(${set * 46 - 23} 23)" opacity=${colour ? 1 : 0.2}>
    ${stone(set, colour ?? '#fff')}
    <text y="7" font-size="21" font-weight="700" text-anchor="middle" fill="#25122b">${set}</text>
  </g>`;
}
