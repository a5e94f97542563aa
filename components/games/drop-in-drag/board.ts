import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import { highest, must, type Seat } from '../../../src/engine/index.ts';
import { ratingOf } from '../../../src/games/drop-in-drag/car.ts';
import type drag from '../../../src/games/drop-in-drag/rules.ts';
import type { Car } from '../../../src/games/drop-in-drag/types.ts';
import { boardFrame, boardFrameStyles } from '../../kit/board-frame.ts';
import '../../kit/card.ts';
import { fit } from '../../kit/fit.ts';
import { GameBoard } from '../../kit/game.ts';
import '../../kit/seat.ts';
import '../../kit/strip.ts';
import { timerRing } from '../../kit/timer.ts';
import { boardStyles } from './board/styles.ts';
import { faceOf } from './faces.ts';
import { laneStyles } from './board/lane-styles.ts';
import { lane } from './board/lane.ts';
import { t } from './messages.ts';
import { desert, startLights } from './scenery.ts';
import { vehicleName } from './words.ts';

const STRIP_HEIGHT = 732;
const TALLEST_LANE = 145;
const MOST_LEADERS = 3;

export default class DragBoard extends GameBoard<typeof drag> {
  private headline(): string {
    const { event, view } = this;
    const name = (seat: Seat): string => this.player(seat).name;
    switch (event?.type) {
      case 'revealed':
        return t('The mods go on!');
      case 'lights':
        // Translators: as in "ready, set, go".
        return t('Ready…');
      case 'launched':
        return t('They’re off!');
      case 'struck':
        if (view.inverted) return t('Inverted: last wins!');
        return event.outcomes.length > 0 || event.card === 'inversion'
          ? t('Look out!')
          : t('No harm done');
      case 'record':
        return event.kind === 'car'
          ? t('Record car: {stars, number}!', { stars: event.value })
          : t('Record score: {score}!', { score: event.value });
      case 'void':
        return t('No rival, no race');
      case 'towed':
        return t('Fresh from the scrapyard');
      case 'finished': {
        const winners = event.placings.filter(({ place }) => place === 1);
        if (winners.length > 1) return t('Dead heat!');
        return winners[0]
          ? t('{name} takes it!', { name: name(winners[0].seat) })
          : t('Nobody finishes');
      }
    }
    const steps = {
      idle: t('Scan to race'),
      tuning: t('Play cards on your car'),
      rolling: t('Roll! Beat rivals to win cards'),
    };
    return view.phase === 'aiming' ? t('Red cards are being aimed…') : steps[view.phase];
  }

  /** Alone, the host's records; otherwise who leads, or the wins that wrecks have left standing. */
  private recordBoard(solo: boolean): TemplateResult | typeof nothing {
    const { records, tallies, goal } = this.view;
    if (solo && records) {
      const line = (label: string, best: typeof records.car): TemplateResult =>
        html`<li>
          ${label} <b>${best?.value ?? '–'}</b>
          <span
            >${best ? t('{name}, {vehicle}', { name: best.name, vehicle: vehicleName(best.vehicle) }) : t('Yours for the taking')}</span
          >
        </li>`;
      return html`<ul class="billboard" aria-label=${t('Solo records')}>
        ${line(t('Record score'), records.score)}${line(t('Record car'), records.car)}
      </ul>`;
    }
    if (goal === 'car') return this.leaders();
    const [best] = tallies;
    if (!best) return nothing;
    return html`<p class="tally">
      <small class="cut" ${fit()}
        >${t('Best wreck: {count, plural, one {# win} other {# wins}}', { count: best.wins })}</small
      >
      ${tallies.map(({ seat }) => html`<parlour-seat layout=${tallies.length > 1 ? 'token' : 'row'} .player=${this.player(seat)}></parlour-seat>`)}
    </p>`;
  }

