import { css, html, type TemplateResult } from 'lit';
import { GamePeak, peakFrame, peakFrameStyles } from 'parlour-kit/kit/peak';
import { cardText } from '../cards.ts';
import { t } from '../messages.ts';
import type oddSocks from '../rules.ts';
import type { Outcome } from '../types.ts';
import { garden, hung, porthole } from './art.ts';
import { exhibit, exhibitStyles } from './exhibit.ts';
import { capital } from './words.ts';

const GARDEN = garden(1920, 1080);

/** The machine shakes, and gives up whoever had no pair. */
export default class OddSocksPeak extends GamePeak<typeof oddSocks> {
  protected override render(): TemplateResult {
    const socks = this.event?.type === 'odd-socks' ? this.event.socks : [];
    return peakFrame(this, {
      scenery: GARDEN,
      buildUp: html`<h2>${t('What’s left in the machine?')}</h2>
        <svg class="machine" viewBox="-150 -190 300 340" aria-hidden="true">
          <g stroke="#25122b" stroke-width="5">
            <rect x="-140" y="-185" width="280" height="325" rx="20" fill="#f2f5f9" />
            <path d="M-140-125h280" />
            <circle cx="95" cy="-155" r="16" fill="#ffd34d" />
            <rect x="-115" y="-167" width="90" height="24" rx="6" fill="#c9d3df" />
          </g>
          <g transform="translate(0 6) scale(1.14)">${porthole()}</g>
        </svg>`,
      payoff: socks.length > 0 ? this.odd(socks) : this.none(),
    });
  }

  private odd(socks: Outcome[]): TemplateResult {
    const size = Math.min(500, 1700 / socks.length - 80);
    return html`<h2 class="lands">
        ${t('{count, plural, one {The odd sock!} other {The odd socks!}}', { count: socks.length })}
      </h2>
      <div class="socks lands" style="--size: ${size}px">
        ${socks.map(
          (one) =>
            html`<div class="sock">
              <p class="card" translate="no">${capital(cardText(one.card))}</p>
              ${exhibit(this, one)}
            </div>`,
        )}
      </div>`;
  }

  private none(): TemplateResult {
    return html`<h2 class="lands">${t('Not one odd sock!')}</h2>
      <svg class="machine lands" viewBox="0 0 300 200" aria-hidden="true">
        ${hung(110, 30, 1.1, '#e0312f')}${hung(220, 30, 1.1, '#e0312f')}
      </svg>`;
  }

  static override styles = [
    peakFrameStyles,
    exhibitStyles,
    css`
      :host {
        background: #1b5a9c;
      }
      .act {
        bottom: 140px;
        --gap: 12px;
      }
      h2 {
        font-size: 96px;
      }
      .machine {
        height: 680px;
      }
      .build-up .machine {
        animation: shake 0.16s linear infinite alternate;
      }
      .load {
        animation: spin 0.5s linear infinite;
      }
      .socks {
        display: flex;
        align-items: end;
        gap: 60px;
      }
      .sock {
        display: grid;
        justify-items: center;
        gap: 22px;
        max-width: calc(var(--size) * 1.6);
      }
      .card {
        color: var(--accent);
        font-size: 42px;
        font-weight: 600;
        line-height: 1.05;
      }
      @keyframes spin {
        to {
          transform: rotate(1turn);
        }
      }
      @keyframes shake {
        from {
          transform: translateX(-6px) rotate(-1.2deg);
        }
        to {
          transform: translateX(6px) rotate(1.2deg);
        }
      }
    `,
  ];
}
