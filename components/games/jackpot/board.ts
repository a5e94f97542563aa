import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { Bot } from 'lucide';
import { waysOf, type Transfer } from '../../../src/games/jackpot/effects.ts';
import { chipsOf, COLOURS, JACKPOT, POSITIONS } from '../../../src/games/jackpot/floor.ts';
import type { Colour, Holder, Position } from '../../../src/games/jackpot/floor.ts';
import { onTurn, placeAt } from '../../../src/games/jackpot/places.ts';
import type jackpot from '../../../src/games/jackpot/rules.ts';
import { leaderOf } from '../../../src/games/jackpot/scoring.ts';
import { boardFrame, boardFrameStyles } from '../../kit/board-frame.ts';
import '../../kit/callout.ts';
import '../../kit/card.ts';
import { chip } from '../../kit/chips.ts';
import '../../kit/coin.ts';
import { fit } from '../../kit/fit.ts';
import { GameBoard } from '../../kit/game.ts';
import { icon } from '../../kit/icon.ts';
import '../../kit/seat.ts';
import { directionOf } from '../../kit/translate.ts';
import { boardStyles } from './board-styles.ts';
import { carpet } from './carpet.ts';
import { colourName } from './colours.ts';
import { effect, effectStyles } from './effect.ts';
import { faceOf } from './face.ts';
import { GUESTS } from './guests.ts';
import { t } from './messages.ts';
import { stars, starStyles } from './stars.ts';
import { changesOf, houseName } from './words.ts';

type Point = readonly [x: number, y: number];

/** The middle of each position, clockwise round the table. */
const PLACES: readonly Point[] = [
  [306, 590],
  [336, 250],
  [960, 176],
  [1584, 250],
  [1614, 590],
];
const CARD: Point = [960, 552];
const POOL: Point = [660, 590];
const PILE: Point = [1260, 560];

const pointOf = (holder: Holder): Point => (holder === 'pool' ? POOL : (PLACES[holder] ?? POOL));
const at = ([x, y]: Point): string => `left: ${x}px; top: ${y}px;`;
const flight = (from: Point, to: Point): string =>
  `${at(to)} --from-x: ${from[0] - to[0]}px; --from-y: ${from[1] - to[1]}px;`;

function aim(): TemplateResult {
  // Translators: one sentence in two halves, at the top corners of the TV. {star} is a picture of a Star.
  const first = t.rich('Hold the <em>most chips</em> of a colour…');
  const second = t.rich('…that <em>wins the vote</em>, to win a {star}', { star: stars(1) });
  const [left, right] = directionOf(t.language) === 'rtl' ? [second, first] : [first, second];
  return html`<p class="aim" ${fit()}>${left}</p>
    <p class="aim right" ${fit()}>${right}</p>`;
}

export default class JackpotBoard extends GameBoard<typeof jackpot> {
  protected override render(): TemplateResult {
    const stage = html`${POSITIONS.map((position) => this.place(position))} ${this.middle()}
      ${this.track()} ${aim()}
      <div class="fill" aria-hidden="true">${keyed(this.scene.beat?.id, this.drama())}</div>`;
    return boardFrame(this, { stage });
  }

  private place(position: Position): TemplateResult {
    const { view } = this;
    const { seat, stars: won } = placeAt(view, position);
    const { name } = view.phase;
    const moving = onTurn(view) === position && name !== 'scoring' && name !== 'idle';
    const tag = this.tagOf(position, moving);
    return html`<section
      class="place column centred ${moving ? 'moving' : ''} ${tag ? 'tagged' : ''}"
      style=${at(pointOf(position))}
      aria-label=${t('Position {number}', { number: position + 1 })}
    >
      <header class="between">
        ${
          seat === null
            ? html`<span class="house" ${fit()}>${icon(Bot)} ${houseName(position)}</span>`
            : html`<parlour-seat
                .player=${this.player(seat)}
                ?active=${this.isAwaited(seat)}
              ></parlour-seat>`
        }
        <span class="won-so-far" style="--goal: ${view.goal}">${stars(won, view.goal)}</span>
      </header>
      <div class="stacks between">${COLOURS.map((colour) => this.stack(position, colour))}</div>
      ${tag ? keyed(tag, html`<p class="tag pill pops">${tag}</p>`) : nothing}
    </section>`;
  }

  private tagOf(position: Position, moving: boolean): string | undefined {
    const { view, event } = this;
    const { phase } = view;
    if (event?.type === 'resolved') {
      return changesOf(event.transfers).find(([changed]) => changed === position)?.[1];
    }
    if (event) return undefined;
    if (phase.name === 'aiming' && phase.seat === placeAt(view, position).seat && phase.seat) {
      return t('Picking a target');
    }
    if (!moving) return undefined;
    return { playing: t('Playing a card'), voting: t('Voting in secret') }[phase.name as string];
  }

