import { css, html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { sum, type Seat } from '../../../src/engine/index.ts';
import type rocks from '../../../src/games/rocks-in-the-pot/rules.ts';
import { parityOf, rivalOf } from '../../../src/games/rocks-in-the-pot/stones.ts';
import type { Shown } from '../../../src/games/rocks-in-the-pot/types.ts';
import { fist } from '../../kit/fist.ts';
import { fit } from '../../kit/fit.ts';
import { GamePeak, peakFrame, peakFrameStyles } from '../../kit/peak.ts';
import { colourOf } from '../../kit/player.ts';
import { handful, stones } from '../../kit/stone.ts';
import { inPot, pot } from './art.ts';
import { t } from './messages.ts';

/** The fists in close-up, when there is a full pot to win or it is the last round. */
export default class RocksPeak extends GamePeak<typeof rocks> {
  protected override render(): TemplateResult {
    const { event, view } = this;
    const shown = event?.type === 'shown' ? event.shown : null;
    return peakFrame(this, {
      scenery: svg`<g transform="translate(960 700) scale(1.15)">
          ${pot()}${stones(inPot(view.pot, 0, 0, 1.4))}
        </g>
        ${view.players.map((seat, index) => this.arm(seat, index, shown))}`,
      stage: view.players.map(
        (seat, index) =>
          html`<bdi class="name cut ${index ? 'right' : 'left'}">${this.player(seat).name}</bdi>`,
      ),
      buildUp: html`<p>
          ${view.round === view.limit ? t('The last round!') : t('{count, number} in the pot!', { count: view.pot })}
        </p>
        <h2 class="count" ${fit()}>${t.rich('<b>One,</b> <b>two,</b> <b>three…</b>')}</h2>`,
      payoff: shown && this.verdict(shown),
    });
  }

  private arm(seat: Seat, index: number, shown: Shown | null): SVGTemplateResult {
    const [x, way] = index ? [1480, -1] : [440, 1];
    return svg`<g class=${shown ? '' : 'pumping'}>
      <g transform="translate(${x} 650) scale(${2.2 * way} 2.2) rotate(90)">
        ${fist({ colour: colourOf(this.player(seat)), open: !!shown, mirrored: true, reach: 400 })}
      </g>
      ${stones(handful(shown?.[seat] ?? 0, x, 650, 2.7))}
    </g>`;
  }

  private verdict(shown: Shown): TemplateResult {
    const { players, phase, pot } = this.view;
    const counts = players.map((seat) => shown[seat] ?? 0);
    if (counts[0] === counts[1] || phase.name !== 'showing') {
      return html`<p>${counts.join(' = ')}</p>
        <h2 class="lands" ${fit()}>${counts[0] ? t('Into the pot!') : t('Two empty hands!')}</h2>`;
    }
    const total = sum(counts);
    const fewer = players[counts.indexOf(Math.min(...counts))] ?? '';
    const taker = parityOf(total) === 'odd' ? phase.odd : rivalOf(this.view, phase.odd);
    const { name } = this.player(pot > 0 ? fewer : taker);
    const why =
      pot > 0
        ? t('{fewer} is fewer than {more}', {
            fewer: Math.min(...counts),
            more: Math.max(...counts),
          })
        : t.rich('{total} is {parity, select, odd {odd} other {even}}', {
            total: html`<bdi dir="ltr">${counts.join(' + ')}</bdi>`,
            parity: parityOf(total),
          });
    return html`<p>${why}</p>
      <h2 class="lands" ${fit()}>
        ${pot > 0 ? t('{name} gets the pot!', { name }) : t('{name} takes {count, number}!', { name, count: total })}
      </h2>`;
  }

  static override styles = [
    peakFrameStyles,
    css`
      :host {
        background: radial-gradient(ellipse at 50% 75%, #b4531f, #43221a 55%, #190a08);
      }
      .act {
        justify-content: start;
        gap: 0;
        font-size: 84px;
        font-weight: 600;
      }
      h2 {
        color: var(--accent);
        font-size: 140px;
        white-space: nowrap;
      }
      .count b {
        display: inline-block;
        font-weight: inherit;
        animation: pop 0.25s var(--spring) backwards;
      }
      .count b:nth-child(2) {
        animation-delay: calc(var(--beat) / 3);
      }
      .count b:nth-child(3) {
        animation-delay: calc(var(--beat) * 2 / 3);
      }
      .pumping {
        animation: pump calc(var(--beat) / 3) ease-in-out 3;
      }
      @keyframes pump {
        45% {
          transform: translateY(-80px);
        }
      }
      .name {
        top: 360px;
        max-width: 620px;
        font-size: 64px;
        font-weight: 600;
      }
      .left {
        left: 96px;
      }
      .right {
        right: 96px;
      }
    `,
  ];
}
