import { css, html, type PropertyValues, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { range } from '../../../src/engine/index.ts';
import type rocks from '../../../src/games/rocks-in-the-pot/rules.ts';
import { beatenBy, rivalOf } from '../../../src/games/rocks-in-the-pot/stones.ts';
import type { Parity } from '../../../src/games/rocks-in-the-pot/types.ts';
import { actionButton } from '../../kit/action-button.ts';
import { fist } from '../../kit/fist.ts';
import { fit } from '../../kit/fit.ts';
import { GameHand } from '../../kit/game.ts';
import { handFrame, handFrameStyles, waitingLine } from '../../kit/hand-frame.ts';
import { heaps } from '../../kit/heaps.ts';
import { colourOf } from '../../kit/player.ts';
import { peek, peekStyles, SealedBid } from '../../kit/sealed-bid.ts';
import { handful, stone, stones } from '../../kit/stone.ts';
import { t } from './messages.ts';
import { sideName, stonesText } from './words.ts';

/** Tap stones into your palm, and close it. */
export default class RocksHand extends GameHand<typeof rocks> {
  /** Which of the pocket's stones are in the palm. The table hears nothing until it closes. */
  @state() private palm: number[] = [];
  private readonly bid = new SealedBid(this, () => ({
    sealed: this.hand.locked !== null,
    busy: this.busy || this.held,
    allowed: this.hand.counts.includes(this.palm.length),
    changeable: this.hand.counts.length > 1,
  }));

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('prompt')) {
      this.palm = range(0, (this.hand.locked ?? 0) - 1);
      this.bid.reopened = false;
    }
    const { suggestedMove: move } = this;
    if (changed.has('suggestedMove') && move?.type === 'lock') this.palm = range(0, move.count - 1);
  }

  protected override render(): TemplateResult {
    const { phase } = this.view;
    if (phase.name === 'picking') return this.picking();
    const parity = phase.odd === this.seat ? 'odd' : 'even';
    const { closed } = this.bid;
    const count = stonesText(this.hand.locked ?? this.palm.length);
    const why = this.hand.counts.length === 1 ? t('You had no choice.') : '';
    return handFrame(this, {
      top: this.tally(),
      title: t.rich('You are <em>{parity, select, odd {Odd} other {Even}}</em>', { parity }),
      hint: closed ? `${why} ${waitingLine(this)}` : this.advice(parity),
      stage: html`${this.picture(closed)} ${closed ? peek(t('your count'), count) : this.pocket()}`,
      footer: this.bid.button(t('Change my mind'), () => this.close()),
    });
  }

  private get rivalName(): TemplateResult {
    return html`<bdi>${this.player(rivalOf(this.view, this.seat)).name}</bdi>`;
  }

  private picking(): TemplateResult {
    const choice = (parity: Parity, count: number): TemplateResult => {
      const label = html`<svg viewBox="-70 -50 140 100" aria-hidden="true">
          ${stones(handful(count, 0, 0, 1.2))}
        </svg>
        ${sideName(parity)}`;
      return actionButton(this, label, { type: 'pick', parity }, 'primary big stacked parity');
    };
    return handFrame(this, {
      title: t('Odd or even?'),
      hint: this.myMove
        ? t(
            'You each hide some stones. Odd wins them if they total 1, 3, 5 or 7, and Even if 2, 4 or 6.',
          )
        : t.rich('{name} picks, and you get the other.', { name: this.rivalName }),
      stage: this.picture(false),
      footer: this.myMove && [choice('odd', 3), choice('even', 4)],
      footerClass: 'abreast',
    });
  }

  private tally(): TemplateResult {
    const { pockets, pot } = this.view;
    const rival = rivalOf(this.view, this.seat);
    return html`<ul class="tally abreast">
      <li><span class="cut" ${fit()}>${t('You')}</span> <b>${pockets[this.seat]}</b></li>
      <li class=${pot > 0 ? 'full' : ''}>
        <span class="cut" ${fit()}>${t('Pot')}</span> <b>${pot}</b>
      </li>
      <li><bdi class="cut">${this.player(rival).name}</bdi> <b>${pockets[rival]}</b></li>
    </ul>`;
  }

  private advice(parity: Parity): string {
    const { length } = this.palm;
    if (!this.hand.counts.includes(length))
      return t('No empty fist twice in a row, so tap at least one stone.');
    if (this.bid.reopened)
      return t('Your {count, number} stands until you close it again.', {
        count: this.hand.locked ?? 0,
      });
    if (length === 0)
      return t(
        'Tap stones into your palm. You want an {parity, select, odd {odd} other {even}} total.',
        { parity },
      );
    const beaten = t.either(beatenBy(length, parity));
    return t(
      'With {count, plural, one {# stone} other {# stones}}, you win if they hide {numbers}.',
      { count: length, numbers: beaten },
    );
  }

  private picture(closed: boolean): TemplateResult {
    const count = closed ? 0 : this.palm.length;
    const offstage = range(count, 3).map(() => ({ x: 0, y: closed ? 4 : 170, hidden: true }));
    return html`<div
      class="picture"
      aria-hidden="true"
      data-repeats
      @click=${() => closed || this.putBack()}
    >
      <svg viewBox="-140 -155 280 290">
        ${fist({ colour: colourOf(this.player(this.seat)), open: !closed, reach: 500 })}
        ${heaps({ palm: handful(count, 0, 4, 1.3), offstage }, stone)}
      </svg>
    </div>`;
  }

  private putBack(stone = this.palm.at(-1)): void {
    this.palm = this.palm.filter((other) => other !== stone);
  }

  private pocket(): TemplateResult {
    return html`<div class="pocket" role="group" aria-label=${t('Stones to put in your palm')}>
      ${range(0, Math.max(...this.hand.counts) - 1).map((id) => {
        const taken = this.palm.includes(id);
        return html`<button
          aria-label=${t('Stone {number}', { number: id + 1 })}
          aria-pressed=${taken}
          @click=${() => (taken ? this.putBack(id) : (this.palm = [...this.palm, id]))}
        >
          <svg viewBox="-24 -24 48 48" aria-hidden="true">${stone(id)}</svg>
        </button>`;
      })}
    </div>`;
  }

  private async close(): Promise<void> {
    if (await this.act({ type: 'lock', count: this.palm.length })) this.bid.reopened = false;
  }

  static override styles = [
    handFrameStyles,
    peekStyles,
    css`
      .tally {
        gap: 6px;
      }
      .tally li {
        padding: 3px 6px;
        border-radius: 12px;
        background: var(--shade);
      }
      .tally .full {
        background: var(--accent);
        color: var(--on-accent);
      }
      .tally span {
        font-size: 0.85em;
      }
      .tally b {
        font-size: 1.4em;
        line-height: 1;
      }
      .stage {
        gap: 0;
      }
      .pocket,
      parlour-secret {
        flex: none;
        height: 76px;
        --peek-height: 76px;
      }
      .pocket {
        display: flex;
        justify-content: center;
        gap: 4px;
        padding: 9px 12px;
        border-radius: 8px 8px 26px 26px;
        outline: 2px dashed #e3a857;
        outline-offset: -6px;
        background: #263f6e;
      }
      .pocket button {
        flex: 0 1 66px;
        border-radius: 50%;
      }
      .pocket svg {
        display: block;
        width: 100%;
        height: 100%;
        transition: transform 0.15s;
      }
      .pocket [aria-pressed='true'] svg {
        opacity: 0.25;
        transform: scale(0.7);
      }
      .parity svg {
        height: 1.5em;
      }
    `,
  ];
}
