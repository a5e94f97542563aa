import { css, html, nothing, svg, type TemplateResult } from 'lit';
import type penPitch from '../../../src/games/pen-pitch/rules.ts';
import type { Sale } from '../../../src/games/pen-pitch/types.ts';
import { boardFrame, boardFrameStyles } from '../../kit/board-frame.ts';
import { GameBoard } from '../../kit/game.ts';
import '../../kit/seat.ts';
import { penOnCushion, shopFront, till } from './art.ts';
import { t } from './messages.ts';
import { dollars } from './money.ts';

const SALES_A_STRIP = 7;
const STRIPS_IN_VIEW = 3;
const STRIP_PITCH = 584;

/** The finale: every sale, on as many strips of till roll as it takes. */
export default class PenPitchReceipt extends GameBoard<typeof penPitch> {
  protected override render(): TemplateResult {
    const { receipt } = this.view;
    const count = Math.max(1, Math.ceil(receipt.length / SALES_A_STRIP));
    const each = Math.ceil(receipt.length / count);
    const strips = Array.from({ length: count }, (_, at) =>
      receipt.slice(at * each, (at + 1) * each),
    );
    const beyond = Math.max(0, count - STRIPS_IN_VIEW);
    const wares = svg`
      <g transform="translate(30 860) scale(${1.4 / count + 0.1}) translate(0 -186)">${penOnCushion}</g>
      <g transform="translate(1860 860) scale(${1.4 / count + 0.4}) translate(-260 -236)">${till}</g>`;
    return boardFrame(this, {
      scenery: [shopFront(1920, 940, 860), count > 2 ? nothing : wares],
      stage: html`<div
        class="roll row ${beyond ? 'long' : ''}"
        style="--beyond:${-beyond * STRIP_PITCH}px;--seconds:${beyond * 9}s;--size:${Math.min(40, 205 / (each + 1))}px"
      >
        ${strips.map((sales, at) => this.strip(sales, at === 0, at === count - 1))}
      </div>`,
    });
  }

  private strip(sales: Sale[], first: boolean, last: boolean): TemplateResult {
    const { receipt } = this.view;
    const total = receipt.reduce((sum, { cents }) => sum + cents, 0);
    const seat = (one: string): TemplateResult =>
      html`<parlour-seat .player=${this.player(one)}></parlour-seat>`;
    return html`<div class="strip">
      ${first ? html`<h2>${t('The Pen Shop')}</h2>` : html`<p class="more">${t('continued')}</p>`}
      <ol>
        ${sales.map(
          ({ seller, buyer, character, cents }) =>
            html`<li>
              <p class="row" dir="auto">
                ${
                  // Translators: a line on a receipt, for a pen that one player sold to another. It has room for one short word.
                  t.rich('{seller} to {buyer}', { seller: seat(seller), buyer: seat(buyer) })
                }
              </p>
              <p class="row">
                <bdi translate="no">${t.list(character)}</bdi><b>${dollars(cents)}</b>
              </p>
            </li>`,
        )}
      </ol>
      ${
        last
          ? html`<p class="total row">
                ${t('{pens, plural, one {# pen} other {# pens}}', { pens: receipt.length })}<b
                  >${dollars(total)}</b
                >
              </p>
              <p class="more">${t('Thank you. No refunds.')}</p>`
          : nothing
      }
    </div>`;
  }

  static override styles = [
    boardFrameStyles,
    css`
      .roll {
        inset: 66px 96px 0;
        justify-content: center;
        gap: 24px;
        --gap: 12px;
      }
      .roll.long {
        justify-content: flex-start;
        animation: pan var(--seconds) 4s ease-in-out infinite alternate;
      }
      @keyframes pan {
        to {
          transform: translateX(var(--beyond));
        }
      }
      .strip {
        position: relative;
        flex: none;
        width: 560px;
        margin-bottom: 30px;
        padding: 20px 26px 12px;
        background: #fffaf0;
        color: var(--ink);
        font-size: 25px;
        animation: print 1.8s steps(14);
      }
      .strip:only-child {
        width: 720px;
        font-size: var(--size);
      }
      .strip::after {
        content: '';
        position: absolute;
        background: conic-gradient(from -45deg at 50% 100%, #fffaf0 90deg, transparent 0) 0 0 / 40px
          20px;
        inset: 100% 0 -20px;
      }
      @keyframes print {
        from {
          transform: translateY(-940px);
        }
      }
      h2 {
        margin-bottom: 8px;
        font-size: 46px;
        text-align: center;
        text-transform: uppercase;
      }
      li {
        padding: 7px 0;
        border-top: 2px dashed #a8968a;
      }
      li parlour-seat {
        --token-size: 1.25em;
        flex: none;
        max-width: 45%;
      }
      li bdi {
        display: -webkit-box;
        overflow: hidden;
        -webkit-box-orient: vertical;
        -webkit-line-clamp: 2;
        color: #5c4650;
        font-size: max(24px, 0.9em);
        line-height: 1.05;
        overflow-wrap: anywhere;
      }
      b {
        margin-left: auto;
      }
      .total {
        padding-top: 6px;
        border-top: 6px double var(--ink);
        font-size: 38px;
        font-weight: 650;
      }
      .more {
        color: #5c4650;
        text-align: center;
      }
    `,
  ];
}
