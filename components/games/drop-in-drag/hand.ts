import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { same, type Seat } from '../../../src/engine/index.ts';
import { POINTS_PER_CARD, ratingOf } from '../../../src/games/drop-in-drag/car.ts';
import { isMod, modOf, type ModId } from '../../../src/games/drop-in-drag/cards.ts';
import type drag from '../../../src/games/drop-in-drag/rules.ts';
import type { Car, Run } from '../../../src/games/drop-in-drag/types.ts';
import { VEHICLES } from '../../../src/games/drop-in-drag/vehicles.ts';
import { actionButton, sends } from '../../kit/action-button.ts';
import '../../kit/cards.ts';
import type { ParlourCards } from '../../kit/cards.ts';
import { GameHand } from '../../kit/game.ts';
import {
  alwaysStacked,
  handFrame,
  handFrameStyles,
  waitingLine,
  type HandParts,
} from '../../kit/hand-frame.ts';
import '../../kit/sheet.ts';
import { TextDraft } from '../../kit/text-draft.ts';
import { aiming } from './aiming.ts';
import { handStyles } from './hand-styles.ts';
import { t } from './messages.ts';
import { dials, tiles, underTheBonnet, warning, working } from './panels.ts';
import { copiesOf, fanOf, modsIn, pickAll, readPlan, unpick, type Copy } from './tuning.ts';
import { vehicle } from './vehicle-art.ts';
import { meritText, vehicleName } from './words.ts';

export default class DragHand extends GameHand<typeof drag> {
  /** The mods that are picked and not yet sent, which may be for a race to come. */
  private readonly plan = new TextDraft(this, 'plan');
  /** The picks as they were sent. A hand's own view lacks them while the TV reveals the last racer's. */
  @state() private sent: Copy[] | null = null;
  /** Whether the picks have been changed since then. */
  @state() private revised = false;
  @state() private targets: Seat[] = [];
  @state() private reaiming = false;
  @state() private bonnetUp = false;
  private step = '';
  private played: ModId[] | null = null;
  /** A suggestion is laid out over the plan, until the player changes it. */
  private setAside: unknown = null;

  /** Whether this seat's mods are being chosen for the race in hand. */
  private get tuning(): boolean {
    return this.view.phase === 'tuning' && this.seat in this.view.runs;
  }

  private get picks(): Copy[] {
    const [car, { cards, play }] = [this.view.cars[this.seat], this.hand];
    const { suggestedMove: move } = this;
    if (move?.type === 'tune' && move !== this.setAside) return copiesOf(move.mods);
    const sent = this.sent ?? (play && copiesOf(play));
    if (sent && !this.revised) return sent;
    return car ? readPlan(this.plan.text, car, cards) : [];
  }

  private set picks(picks: Copy[]) {
    this.plan.text = picks.join();
    this.revised = true;
    this.setAside = this.suggestedMove;
  }

  /** The mods for this race, whether played or only chosen. */
  private get mods(): ModId[] {
    return this.tuning ? modsIn(this.picks) : (this.view.runs[this.seat]?.boosts ?? []);
  }

  private get warning(): unknown {
    if (this.view.unopposed) {
      return html`<p class="warning pill">
        ${t('Your rivals are away, so this race will be void.')}
      </p>`;
    }
    return warning(
      this.hand.cards,
      Object.keys(this.view.runs).length === 1,
      this.mods.includes('immunity'),
    );
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (this.targets.some((seat) => !(seat in this.view.runs))) this.targets = [];
    const move = changed.has('suggestedMove') && this.suggestedMove;
    if (!same(this.hand.play, this.played)) [this.sent, this.revised] = [null, false];
    this.played = this.hand.play;
    if (move && move.type === 'aim') this.targets = move.targets;
    const step = `${this.view.race} ${this.view.phase} ${this.seat in this.view.runs}`;
    if (step === this.step && !changed.has('seat')) return;
    this.step = step;
    this.revised = false;
    this.sent = null;
    this.targets = [];
    this.reaiming = false;
  }

  private toggle(car: Car, event: CustomEvent<Copy>): void {
    const { picks } = this;
    const copy = event.detail;
    this.picks = picks.includes(copy) ? unpick(car, picks, copy) : [...picks, copy];
    (event.target as ParlourCards).lifted = null;
  }

  private async fire(): Promise<void> {
    await this.act({ type: 'aim', targets: this.targets });
    this.targets = [];
    this.reaiming = false;
  }

  private dashboard(car: Car): TemplateResult {
    const { mods } = this;
    const { goal } = this.view;
    const tuned = { ...car, fitted: [...car.fitted, ...mods.filter((id) => modOf(id).permanent)] };
    const label = t('{vehicle} and its mods', { vehicle: vehicleName(car.vehicle) });
    return html`<div class="dashboard between">
      <button aria-label=${label} @click=${() => (this.bonnetUp = true)}>
        <svg viewBox="0 0 200 90" aria-hidden="true">
          ${vehicle(car.vehicle, this.player(this.seat), [...car.fitted, ...mods])}
        </svg>
      </button>
      <p class="merit">${meritText(goal, goal === 'car' ? ratingOf(tuned) : car.wins)}</p>
      ${dials(car, mods)}
    </div>`;
  }

  private async tune(): Promise<void> {
    const mods = modsIn((this.sent = this.picks));
    this.revised = false;
    if (await this.plan.send(() => this.act({ type: 'tune', mods }))) return;
    this.sent = null;
    this.revised = true;
  }

