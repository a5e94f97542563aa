import { css, html, nothing, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { holderOf, SIDES } from '../../../src/games/voice-calm/row.ts';
import type calm from '../../../src/games/voice-calm/rules.ts';
import type { Side } from '../../../src/games/voice-calm/types.ts';
import '../../kit/callout.ts';
import { fist } from '../../kit/fist.ts';
import { fit } from '../../kit/fit.ts';
import { GamePeak, peakFrame, peakFrameStyles } from '../../kit/peak.ts';
import { colourOf } from '../../kit/player.ts';
import { handful, stones } from '../../kit/stone.ts';
import { trace } from './art.ts';
import { t } from './messages.ts';
import { revealedBy, revealLine } from './reveal.ts';
import { verdictWord } from './words.ts';

const FIST_X = { left: 520, right: 1400 };
/** Each is drawn at its own height: a line that keeps its width as it grows is repainted every frame. */
const TRACES = { '': trace(1920, 4), lie: trace(1920, 9), true: trace(1920, 0.1) };

/** The lie detector: the picked fist trembles, opens, and the needle gives its verdict. */
export default class CalmPeak extends GamePeak<typeof calm> {
  protected override render(): TemplateResult {
    const { event, view } = this;
    const { phase } = view;
    const verdict = event?.type === 'judged' ? (event.lied ? 'lie' : 'true') : '';
    const claim =
      'claim' in phase && phase.claim
        ? html`<p>
            ${t('“The {set} is on the {side, select, left {left} other {right}}”', { set: phase.called, side: phase.claim })}
          </p>`
        : nothing;
    const words = html`${claim}
      <h2 class="rises" ${fit()}>${revealLine(this)}</h2>
      ${verdict ? html`<parlour-callout look="stamp" class=${verdict}>${verdictWord(verdict === 'lie')}</parlour-callout>` : nothing}`;
    return peakFrame(this, {
      scenery: svg`<g transform="translate(0 700)"><g class="needle ${verdict}">${TRACES[verdict]}</g></g>${SIDES.map((side) => this.arm(side))}`,
      buildUp: words,
      payoff: words,
    });
  }

  private arm(side: Side): SVGTemplateResult {
    const { event } = this;
    const count = revealedBy(event)[side];
    const picked = !!event && 'side' in event && event.side === side;
    const colour = colourOf(this.player(holderOf(this.view)));
    return svg`<g transform="translate(${FIST_X[side]} 760)">
      <circle class="halo ${picked ? 'picked' : ''}" r="350" cy="-30" />
      <g class=${picked && !count ? 'trembling' : ''}><g transform="scale(2.5)">
        ${fist({ colour, open: !!count, mirrored: side === 'left', reach: 200 })}
        ${stones(handful(count ?? 0, 0, 2, 0.8))}
      </g></g>
    </g>`;
  }

  static override styles = [
    peakFrameStyles,
    css`
      :host {
        background: radial-gradient(ellipse at 50% 70%, #1d6165, #04191c 75%);
      }
      .act {
        justify-content: start;
        gap: 0;
        font-size: 68px;
      }
      h2 {
        max-width: 100%;
        font-size: 104px;
        white-space: nowrap;
      }
      .needle {
        color: #7ff0cf88;
      }
      .needle.lie {
        color: var(--bad);
        animation: leap 0.4s var(--spring);
      }
      @keyframes leap {
        from {
          transform: scaleY(0.44);
        }
      }
      .halo {
        fill: var(--accent);
        opacity: 0;
      }
      .picked {
        opacity: 0.4;
      }
      .trembling {
        animation: tremble 0.14s linear infinite;
      }
      @keyframes tremble {
        50% {
          transform: rotate(3deg);
        }
      }
      parlour-callout {
        margin-top: 260px;
        font-size: 130px;
        --callout: var(--good);
      }
      parlour-callout.lie {
        --callout: var(--bad);
      }
    `,
  ];
}