  private leaders(): TemplateResult | typeof nothing {
    const { cars } = this.view;
    const racers = this.scene.seats.filter((seat) => cars[seat]);
    const ahead = highest(racers, (seat) => ratingOf(must(cars[seat])));
    if (ahead.length > MOST_LEADERS || ahead.length === racers.length) return nothing;
    return html`<p class="leaders row">
      <b ${fit()}>${t('Best car')}</b>
      ${ahead.map((seat) => html`<parlour-seat layout=${ahead.length > 1 ? 'token' : 'row'} .player=${this.player(seat)}></parlour-seat>`)}
    </p>`;
  }

  private race(): string {
    const { race, races } = this.view;
    if (race === races) return t('The last race!');
    return races ? t('Race {race} of {races}', { race, races }) : t('Race {race}', { race });
  }

  private legend(): TemplateResult {
    const merit =
      this.view.goal === 'car'
        ? // Translators: the tags are colours: <em> for speed and <i> for acceleration.
          t.rich('<b>Stars</b> = lasting <em>speed</em> + <i>acceleration</i>')
        : t('A wreck starts again from no wins');
    return html`<div class="legend between">
      <p class="cut" ${fit()}>${merit}</p>
      <p class="cut" ${fit()}>
        ${t.rich('<em>speed</em> × <i>acceleration</i> × roll = <b>race score</b>')}
      </p>
    </div>`;
  }

  private overlay(): unknown {
    const { event } = this;
    if (event?.type === 'lights') return startLights();
    if (event?.type !== 'struck') return nothing;
    return keyed(
      this.scene.beat?.id,
      html`<figure class=${this.scene.seats.length === 1 ? 'solo' : ''}>
        <figcaption class="rises">
          <parlour-seat .player=${this.player(event.seat)}></parlour-seat>
        </figcaption>
        <parlour-card arriving .face=${faceOf(event.card)}></parlour-card>
      </figure>`,
    );
  }

  protected override render(): TemplateResult {
    const { view, event } = this;
    const cars = this.scene.seats.flatMap((seat) => {
      const car = view.cars[seat];
      return car ? [{ seat, car }] : [];
    });
    const height = Math.min(
      cars.length > 1 ? TALLEST_LANE : 300,
      STRIP_HEIGHT / Math.max(1, cars.length),
    );
    const merit = (car: Car): number => (view.goal === 'car' ? ratingOf(car) : car.wins);
    const best = Math.max(1, ...cars.map(({ car }) => merit(car)));
    const timer = event ? null : this.scene.timer('hurry');
    const lanes = repeat(
      cars,
      ({ seat }) => seat,
      ({ seat, car }) => {
        const [player, awaited] = [this.player(seat), !event && this.isAwaited(seat)];
        return lane(
          { view, event, player, car, awaited, roomy: height > 100 },
          merit(car) === best,
        );
      },
    );
    const stage = html`
      <div class="track fill column">
        <div class="sky">${desert}${cars.length <= 1 ? this.recordBoard(true) : nothing}</div>
        ${this.legend()}
        <parlour-strip
          label=${t('The strip')}
          class="${view.inverted ? 'inverted' : ''} ${view.phase === 'aiming' ? 'on' : ''}"
          style="--lane:${height}px;height:${height * Math.max(1, cars.length)}px"
        >
          ${lanes}
        </parlour-strip>
      </div>
      <header>
        <p>
          <b class="cut" ${fit()}>${this.race()}</b>
          <small class="cut" ${fit()}
            >${view.goal === 'car' ? t('Most stars at the end wins') : t('Most wins in one vehicle')}</small
          >
        </p>
        <h2 class="cut" ${fit()}>${this.headline()}</h2>
        <div class="corner row">
          ${timerRing(timer)} ${cars.length > 1 ? this.recordBoard(false) : nothing}
        </div>
      </header>
      ${this.overlay()}
    `;
    return boardFrame(this, { stage });
  }

  static override timed = ['.late', '.lights'];
  static override styles = [boardFrameStyles, boardStyles, laneStyles];
}