  private stack(holder: Holder, colour: Colour): TemplateResult {
    const { floor } = this.view;
    return html`<parlour-chips
      class=${leaderOf(floor, colour) === holder ? 'most' : ''}
      style="--colour: ${GUESTS[colour].colour}"
      .kind=${GUESTS[colour]}
      count=${chipsOf(floor, holder)[colour]}
      label=${colourName(colour)}
    ></parlour-chips>`;
  }

  private middle(): TemplateResult {
    const { last, votes, phase } = this.view;
    const pile = Array.from({ length: Math.min(votes, 8) }, (_, level) => {
      const lean = ((level * 11) % 19) - 9;
      return html`<parlour-card style="transform: rotate(${lean}deg)"></parlour-card>`;
    });
    const played =
      last &&
      html`<parlour-card
        arriving
        class="played"
        style=${flight(pointOf(last.position), CARD)}
        .face=${faceOf(last.card, last.way)}
      >
        ${effect(last.way === null ? [] : waysOf(last.card).slice(last.way, last.way + 1))}
        <p ${fit()}>${faceOf(last.card, last.way).text}</p>
      </parlour-card>`;
    return html`<section class="pool centred" style=${at(POOL)} aria-label=${t('Pool')}>
        <div class="stacks between">${COLOURS.map((colour) => this.stack('pool', colour))}</div>
        <p>${t('Pool')}</p>
      </section>
      <p class="space centre centred" style=${at(CARD)} ?hidden=${Boolean(last)}>
        ${phase.name === 'idle' ? t('Scan the code to sit down') : t('Play a card, then vote with another')}
      </p>
      ${keyed(last?.card, played)}
      <div class="pile centred" style=${at(PILE)}>
        <div aria-hidden="true">${pile}</div>
        <p>${t('{count, plural, one {# secret vote} other {# secret votes}}', { count: votes })}</p>
      </div>`;
  }

  private track(): TemplateResult {
    const { floor, round, lastRound, goal } = this.view;
    // Translators: the last light of the track, which has little room.
    const end = t.rich('JACKPOT<small>count the votes</small>');
    const light = (_: unknown, index: number): TemplateResult =>
      html`<span
        class="light centre ${index < floor.marker ? 'lit' : ''} ${index + 1 === floor.marker ? 'marker' : ''}"
        style="--at: ${index}"
        data-marker=${t('marker')}
        >${index + 1 === JACKPOT ? html`<span ${fit()}>${end}</span>` : index + 1}</span
      >`;
    return html`<footer class="track row ${floor.marker === JACKPOT ? 'hit' : ''}">
      <p ${fit()}>
        <b
          >${lastRound ? t('Round {round} of {limit}', { round, limit: lastRound }) : t('Round {round}', { round })}</b
        >${t('{goal, plural, one {# Star wins} other {# Stars win}}', { goal })}
      </p>
      <div
        class="between grow"
        role="img"
        aria-label=${t('The marker is on {marker} of {last}', { marker: floor.marker, last: JACKPOT })}
      >
        ${Array.from({ length: JACKPOT }, light)}
      </div>
    </footer>`;
  }

  /** What passes over the table during a beat. */
  private drama(): unknown {
    const { event } = this;
    switch (event?.type) {
      case 'round':
        return html`<parlour-callout
          class="marquee"
          heading=${t('Round {round}', { round: event.round })}
        ></parlour-callout>`;
      case 'flipped':
        return html`<parlour-coin
          class="centred"
          style=${at(PILE)}
          side=${event.coin}
          flipping
        ></parlour-coin>`;
      case 'resolved':
        return event.transfers.map((transfer) => this.flyingChips(transfer));
      case 'voted':
      case 'voted-for':
        return html`<parlour-card
          arriving
          class="ballot"
          style=${flight(pointOf(event.by.position), PILE)}
        ></parlour-card>`;
      default:
        return nothing;
    }
  }

  private flyingChips({ colour, count, from, to }: Transfer): TemplateResult[] {
    const column = (holder: Holder): Point => {
      const [x, y] = pointOf(holder);
      return [x + (COLOURS.indexOf(colour) - 2) * (holder === 'pool' ? 50 : 78), y + 20];
    };
    return Array.from(
      { length: count },
      (_, order) =>
        html`<svg
          class="flying"
          viewBox="0 0 100 100"
          style="${flight(column(from), column(to))} --order: ${order / count}"
        >
          ${chip(GUESTS[colour])}
        </svg>`,
    );
  }

  static override timed = ['.ballot', '.flying'];
  static override styles = [boardFrameStyles, carpet, starStyles, effectStyles, boardStyles];
}
