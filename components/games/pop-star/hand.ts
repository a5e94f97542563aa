import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { msg, type ActionOf, type Seat } from '../../../src/engine/index.ts';
import type popStar from '../../../src/games/pop-star/rules.ts';
import { personaOf } from '../../../src/games/pop-star/stars.ts';
import { beforeRace, FLIPS, hasLawyer, heatOf } from '../../../src/games/pop-star/track.ts';
import { neighboursOf, potOf, racerAt } from '../../../src/games/pop-star/track.ts';
import { topStake, walletOf, worthOf } from '../../../src/games/pop-star/track.ts';
import type { Racer, Toss } from '../../../src/games/pop-star/types.ts';
import { actionButton, sends } from '../../kit/action-button.ts';
import '../../kit/coin.ts';
import { GameHand } from '../../kit/game.ts';
import {
  handFrame,
  handFrameStyles,
  lookAtTheTv,
  waitingLine,
  type HandParts,
} from '../../kit/hand-frame.ts';
import '../../kit/seat-picker.ts';
import '../../kit/stepper.ts';
import { car, mansion, policeCar } from './art.ts';
import { handStyles } from './hand-styles.ts';
import { heatGauge, heatStyles } from './heat.ts';
import { t } from './messages.ts';
import { richestIn } from './standing.ts';

const FLICK = 30;
const OUT = {
  stopped: msg('The police want a word'),
  fined: msg('Fined for speeding'),
  dui: msg('Arrested'),
  pipped: msg('Beaten this time'),
  left: msg('Out of this race'),
};

