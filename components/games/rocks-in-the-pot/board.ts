import { html, nothing, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { sum, type Seat } from '../../../src/engine/index.ts';
import type rocks from '../../../src/games/rocks-in-the-pot/rules.ts';
import { parityOf } from '../../../src/games/rocks-in-the-pot/stones.ts';
import type { Round } from '../../../src/games/rocks-in-the-pot/types.ts';
import { boardFrame, boardFrameStyles } from '../../kit/board-frame.ts';
import '../../kit/callout.ts';
import { fist } from '../../kit/fist.ts';
import { fit } from '../../kit/fit.ts';
import { GameBoard } from '../../kit/game.ts';
import { heaps, type Heaps } from '../../kit/heaps.ts';
import { colourOf, token } from '../../kit/player.ts';
import '../../kit/seat.ts';
import { handful, stone } from '../../kit/stone.ts';
import { inPocket, inPot, pocket, pot } from './art.ts';
import { styles } from './board-styles.ts';
import { t } from './messages.ts';
import { sideName } from './words.ts';

const MIDDLE = 960;
const PALM = { out: 440, y: 316 };
const POCKET = { out: 650, y: 490 };
const POT_Y = 500;

/** The first player sits on the left of the middle, and the second on the right. */
const across = (index: number, out: number): number => MIDDLE + (index === 0 ? -out : out);

/** Two pockets, two hands and the pot. It says only where the stones are; `heaps` slides them there. */
export default class RocksBoard extends GameBoard<typeof rocks> {
  protected override render(): TemplateResult {
    const { players, round, limit, recent } = this.view;
    return boardFrame(this, {
      scenery: svg`${mat}
        <g transform="translate(${MIDDLE} ${POT_Y})">${pot()}</g>
        ${players.map((seat, index) => this.side(seat, index))} ${heaps(this.stones(), stone)}`,
      stage: html`
        <p class="round soft">
          ${limit ? t('Round {round} of {limit}', { round, limit }) : t('Round {round}', { round })}
        </p>
        ${keyed(this.scene.beat?.id, this.call())}
        ${players.map((seat, index) => this.labels(seat, index))}
        <p class="pot pill" ?hidden=${this.view.pot === 0}>
          ${t('{count, number} in the pot', { count: this.view.pot })}
        </p>
        <ol class="wrap" aria-label=${t('The last rounds')}>
          ${recent.map((played) => keyed(played.number, this.tile(played)))}
        </ol>
      `,
    });
  }

  private stones(): Heaps {
    const { event, view } = this;
    const stones: Heaps = { pot: inPot(view.pot, MIDDLE, POT_Y, 1.25) };
    view.players.forEach((seat, index) => {
      const shown = event?.type === 'shown' ? (event.shown[seat] ?? 0) : 0;
      const palm = handful(shown, across(index, PALM.out), PALM.y, 1.7);
      stones[`palm ${seat}`] = palm.map((spot) => ({ ...spot, sudden: true }));
      stones[seat] = inPocket(view.pockets[seat] ?? 0, across(index, POCKET.out), POCKET.y);
    });
    return stones;
  }

  private side(seat: Seat, index: number): SVGTemplateResult {
    const { event } = this;
    const { phase } = this.view;
    const colour = colourOf(this.player(seat));
    const counting = event?.type === 'counting';
    const closed = counting || (!event && phase.name === 'showing' && phase.ready.includes(seat));
    return svg`
      <g transform="translate(${across(index, POCKET.out)} ${POCKET.y})">${pocket(colour)}</g>
      <g class=${counting ? 'pumping' : ''}>
        <g transform="translate(${across(index, PALM.out)} ${PALM.y}) scale(${index ? -1.4 : 1.4} 1.4) rotate(90)">
          ${fist({ colour, open: !closed, mirrored: true, reach: 400 })}
        </g>
      </g>`;
  }

  private labels(seat: Seat, index: number): TemplateResult {
    const { phase, pockets } = this.view;
    const parity = phase.name === 'picking' ? '?' : sideName(phase.odd === seat ? 'odd' : 'even');
    const count = pockets[seat] ?? 0;
    const ready = !this.event && phase.name === 'showing' && phase.ready.includes(seat);
    return html`<section class="fill ${index ? 'right' : 'left'}">
      <parlour-seat
        .player=${this.player(seat)}
        ?active=${!this.event && this.isAwaited(seat)}
        ?ready=${ready}
      ></parlour-seat>
      <p class="parity ${this.event?.type === 'counting' ? 'pumping' : ''}">
        ${keyed(parity, html`<span ${fit()}>${parity}</span>`)}
      </p>
      <p class="count soft" ${fit()}>
        ${keyed(count, t.rich('{count, plural, one {<b>#</b> stone} other {<b>#</b> stones}}', { count }))}
      </p>
    </section>`;
  }

  /** What the middle of the stage says, large and small. */
  private call(): TemplateResult | typeof nothing {
    const { event, view } = this;
    const say = (large: string, small: unknown): TemplateResult =>
      html`<parlour-callout class="call" heading=${large}><p>${small}</p></parlour-callout>`;
    const who = (seat: Seat): { name: string } => ({ name: this.player(seat).name });

    switch (event?.type) {
      case 'picked':
        return say(
          event.parity === 'odd' ? t('Odd!') : t('Even!'),
          t('says {name}', who(event.seat)),
        );
      case 'swapped':
        return say(t('Swap!'), t('{name} is Odd', who(event.odd)));
      case 'counting':
        return html`<h2 class="call counting">
          ${t.rich('<b>One</b> <b>Two</b> <b>Three!</b>')}
        </h2>`;
      case 'shown': {
        const counts = view.players.map((seat) => event.shown[seat] ?? 0);
        if (counts[0] === counts[1]) return say(counts.join(' = '), t('The same!'));
        const total = sum(counts);
        return say(
          counts.join(' + '),
          t('{total} is {parity, select, odd {odd} other {even}}', {
            total,
            parity: parityOf(total),
          }),
        );
      }
      case 'taken':
        return say(t.signed(event.stones), t('to {name}', who(event.seat)));
      case 'potted':
        return event.stones > 0
          ? say(t('In the pot!'), '')
          : say(t('Nothing!'), t('Two empty hands'));
      case 'pot-taken':
        return say(t('The pot!'), t('{name} showed fewer', who(event.seat)));
    }
    if (this.scene.result) return nothing;
    if (view.phase.name === 'picking')
      return say(t('Odd or even?'), t('{name} picks', who(view.phase.picker)));
    return say(
      t('Fill a fist'),
      view.pot > 0 ? t('Hide fewer to take the pot') : t('Hide 0 to 4 stones'),
    );
  }

  private tile({ number, shown, taker }: Round): TemplateResult {
    const counts = this.view.players.map((seat) => shown[seat] ?? 0);
    const label = taker
      ? t('Round {number}: {counts}, to {name}', { number, counts, name: this.player(taker).name })
      : t('Round {number}: {counts}, to the pot', { number, counts });
    return html`<li class="row plate" aria-label=${label}>
      ${counts.join(taker ? ' + ' : ' = ')}
      <svg viewBox="0 0 100 100" aria-hidden="true">
        ${taker ? token(this.player(taker)) : svg`<g transform="translate(50 22) scale(.27)">${pot()}</g>`}
      </svg>
    </li>`;
  }

  static override timed = ['.counting', '.pumping'];
  static override styles = [boardFrameStyles, styles];
}

/** A coiled straw mat under the pot. */
const mat = svg`<g transform="translate(${MIDDLE} 712) scale(.8 .27)" fill="none">
  <circle r="330" fill="#7a4a26" stroke="#25122b" stroke-width="10" />
  ${[310, 270, 230, 190].map(
    (radius) =>
      svg`<circle r=${radius} stroke="#b9803f" stroke-width="30" stroke-dasharray="26 7" />`,
  )}
</g>`;
