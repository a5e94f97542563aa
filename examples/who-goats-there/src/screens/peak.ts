import { css, html, svg, type TemplateResult } from 'lit';
import type { Seat } from 'parlour-kit';
import { fit } from 'parlour-kit/kit';
import { GamePeak, peakFrame, peakFrameStyles, type PeakParts } from 'parlour-kit/kit/peak';
import { t } from '../messages.ts';
import type game from '../rules.ts';
import type { Team } from '../types.ts';
import { ANIMALS, portrait, SHEARS } from './art.ts';
import { victoryOf } from './words.ts';

/** The shears close in and the fleece comes off. When a round is won, every disguise does. */
export default class Peak extends GamePeak<typeof game> {
  protected override render(): TemplateResult {
    const { event } = this;
    if (event?.type === 'sheared') return peakFrame(this, this.shearing(event.seat, event.goat));
    return peakFrame(this, event?.type === 'won' ? this.unmasking(event.team, event.goats) : {});
  }

  private shearing(seat: Seat, goat: boolean): PeakParts {
    const who = html`<parlour-seat class="who" .player=${this.player(seat)}></parlour-seat>`;
    const shears = [1, -1].map(
      (side) => svg`<g transform="scale(${side} 1) translate(165 0) scale(.9)">${SHEARS}</g>`,
    );
    return {
      buildUp: html`${who}
        <svg class="subject looms" viewBox="-250 -100 500 200" aria-hidden="true">
          <g class="nervous">${ANIMALS.sheep}</g>
          ${shears}
        </svg>
        <h2 ${fit()}>${t('Snip, snip…')}</h2>`,
      payoff: html`${who}
        <svg class="subject lands" viewBox="-250 -100 500 200" aria-hidden="true">
          ${ANIMALS[goat ? 'goat' : 'shorn']}
        </svg>
        <h2 ${fit()} class=${goat ? 'found' : 'wronged'}>
          ${goat ? t('A goat!') : t('No goat. Just cold.')}
        </h2>`,
    };
  }

  private unmasking(team: Team, goats: Seat[]): PeakParts {
    const helpers = this.scene.seats.flatMap((seat) => {
      const role = this.view.roles?.[seat];
      if (role !== 'dog' && role !== 'llama') return [];
      const name = html`<bdi class="cut">${this.player(seat).name}</bdi>`;
      const was =
        role === 'dog'
          ? t.rich('{name} was the sheepdog', { name })
          : t.rich('{name} was the llama', { name });
      return html`<p class="row" dir="auto">${portrait(role)}${was}</p>`;
    });
    const herd = goats.map(
      (seat) =>
        html`<li>
          ${portrait('jumper')}<parlour-seat .player=${this.player(seat)}></parlour-seat>
        </li>`,
    );
    return {
      payoff: html`<h2 ${fit()} class="lands">${victoryOf(team)}</h2>
        <p ?hidden=${goats.length === 0}>
          ${t('{count, plural, one {The goat was} other {The goats were}}', { count: goats.length })}
        </p>
        <ul class="herd wrap">
          ${herd}
        </ul>
        <div class="helpers wrap">${helpers}</div>`,
    };
  }

  static override styles = [
    peakFrameStyles,
    css`
      :host {
        background: radial-gradient(circle, #2c6a45, #0b1f17 80%);
      }
      /* The host's caption comes in at the foot. */
      .act {
        bottom: 150px;
        gap: 16px;
      }
      h2 {
        max-width: 1728px;
        white-space: nowrap;
      }
      .who {
        font-size: 84px;
      }
      .subject {
        flex: none;
        width: 1400px;
        height: 520px;
        overflow: visible;
      }
      .nervous {
        animation: shiver 0.15s linear infinite;
      }
      .blade {
        animation: snip 0.4s ease-in-out infinite;
      }
      @keyframes shiver {
        50% {
          transform: rotate(3deg);
        }
      }
      @keyframes snip {
        50% {
          transform: rotate(-16deg);
        }
      }
      .found {
        color: var(--accent);
      }
      .wronged {
        color: #8fe3ff;
      }
      .herd {
        flex-wrap: nowrap;
        width: 100%;
        font-size: 40px;
      }
      .herd li {
        display: flex;
        flex: 0 1 420px;
        flex-direction: column;
        align-items: center;
        gap: 12px;
        min-width: 0;
      }
      .herd .portrait {
        width: min(100%, 340px);
      }
      .helpers {
        gap: 0 64px;
        margin-top: 24px;
        font-size: 40px;
        white-space: nowrap;
      }
      .helpers .row {
        gap: 12px;
      }
      .helpers .portrait {
        width: 100px;
      }
      .helpers bdi {
        max-width: 340px;
        font-weight: 650;
      }
    `,
  ];
}
