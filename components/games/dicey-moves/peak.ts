import { css, html, svg, type TemplateResult } from 'lit';
import type dicey from '../../../src/games/dicey-moves/rules.ts';
import '../../kit/confetti.ts';
import '../../kit/die.ts';
import { fit } from '../../kit/fit.ts';
import { GamePeak, peakFrame, peakFrameStyles } from '../../kit/peak.ts';
import { colourOf } from '../../kit/player.ts';
import '../../kit/seat.ts';
import { t } from './messages.ts';
import { comboName, inOrder } from './words.ts';

const lamplight = svg`<path d="M800 0h320l620 560H180z" fill="#ffd98a" opacity=".1" />
  <ellipse cx="960" cy="470" rx="800" ry="220" fill="#17796b" stroke="#ffd98a" stroke-width="8"
    stroke-dasharray="0 30" stroke-linecap="round" />`;

/** Three dice are slammed down under the lamp, one by one, and the points are counted out. */
export default class DiceyPeak extends GamePeak<typeof dicey> {
  protected override render(): TemplateResult {
    const { event, view } = this;
    if (event?.type !== 'cashed') return html``;
    const { seat, points, score } = event;
    const dice = inOrder(event.dice);
    const player = this.player(seat);
    const name = html`<parlour-seat .player=${player}></parlour-seat>`;
    const short = view.target - score;
    const peg = (_: unknown, at: number): TemplateResult => {
      const fresh = at - (score - points);
      return html`<i
        class=${at >= score ? '' : fresh < 0 ? 'held' : 'held fresh'}
        style="--nth: ${fresh}"
      ></i>`;
    };
    return peakFrame(this, {
      scenery: lamplight,
      stage: html`<p class="dice row">
        ${dice.map(({ colour, value }, nth) => html`<parlour-die colour=${colour} value=${value} style="--nth: ${nth}"></parlour-die>`)}
      </p>`,
      buildUp: html`<h2 class="cashing" ${fit()}>${t.rich('{name} cashes in…', { name })}</h2>`,
      payoff: html`<h2 class="lands" ${fit()}>
          <em
            >${t('{combination}! {points}', { combination: comboName(dice), points: t.signed(points) })}</em
          >
        </h2>
        <p class="tally" ${fit()}>
          ${short > 0 ? t.rich('{name} is {short, plural, one {# point} other {# points}} from winning', { name, short }) : t.rich('{name} wins the game!', { name })}
        </p>
        <p class="pegs row" style="--player: ${colourOf(player)}" aria-hidden="true">
          ${Array.from({ length: view.target }, peg)}
        </p>
        ${short <= 0 || points === 6 ? html`<parlour-confetti></parlour-confetti>` : ''}`,
    });
  }

  static override styles = [
    peakFrameStyles,
    css`
      :host {
        background: radial-gradient(ellipse at 50% 40%, #0d4f49, #03161a 80%);
      }
      .act {
        justify-content: flex-start;
        white-space: nowrap;
        --token-size: 120px;
      }
      .dice {
        inset: 260px 0 auto;
        justify-content: center;
        gap: 70px;
        font-size: 180px;
      }
      .dice parlour-die {
        transform: rotate(calc(var(--nth) * 7deg - 7deg));
        animation: slam calc(var(--build-up) / 4) calc(var(--build-up) * var(--nth) / 3) ease-in
          backwards;
      }
      h2 {
        max-width: 100%;
        font-size: 140px;
      }
      parlour-seat {
        vertical-align: middle;
      }
      .cashing {
        font-size: 100px;
      }
      .tally {
        max-width: 100%;
        margin-top: auto;
        font-size: 80px;
      }
      .pegs {
        justify-content: center;
        gap: 12px;
        width: 100%;
        margin-bottom: 90px;
      }
      i {
        flex: 0 1 110px;
        aspect-ratio: 1;
        border: 6px solid #b98a3c;
        border-radius: 50%;
        background: #073230;
      }
      .held {
        background: var(--player);
      }
      .fresh {
        border-color: var(--paper);
        animation: pop 300ms calc(var(--build-up) + var(--nth) * 130ms) var(--spring) backwards;
      }
      @keyframes slam {
        from {
          opacity: 0;
          transform: translateY(-300px) rotate(-120deg) scale(2.4);
        }
      }
    `,
  ];
}
