import { css, html, svg, type TemplateResult } from 'lit';
import type drag from '../../../src/games/drop-in-drag/rules.ts';
import { fit } from '../../kit/fit.ts';
import { GamePeak, peakFrame, peakFrameStyles } from '../../kit/peak.ts';
import '../../kit/seat.ts';
import { t } from './messages.ts';
import { flame, vehicle } from './vehicle-art.ts';

/** How far behind the winner's nose the next one is: in a close race, and at most. */
const GAPS = { least: 40, most: 420 };

const track = svg`<rect x="-200" y="240" width="2320" height="840" fill="#554f66" />
  <path d="M-200 240H2120" stroke="#fff4e0" stroke-width="20" />
  <path d="M-200 240H2120" stroke="#ef4b45" stroke-width="20" stroke-dasharray="90" />
  <path d="M1500 250V1080" stroke="#fff4e0" stroke-width="120" />
  <path d="M1470 250V1080M1530 310V1080" stroke="#190d1f" stroke-width="60" stroke-dasharray="60" />`;

/** The photo finish: the leaders creep to the line in slow motion, and the flash freezes them. */
export default class DragPeak extends GamePeak<typeof drag> {
  protected override render(): TemplateResult {
    const { event, view } = this;
    if (event?.type !== 'photo') return html``;
    const scoreOf = (seat = ''): number => view.runs[seat]?.score ?? 0;
    const best = scoreOf(event.seats[0]);
    const winners = event.seats.filter((seat) => scoreOf(seat) === best);
    const shown = this.scene.seats.filter((seat) => event.seats.slice(0, 3).includes(seat));
    const lanes = shown.map((seat) => {
      const [car, run, player] = [view.cars[seat], view.runs[seat], this.player(seat)];
      if (!car || !run) return '';
      const behind = Math.abs(run.score - best) / Math.max(1, run.score, best);
      const gap = behind && Math.min(GAPS.most, GAPS.least + 700 * behind);
      return html`<li class=${gap ? '' : 'first'} style="--gap-behind:${gap}px">
        <parlour-seat .player=${player}></parlour-seat>
        <svg viewBox="-40 -6 240 96" aria-hidden="true">
          ${flame}${vehicle(car.vehicle, player, [...car.fitted, ...run.boosts])}
        </svg>
        <b class="payoff">${run.score}</b>
      </li>`;
    });
    const name = this.names(winners);
    const won = event.close
      ? t('{name}, by a whisker!', { name })
      : t('{name} takes the flag!', { name });
    return peakFrame(this, {
      scenery: track,
      stage: html`<ul>
          ${lanes}
        </ul>
        <div class="flash fill"></div>
        <div class="print fill payoff"></div>`,
      buildUp: html`<h2 class="looms" ${fit()}>
        ${event.close ? t('Photo finish!') : t('The last race…')}
      </h2>`,
      payoff: html`<h2 class="lands" ${fit()}>${winners.length > 1 ? t('A dead heat!') : won}</h2>`,
    });
  }

  static override styles = [
    peakFrameStyles,
    css`
      :host {
        background: linear-gradient(#ff8a47, #ffc16b 24%);
      }
      .act {
        justify-content: start;
      }
      h2 {
        overflow: hidden;
        padding: 8px 20px;
        color: #25122b;
        font-style: italic;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      ul {
        inset: 260px 0 40px;
        display: flex;
        flex-direction: column;
        justify-content: space-evenly;
      }
      li {
        position: relative;
        height: 250px;
      }
      li > * {
        position: absolute;
      }
      parlour-seat {
        top: 90px;
        left: 96px;
        max-width: 440px;
        font-size: 52px;
      }
      li svg {
        right: calc(480px + var(--gap-behind));
        width: 625px;
        animation: creep var(--build-up) cubic-bezier(0.1, 0.7, 0.6, 0.95) backwards;
      }
      /* The winner comes from further back, so that the lead changes on the way. */
      .first svg {
        --from: -1250px;
      }
      li b {
        top: 70px;
        left: 1590px;
        font-size: 100px;
      }
      .first b {
        color: var(--gold);
      }
      .flash {
        background: #fff;
        opacity: 0;
        animation: flash 0.5s var(--build-up) ease-out;
      }
      .print {
        border: 28px solid #fffaf0;
      }
      @keyframes creep {
        from {
          transform: translateX(var(--from, -600px));
        }
      }
      @keyframes flash {
        from {
          opacity: 0.85;
        }
      }
    `,
  ];
}
