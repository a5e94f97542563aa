import { css, html, svg, type TemplateResult } from 'lit';
import type wordClock from '../../../src/games/word-clock/rules.ts';
import type { Word } from '../../../src/games/word-clock/types.ts';
import { sum } from '../../../src/engine/index.ts';
import '../../kit/confetti.ts';
import { fit } from '../../kit/fit.ts';
import { GamePeak, peakFrame, peakFrameStyles } from '../../kit/peak.ts';
import '../../kit/tile.ts';
import { BRASS, dial, gear } from './art.ts';
import { t } from './messages.ts';
import { directionOfTiles } from './pot.ts';

const wheels = svg`<g transform="translate(130 900)">${gear(330)}</g>
  <g transform="translate(1790 190)">${gear(300)}</g>`;

/** A long word is spelled out tile by tile, and a full clock strikes twelve. */
export default class WordClockPeak extends GamePeak<typeof wordClock> {
  protected override render(): TemplateResult {
    const { event } = this;
    return event?.type === 'filled' ? this.longWord(event) : this.midnight();
  }

  private longWord({ text, by, points }: Word): TemplateResult {
    // Translators: the word is spelled out underneath.
    const finder = html`<p class="finder" ${fit()}>
      ${t('{name} has found', { name: this.player(by).name })}
    </p>`;
    return peakFrame(this, {
      scenery: wheels,
      stage: html`<div class="found column">
        ${finder} ${this.tiles(text, 1100 / text.length)}
      </div>`,
      payoff: html`<h2 class="worth lands" ${fit()}>
        ${t('+{points, number} each!', { points })}
      </h2>`,
    });
  }

  private midnight(): TemplateResult {
    const { words } = this.view.board;
    return peakFrame(this, {
      scenery: wheels,
      buildUp: html`<svg class="dial looms" viewBox="-100 -100 200 200" aria-hidden="true">
          ${dial}
          <path d="M-5 0L0-56 5 0z" fill="#fff4e0" />
          <path class="minute" d="M-3 0L0-82 3 0z" fill=${BRASS} />
          <circle r="7" fill=${BRASS} />
        </svg>
        <p>${t('The clock strikes…')}</p>`,
      payoff: html`<div class="midnight row">
        <div class="pyramid column">${words.map(({ text }) => this.tiles(text, 44))}</div>
        <div class="lands">
          <h2 ${fit()}>${t('Twelve!')}</h2>
          <p>
            ${t('A full clock, worth {points, number}', { points: sum(words.map(({ points }) => points)) })}
          </p>
        </div>
        <parlour-confetti></parlour-confetti>
      </div>`,
    });
  }

  private tiles(text: string, size: number): TemplateResult {
    const style = `font-size:${Math.min(size, 150)}px;--tiles:${text.length}`;
    return html`<p
      class="word row"
      dir=${directionOfTiles(this.view)}
      role="img"
      aria-label=${text}
      style=${style}
    >
      ${[...text].map((letter, at) =>
        letter === ' '
          ? html`<i></i>`
          : html`<parlour-tile letter=${letter} style="--at:${at}"></parlour-tile>`,
      )}
    </p>`;
  }

  static override styles = [
    peakFrameStyles,
    css`
      :host {
        background: radial-gradient(circle, #3d63cf, #111b40 85%);
      }
      h2 {
        color: var(--accent);
        font-size: 170px;
      }
      .found {
        inset: 190px 96px auto;
        align-items: center;
        gap: 60px;
        font-size: 80px;
      }
      .finder,
      .worth {
        max-width: 1728px;
        white-space: nowrap;
      }
      .midnight .lands {
        max-width: 800px;
      }
      .worth {
        margin-top: 560px;
      }
      .word {
        gap: 0.06em;
      }
      .word i {
        width: 0.4em;
      }
      .found parlour-tile {
        animation: pop 0.3s calc(var(--build-up) * var(--at) / var(--tiles)) var(--spring) backwards;
      }
      .dial {
        width: 820px;
      }
      .minute {
        animation: sweep var(--build-up) steps(12) both;
      }
      @keyframes sweep {
        from {
          transform: rotate(-360deg);
        }
      }
      .midnight {
        gap: 40px;
      }
      .pyramid {
        align-items: center;
        gap: 6px;
        /* Clear of the room's code and the host's caption. */
        margin-bottom: 110px;
      }
    `,
  ];
}