  /** One fan serves for choosing and for planning, so a card that is being read stays in the hand. */
  private cards(car: Car): HandParts {
    const { picks, tuning } = this;
    // The cards fly off as the TV reveals them.
    const fan = fanOf(
      car,
      this.hand.cards,
      picks,
      tuning ? t('Play this mod') : t('Pick for next race'),
    ).map((card) => ({
      ...card,
      gone:
        tuning &&
        this.held &&
        (this.sent ?? this.hand.play) !== null &&
        picks.includes(card.id as Copy),
    }));
    const stage = html`<parlour-cards
      .cards=${fan}
      ?disabled=${tuning && (this.busy || this.held)}
      @play=${(event: CustomEvent<Copy>) => this.toggle(car, event)}
    >
      ${tuning ? this.workshop(car) : this.waiting(car)}
    </parlour-cards>`;
    return { stage };
  }

  private workshop(car: Car): TemplateResult {
    const { picks, hand } = this;
    const mods = modsIn(picks);
    const locked = this.held || same(mods, hand.play);
    const shortcut = (label: string, next: Copy[]): unknown =>
      next.length === picks.length || locked
        ? nothing
        : html`<button class="button" @click=${() => (this.picks = next)}>${label}</button>`;
    const hint = locked
      ? t('No mods this race.')
      : t(
          'Mods are cards for your own car. Most help, so read each one, and play as many as you like.',
        );
    const race = t(
      '{count, plural, =0 {Race with no mods} one {Race with # mod} other {Race with # mods}}',
      { count: mods.length },
    );
    return html`<div class="note spread">
        <h2>${locked ? waitingLine(this) : t('Choose your mods')}</h2>
        <p class="picked row" data-secret>${mods.length === 0 ? hint : tiles(mods)}</p>
        ${this.warning}
        <div class="shortcuts row">
          ${shortcut(t('All upgrades'), pickAll(car, hand.cards, picks, true))}
          ${shortcut(t('All boosts'), pickAll(car, hand.cards, picks, false))}
          ${shortcut(t('Clear'), [])}
        </div>
      </div>
      <button
        slot="action"
        class="button primary send"
        ${sends(this, !locked && (() => this.tune()))}
      >
        ${locked ? t('Locked in') : race}
      </button>`;
  }

  private news(car: Car): TemplateResult {
    const run = this.view.runs[this.seat];
    const introduction = t.rich('<b>{vehicle}.</b> {quip}', {
      vehicle: vehicleName(car.vehicle),
      quip: t.of(VEHICLES[car.vehicle].quip),
    });
    return html`<h2>${run ? waitingLine(this) : t('You’re in the next race')}</h2>
      ${run?.sum ? working(car, run) : html`<p>${introduction}</p>`}`;
  }

  private waiting(car: Car): TemplateResult {
    const { cards, targets } = this.hand;
    const { length } = this.picks;
    const plan =
      length > 0
        ? t('{count, plural, one {# mod} other {# mods}} picked for the next race', {
            count: length,
          })
        : cards.some(isMod)
          ? t('Tap a card to plan the next race')
          : t('{count, plural, one {# card} other {# cards}} in hand', { count: cards.length });
    const reaim = html`<button
      slot="action"
      class="button send"
      @click=${() => (this.reaiming = true)}
    >
      ${t('Change targets')}
    </button>`;
    return html`<div class="note spread">${this.news(car)}${this.warning}</div>
      ${targets && !this.held ? reaim : html`<p slot="action">${plan}</p>`}`;
  }

  private emptyHanded(car: Car): HandParts {
    const stage = html`<svg class="portrait" viewBox="0 0 200 90" aria-hidden="true">
        ${vehicle(car.vehicle, this.player(this.seat), car.fitted)}
      </svg>
      <div class="note spread">
        ${this.news(car)}
        <p>${t('No cards in hand. A good race earns some.')}</p>
      </div>`;
    return { stage, stageClass: 'spread' };
  }

  private rolling(car: Car, run: Run): HandParts {
    const alone = Object.keys(this.view.runs).length === 1;
    return {
      stage: html`<div class="note spread">
        <h2>${t('{vehicle}, to the line!', { vehicle: vehicleName(car.vehicle) })}</h2>
        ${working(car, run)}
        <p>
          ${alone ? t('Every {points, number} that you score wins a card.', { points: POINTS_PER_CARD }) : t('You win a card for each rival whose score you beat.')}
        </p>
        ${this.warning}
      </div>`,
      stageClass: 'spread',
      footer: actionButton(this, t('Roll'), { type: 'roll' }, 'primary big'),
    };
  }

  private aiming(): HandParts {
    return aiming(
      this,
      this.targets,
      (targets) => (this.targets = targets),
      () => this.fire(),
    );
  }

  private move(car: Car): HandParts {
    const { phase, runs } = this.view;
    const run = !this.held && runs[this.seat];
    if (run && phase === 'rolling' && this.myMove) return this.rolling(car, run);
    if (run && phase === 'aiming' && (this.myMove || this.reaiming)) return this.aiming();
    return this.hand.cards.length > 0 ? this.cards(car) : this.emptyHanded(car);
  }

  protected override render(): TemplateResult {
    const car = this.view.cars[this.seat];
    if (!car) return html`<h2>${t('Finding you a vehicle')}</h2>`;
    return html`${handFrame(this, { top: this.dashboard(car), ...this.move(car) })}
      <parlour-sheet
        heading=${vehicleName(car.vehicle)}
        ?open=${this.bonnetUp}
        @close=${() => (this.bonnetUp = false)}
      >
        ${underTheBonnet(car)}
      </parlour-sheet>`;
  }

  static override styles = [handFrameStyles, alwaysStacked, handStyles];
}
