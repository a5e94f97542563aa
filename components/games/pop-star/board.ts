import { html, nothing, svg, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import { Crown } from 'lucide';
import { msg, type Seat } from '../../../src/engine/index.ts';
import type popStar from '../../../src/games/pop-star/rules.ts';
import { personaOf } from '../../../src/games/pop-star/stars.ts';
import { beforeRace, FLIPS, flippers, heatOf } from '../../../src/games/pop-star/track.ts';
import { lengthsOf, potOf, racerAt } from '../../../src/games/pop-star/track.ts';
import type { Racer } from '../../../src/games/pop-star/types.ts';
import { boardFrame, boardFrameStyles } from '../../kit/board-frame.ts';
import '../../kit/callout.ts';
import '../../kit/coin.ts';
import { fit } from '../../kit/fit.ts';
import { GameBoard } from '../../kit/game.ts';
import '../../kit/icon.ts';
import { colourOf } from '../../kit/player.ts';
import '../../kit/seat.ts';
import '../../kit/strip.ts';
import { timerRing } from '../../kit/timer.ts';
import { car, mansion, palm, policeCar, sun } from './art.ts';
import { boardStyles } from './board-styles.ts';
import { crowdStyles } from './crowd-styles.ts';
import { heatGauge, heatStyles } from './heat.ts';
import { t } from './messages.ts';
import { headline, signFor, type Sign } from './signs.ts';
import { frontRunners, richestIn } from './standing.ts';

const STRIP_HEIGHT = 540;
const TALL_STRIP = 744;
/** With more houses or lanes than this, they would be too small to read from a sofa. */
const MOST_ABREAST = 8;
const FULL_DISTANCE = FLIPS / 4;
const STAMPS = {
  // Translators: these five are painted on a racer's lane, to say why they are out. "Left" is "left the game".
  stopped: msg('Pulled over'),
  fined: msg('Speeding'),
  dui: msg('DUI'),
  pipped: msg('Beaten'),
  left: msg('Left'),
};

const sky = svg`<svg width="1920" height="180">
  <g transform="translate(960 180) scale(1.7)">${sun}</g>
  <g transform="translate(46 182) scale(1.2)">${palm}</g>
  <g transform="translate(1876 182) scale(-1.2 1.2)">${palm}</g>
</svg>`;

const key = (): TemplateResult =>
  html`<p class="key between" ${fit()}>
    <span class="row" dir="auto"
      ><parlour-coin side="heads"></parlour-coin> ${t('Heads moves you on')}</span
    >
    <span class="row" dir="auto">
      <parlour-coin side="tails"></parlour-coin>
      ${t('Four tails in a row: the police take all but {money}', { money: t.money(1) })}
    </span>
  </p>`;

function distance(lengths: number): string {
  // Translators: how far a car has gone, in car lengths. It goes up in quarters.
  return t('{lengths, plural, =0 {On the line} one {# length} other {# lengths}}', { lengths });
}

export default class PopStarBoard extends GameBoard<typeof popStar> {
  /** The last flip's beat. Unlike `--beat` it seldom changes, and a change restyles every lane. */
  private flipMs = 0;

  private get crowded(): boolean {
    const { street, racers } = this.view;
    return Math.max(street.length, racers.length) > MOST_ABREAST;
  }

  private house(seat: Seat, richest: boolean): TemplateResult {
    const player = this.player(seat);
    const { wallet = 0, eggs = 0 } = this.view.stars[seat] ?? {};
    const asked = this.isAwaited(seat) && this.view.phase.name !== 'flipping';
    return html`<li class=${asked ? 'asked' : ''} style="--player:${colourOf(player)}">
      <svg
        viewBox="0 0 120 100"
        role="img"
        aria-label=${t('{eggs, plural, one {# egg} other {# eggs}}', { eggs })}
      >
        ${mansion(player, eggs)}
      </svg>
      <bdi class="cut">${player.name}</bdi>
      <b class=${richest ? 'richest' : ''}>
        ${richest ? html`<parlour-icon .icon=${Crown} label=${t('richest')}></parlour-icon>` : nothing}${t.money(wallet)}
      </b>
      ${this.crowded && racerAt(this.view, seat) ? html`<svg class="pops" viewBox="0 0 220 80" role="img" aria-label=${t('racing')}>${car(player)}</svg>` : nothing}
    </li>`;
  }

  private lane(racer: Racer, roomy: boolean): TemplateResult {
    const { seat, flips, coin, out } = racer;
    const { event, view, scene } = this;
    const player = this.player(seat);
    const landing = event?.type === 'flipped' && [...event.heads, ...event.tails].includes(seat);
    const up = view.phase.name === 'flipping' && view.phase.flicked.includes(seat);
    const due = !event && !up && this.isAwaited(seat) && flippers(view).includes(racer);
    const backed = Object.values(view.bets).reduce((n, b) => n + (b.on === seat ? b.amount : 0), 0);
    const chased = out === 'stopped' || out === 'fined' || out === 'dui';
    const ahead = !landing && flips.includes('heads') && frontRunners(view).includes(seat);
    const riding = backed ? t('{money} riding on it', { money: t.money(backed) }) : '';
    return html`<parlour-lane
      class=${out ?? (ahead ? 'ahead' : '')}
      .at=${lengthsOf(flips) / FULL_DISTANCE}
      style="--trail:${colourOf(player)}"
    >
      <parlour-seat slot="head" .player=${player} ?active=${due}>
        ${roomy ? html`<small class="cut" ${fit()}>${t.of(personaOf(view.stars[seat]?.persona ?? 0).name)}</small>` : ''}
      </parlour-seat>
      <span slot="road" class="road row">
        ${chased ? html`<svg class="police" viewBox="0 0 220 80">${policeCar}</svg>` : nothing}
        <bdi>${out ? t.of(STAMPS[out]) : ahead ? t('In front') : riding}</bdi>
      </span>
      <svg class="car" viewBox="0 0 220 80" role="img" aria-label=${distance(lengthsOf(flips))}>
        ${car(player)}
      </svg>
      <span slot="tail" class="gauges row">
        ${keyed(
          landing && scene.beat?.id,
          html`<parlour-coin
            class=${coin || up ? '' : 'unflipped'}
            side=${coin ?? 'heads'}
            ?flipping=${landing}
            ?spinning=${up}
          ></parlour-coin>`,
        )}
        ${'toss' in view.phase && view.phase.toss === 'photo' ? nothing : heatGauge(heatOf(flips))}
      </span>
    </parlour-lane>`;
  }

  /** The neon sign that is lit, if any. */
  private sign(): Sign | null {
    const { view } = this;
    const name = (seat: Seat): string => this.player(seat).name;
    const sign = signFor(this.event, name);
    if (sign || view.phase.name !== 'calling' || this.crowded) return sign;
    const { refused } = view.phase;
    const ask = refused
      ? t('No takers at {money}: go lower, or pass', { money: t.money(refused) })
      : t('What will this race cost to enter?');
    return ['call', t('{name} names the stake', { name: name(view.caller) }), ask];
  }

  private street(): TemplateResult {
    const { street } = this.view;
    const richest = richestIn(this.view);
    return html`<ul
      class="street"
      aria-label=${t('The street')}
      style="--abreast: ${Math.ceil(street.length / 2)}"
    >
      ${repeat(street, String, (seat) => this.house(seat, richest.includes(seat)))}
    </ul>`;
  }

  private strips(): TemplateResult[] {
    const { street, racers, phase } = this.view;
    const split = racers.length > MOST_ABREAST;
    const fewest = phase.name === 'joining' ? street.length : 2;
    const lanes = split ? Math.ceil(racers.length / 2) : Math.max(racers.length, fewest);
    const height = Math.min((this.crowded ? TALL_STRIP : STRIP_HEIGHT) / lanes, 150);
    const free = html`<parlour-lane
      ><span slot="head" class="free">${t('Lane free')}</span></parlour-lane
    >`;
    return (split ? [racers.slice(0, lanes), racers.slice(lanes)] : [racers]).map(
      (field) =>
        html`<parlour-strip
          class=${split ? 'half' : ''}
          label=${t('The strip')}
          style="--lane:${height}px; --flip:${this.flipMs}ms"
        >
          ${repeat(
            field,
            ({ seat }) => seat,
            (racer) => this.lane(racer, height > 90 && !split),
          )}
          ${field.length === 0 ? nothing : Array.from({ length: lanes - field.length }, () => free)}
        </parlour-strip>`,
    );
  }

  protected override willUpdate(): void {
    const { beat } = this.scene;
    if (beat?.event.type === 'flipped') this.flipMs = beat.ms;
    this.toggleAttribute('crowded', this.crowded);
  }

  protected override render(): TemplateResult {
    const { view, event, crowded } = this;
    const { phase, race, season: races } = view;
    const sign = this.sign();
    const timer = event ? null : this.scene.timer('answers');
    const law = sign?.[0] === 'law' || (phase.name === 'flipping' && phase.toss === 'police');
    const title =
      crowded && phase.name === 'calling'
        ? t('{name} names the stake', { name: this.player(view.caller).name })
        : headline(view, !!event);
    const stage = html`
      ${!crowded || beforeRace(view) ? this.street() : nothing}
      <header>
        <b class="cut" ${fit()}
          >${races ? t('Race {race} of {races}', { race, races }) : t('Race {race}', { race })}</b
        >
        <h2 class="cut" ${fit()}>${sign && event ? nothing : title}</h2>
        <span class="row" dir="auto"
          >${timerRing(timer)}
          ${t.rich('Pot <b>{money}</b>', { money: t.money(potOf(view)) })}</span
        >
      </header>
      ${!crowded || !beforeRace(view) ? this.strips() : nothing} ${key()}
      ${law ? html`<div class="sirens fill"></div>` : nothing}
      ${
        sign &&
        keyed(
          sign.join(),
          html`<parlour-callout look="sign" class=${sign[0]} heading=${sign[1]}>
            ${sign[0] === 'call' ? html`<svg slot="picture" viewBox="0 0 220 80" aria-hidden="true">${car(this.player(view.caller))}</svg>` : nothing}
            ${sign[2]}
          </parlour-callout>`,
        )
      }
    `;
    return boardFrame(this, { scenery: crowded ? nothing : sky, stage });
  }

  static override timed = [];
  static override styles = [boardFrameStyles, heatStyles, boardStyles, crowdStyles];
}