export default class PopStarHand extends GameHand<typeof popStar> {
  @state() private amount?: number;
  @state() private backing?: Seat;
  private touchedAt = 0;

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('prompt')) this.amount = this.backing = undefined;
    const move = changed.has('suggestedMove') ? this.suggestedMove : null;
    if (move?.type === 'call') this.amount = move.stake;
    if (move?.type === 'bet') [this.amount, this.backing] = [move.amount, move.on];
  }

  /** A wad of notes that grows with the amount, between a minus and a plus. */
  private wad(amount: number, most: number): TemplateResult {
    const quick = [...new Set([1, 5, 10, 25].filter((sum) => sum < most)), most];
    const notes = Array.from({ length: Math.ceil(Math.sqrt(amount)) }, (_, nth) => nth).slice(0, 9);
    return html`<parlour-stepper
        label=${t('dollars')}
        .value=${amount}
        min="1"
        .max=${most}
        @change=${({ detail }: CustomEvent<number>) => (this.amount = detail)}
      >
        <span class="wad"
          >${notes.map((nth) => html`<i style="--nth:${notes.length - nth}"></i>`)}<b
            >${t.money(amount)}</b
          ></span
        >
      </parlour-stepper>
      <div class="quick row" ?hidden=${most === 1}>
        ${quick.map(
          (sum) =>
            html`<button
              class="button grow"
              aria-pressed=${sum === amount}
              @click=${() => (this.amount = sum)}
            >
              ${t.money(sum)}
            </button>`,
        )}
      </div>`;
  }

  /** 251 of the 1,024 ways that ten flips can fall have four tails in a row. */
  private risk(): TemplateResult {
    const money = t.money(1);
    return html`<p class="risk row plate">
      <svg viewBox="0 0 220 80" aria-hidden="true">${policeCar}</svg>
      <span class="grow">
        <b>${t('Four tails in a row brings the police: a 1 in 4 risk.')}</b>
        ${hasLawyer(this.view) ? t('They take all but {money}.', { money }) : t('They take all but {money}, or end the game.', { money })}
      </span>
    </p>`;
  }

  private calling(refused: number | null): HandParts {
    const most = topStake(this.view);
    const stake = Math.min(most, this.amount ?? 10);
    return {
      stage: html`<h2>
          ${refused ? t('No takers at {money}', { money: t.money(refused) }) : t('Name your stake')}
        </h2>
        <p class="soft">${t('Each racer pays it, and the winner takes the lot.')}</p>
        ${this.wad(stake, most)} ${this.risk()}`,
      footer: this.passOr(t('Pass'), t('Race for {money}', { money: t.money(stake) }), {
        type: 'call',
        stake,
      }),
    };
  }

  private joining(): HandParts {
    const { caller, stake } = this.view;
    const pot = t.money(potOf(this.view) + stake);
    return {
      stage: html`${this.car(caller)}
        <h2>${t('{name} wants a race', { name: this.player(caller).name })}</h2>
        <p>${t('Flip the most heads, and you win {money} or more.', { money: pot })}</p>
        ${this.risk()}`,
      footer: this.passOr(t('Sit out'), t('I’m in for {money}', { money: t.money(stake) }), {
        type: 'race',
      }),
      stageClass: 'spread offer',
    };
  }

  private betting(): HandParts {
    const most = walletOf(this.view, this.seat);
    const amount = Math.min(most, this.amount ?? 5);
    const on = this.backing;
    const label = on ? t('Bet {money}', { money: t.money(amount) }) : t('Back a racer');
    return {
      stage: html`<parlour-seat-picker
          label=${t('Back a racer')}
          .players=${this.view.racers.map(({ seat }) => this.player(seat))}
          .value=${on}
          @change=${({ detail }: CustomEvent<Seat>) => (this.backing = detail)}
        ></parlour-seat-picker>
        ${this.wad(amount, most)}`,
      footer: this.passOr(t('No bet'), label, on ? { type: 'bet', on, amount } : null),
      footerClass: 'row pinned',
    };
  }

  private passOr(pass: string, label: string, action: ActionOf<typeof popStar> | null): unknown {
    return [
      actionButton(this, pass, { type: 'pass' }),
      actionButton(this, label, action, 'primary grow'),
    ];
  }

  private car(seat: Seat): TemplateResult {
    return html`<svg class="car" viewBox="0 0 220 80" aria-hidden="true">
      ${car(this.player(seat))}
    </svg>`;
  }

  private racing({ flips, coin }: Racer, toss: Toss, flicked: boolean): HandParts {
    const flick = ({ clientY, currentTarget }: PointerEvent): void => {
      if (this.touchedAt - clientY > FLICK) (currentTarget as HTMLElement).click();
    };
    const [heading, hint] = {
      race: [
        t('Flip {flip} of {flips}', { flip: Math.min(FLIPS, flips.length + 1), flips: FLIPS }),
        t('Tap the coin. Heads moves you on.'),
      ],
      photo: [t('Photo finish'), t('Heads stays in.')],
      police: [
        t('Police!'),
        hasLawyer(this.view)
          ? t('Your lawyer is on the way.')
          : t('Heads, arrested. Tails, a fine.'),
      ],
    }[toss];
    const heads = flips.filter((side) => side === 'heads').length;
    const stage = html`<div class="spread">
        <h2>${heading}</h2>
        <p class="flips wrap" dir="ltr">
          ${flips.map((side) => html`<parlour-coin side=${side}></parlour-coin>`)}
        </p>
        <p class="gauges row">
          <b>${t('{heads, plural, one {# head} other {# heads}}', { heads })}</b>
          <span>${t('Police')} ${heatGauge(heatOf(flips))}</span>
        </p>
        <p>${this.myMove ? hint : waitingLine(this)}</p>
      </div>
      <button
        class="coin"
        aria-label=${t('Flip')}
        data-repeats
        ${sends(this, this.myMove && !this.held && { type: 'flip' })}
        @pointerdown=${({ clientY }: PointerEvent) => (this.touchedAt = clientY)}
        @pointerup=${flick}
      >
        <parlour-coin
          side=${coin ?? 'heads'}
          ?spinning=${flicked || this.busy || this.held}
        ></parlour-coin>
      </button>`;
    return { stage, stageClass: 'spread race' };
  }

  private waiting(): HandParts {
    const { view, seat } = this;
    const { phase, bets, caller, stake } = view;
    const racer = racerAt(view, seat);
    const bet = bets[seat];
    const wallet = walletOf(view, seat);
    let [heading, line] = [t('Sitting this one out'), t('At least the police can’t touch you.')];
    if (!view.street.includes(seat))
      [heading, line] = [t('You’re in the next race'), t('Your mansion is being aired.')];
    else if (racer && !racer.out && phase.name === 'flipping')
      [heading, line] = [t('Act natural'), t('The police have stopped somebody else.')];
    else if (racer)
      [heading, line] = racer.out
        ? [t.of(OUT[racer.out]), lookAtTheTv()]
        : [t('You’re in'), t('Keep the engine warm.')];
    else if (bet)
      [heading, line] = [
        t('{money} on {name}', { money: t.money(bet.amount), name: this.player(bet.on).name }),
        t('Shout at the TV.'),
      ];
    else if (wallet === 0)
      [heading, line] = [t('You’re broke'), t('It takes {money} to race.', { money: t.money(1) })];
    else if (phase.name === 'calling')
      [heading, line] = [
        t('{name} is naming a stake', { name: this.player(caller).name }),
        t('Time for an egg? They score nothing.'),
      ];
    else if (phase.name === 'joining' && wallet < stake)
      line = t('It takes {money} to race.', { money: t.money(stake) });
    return {
      stage: html`${this.car(bet?.on ?? seat)}
        <h2>${heading}</h2>
        <p>${line}</p>
        <p class="soft">${this.standing()}</p>`,
    };
  }

  private standing(): string {
    const { view, seat } = this;
    const richest = richestIn(view);
    const [first] = richest;
    if (!first) return '';
    if (richest.includes(seat)) return t('Nobody is richer than you.');
    const gap = worthOf(view, first) - worthOf(view, seat);
    return t('You are {money} behind {name}, the richest.', {
      money: t.money(gap),
      name: this.player(first).name,
    });
  }

  private step(): HandParts {
    const { phase } = this.view;
    const racer = racerAt(this.view, this.seat);
    if (phase.name === 'flipping') {
      const flips = racer?.out === (phase.toss === 'police' ? 'stopped' : null);
      return flips
        ? this.racing(racer, phase.toss, phase.flicked.includes(this.seat))
        : this.waiting();
    }
    if (!this.myMove) return this.waiting();
    if (phase.name === 'calling') return this.calling(phase.refused);
    return phase.name === 'joining' ? this.joining() : this.betting();
  }

  private eggs(): TemplateResult | typeof nothing {
    const { view, seat } = this;
    // They are for idle hands, and would crowd out a decision.
    if (this.myMove || !beforeRace(view) || walletOf(view, seat) < 1) return nothing;
    // Translators: a narrow button that throws an egg at the house of the neighbour named under it.
    const label = t('Egg for {money}', { money: t.money(1) });
    return html`<div class="eggs" dir="ltr">
      ${neighboursOf(view, seat).map(
        (victim) =>
          html`<button class="button quiet" ${sends(this, { type: 'egg', victim })}>
            <svg viewBox="0 0 120 100" aria-hidden="true">
              ${mansion(this.player(victim), view.stars[victim]?.eggs ?? 0)}
            </svg>
            <span>${label} <bdi class="cut soft">${this.player(victim).name}</bdi></span>
          </button>`,
      )}
    </div>`;
  }

  protected override render(): TemplateResult {
    const star = this.view.stars[this.seat];
    const purse =
      star &&
      html`<div class="purse between">
        <span
          ><small class="soft">${t('Your stage name')}</small
          >${t.of(personaOf(star.persona).name)}</span
        >
        <b><span class="visually-hidden">${t('Wallet:')} </span>${t.money(star.wallet)}</b>
      </div>`;
    const top = html`${purse}${this.eggs()}`;
    return handFrame(this, { top, stageClass: 'spread', footerClass: 'row', ...this.step() });
  }

  static override styles = [handFrameStyles, heatStyles, handStyles];
}
