import { css, html, svg, type TemplateResult } from 'lit';
import type { Seat } from '../../../src/engine/index.ts';
import type stickmen from '../../../src/games/angry-stickmen/rules.ts';
import type { Fighter } from '../../../src/games/angry-stickmen/types.ts';
import { bonusOf, villageOf } from '../../../src/games/angry-stickmen/village.ts';
import { fist } from '../../kit/fist.ts';
import { fit } from '../../kit/fit.ts';
import { GamePeak, peakFrame, peakFrameStyles } from '../../kit/peak.ts';
import { colourOf } from '../../kit/player.ts';
import '../../kit/seat.ts';
import { drawForm, fan, FLAME, matches } from './art.ts';
import { t } from './messages.ts';

const BOLT = 'M1040 -10L900 400l120 20-150 330 100 10-90 330';

/** The duel, as a fight poster: two fists shake either side of a bolt, and then they open. */
export default class StickmenPeak extends GamePeak<typeof stickmen> {
  private corner(
    seat: Seat,
    side: 'left' | 'right',
    opened?: Fighter,
    won = false,
  ): TemplateResult {
    const player = this.player(seat);
    const strength = bonusOf(villageOf(this.view, seat));
    const sum = opened
      ? t('{sticks, plural, one {# stick} other {# sticks}} + {strength} strength', {
          sticks: opened.bid,
          strength,
        })
      : t('? sticks + {strength} strength', { strength });
    return html`<section class="${side} ${opened ? (won ? 'won' : 'lost') : 'shaking'}">
      <parlour-seat .player=${player}></parlour-seat>
      <svg class="hand" viewBox="-150 -160 300 330" aria-hidden="true">
        ${fist({ colour: colourOf(player), open: Boolean(opened), mirrored: side === 'left', reach: 170 })}
        ${opened ? matches(fan(opened.bid, 0, 4, 1.05)) : ''}
      </svg>
      <svg class="champion" viewBox="-110 -230 220 240" aria-hidden="true">
        ${drawForm('stickman', 0, 0, 100)}
      </svg>
      <p class="cut" ${fit()}>${sum}</p>
      ${opened ? html`<b class="total lands">${opened.bid + opened.bonus}</b>` : ''}
    </section>`;
  }

  protected override render(): TemplateResult {
    const { event, view } = this;
    if (view.phase.name !== 'duel') return html``;
    const [attacker, defender] = [view.phase.turn.seat, view.phase.defender];
    const fought = event?.type === 'fought' ? event : undefined;
    const [left, right] = [fought?.attacker, fought?.defender];
    const tied = left && right && left.bid + left.bonus === right.bid + right.bonus;
    const winner = fought ? this.player(fought.winner).name : '';
    const atStake = [attacker, defender].some((seat) => villageOf(view, seat).stickman === 1);
    return peakFrame(this, {
      scenery: svg`<g opacity=".36">
          <path d="${BOLT}H-200V-10z" fill=${colourOf(this.player(attacker))} />
          <path d="${BOLT}H2120V-10z" fill=${colourOf(this.player(defender))} />
        </g>
        <path d=${BOLT} fill="none" stroke=${FLAME} stroke-width="22" />`,
      stage: [
        this.corner(attacker, 'left', left, fought?.winner === attacker),
        this.corner(defender, 'right', right, fought?.winner === defender),
      ],
      buildUp: html`<h2 class="looms cut" ${fit()}>
        ${atStake ? t('A last stickman is at stake…') : t('Fists ready…')}
      </h2>`,
      payoff: html`<h2 class="lands cut" ${fit()}>
        ${tied ? t('A tie, so the attacker wins!') : t('{name} wins the duel!', { name: winner })}
      </h2>`,
    });
  }

  static override styles = [
    peakFrameStyles,
    css`
      :host {
        background: #0d1626;
      }
      .act {
        justify-content: start;
      }
      h2 {
        padding: 8px 48px 16px;
        border-radius: 24px;
        background: #0d1626;
        color: var(--accent);
        font-size: 84px;
      }
      /* Between the headline and the host's captions. */
      section {
        top: 180px;
        transform: scale(0.92);
        transform-origin: top;
        left: 96px;
        width: 780px;
        height: 820px;
        font-size: 56px;
        font-weight: 600;
        --way: 1;
      }
      .right {
        left: 1044px;
        --way: -1;
      }
      section > * {
        position: absolute;
      }
      parlour-seat {
        inset: 0 0 auto;
        justify-content: center;
        font-size: 64px;
      }
      .hand {
        top: 130px;
        left: calc(130px + var(--way) * 130px);
        width: 520px;
      }
      .champion,
      .total {
        left: calc(250px - var(--way) * 260px);
        width: 280px;
      }
      .champion {
        top: 400px;
        transform-origin: 50% 95%;
        transition: transform 0.4s 0.3s var(--spring);
      }
      .total {
        top: 150px;
        font-size: 200px;
        line-height: 1;
        text-align: center;
      }
      section p {
        inset: 720px 0 auto;
        text-align: center;
      }
      .shaking .hand {
        animation: shake 0.3s ease-in-out infinite;
      }
      .won .total {
        color: var(--accent);
      }
      .won .champion {
        animation: bob 0.3s 0.4s 5;
      }
      .lost .champion {
        transform: translate(calc(var(--way) * 120px), -80px) rotate(calc(var(--way) * -80deg))
          scale(0.8);
      }
      @keyframes shake {
        50% {
          transform: translateY(-44px) rotate(calc(var(--way) * 6deg));
        }
      }
    `,
  ];
}
