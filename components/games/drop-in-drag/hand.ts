import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { Seat } from '../../../src/engine/index.ts';
import { aimedIn, ratingOf, scoreOf, statsOf } from '../../../src/games/drop-in-drag/car.ts';
import { HAZARDS, isHazard, modOf, MODS } from '../../../src/games/drop-in-drag/cards.ts';
import type drag from '../../../src/games/drop-in-drag/rules.ts';
import type { Car } from '../../../src/games/drop-in-drag/types.ts';
import { VEHICLES } from '../../../src/games/drop-in-drag/vehicles.ts';
import '../../kit/cards.ts';
import type { ParlourCards } from '../../kit/cards.ts';
import '../../kit/die.ts';
import { countOf, GameHand, listOf } from '../../kit/game.ts';
import '../../kit/seat.ts';
import '../../kit/sheet.ts';
import { base, controls } from '../../kit/styles.ts';
import { CARD_ART } from './card-art.ts';
import { draw } from './drawing.ts';
import { handStyles } from './hand-styles.ts';
import { copiesOf, fanOf, modsIn, pickAll, unpick, type Copy } from './tuning.ts';
import { vehicle } from './vehicle-art.ts';
import { hazardText, modText } from './words.ts';

export default class DragHand extends GameHand<typeof drag> {
  /** The mods being chosen. Null until one is touched, and again once they are sent. */
  @state() private draft: Copy[] | null = null;
  @state() private targets: Seat[] = [];
  @state() private reaiming = false;
  @state() private bonnetUp = false;
  private step = '';

  private get picks(): Copy[] {
    return this.draft ?? copiesOf(this.hand.play ?? []);
  }

  private get tuning(): boolean {
    return this.view.phase === 'tuning' && this.seat in this.view.runs;
  }

  protected override willUpdate(changed: PropertyValues): void {
    const step = `${this.view.race} ${this.view.phase}`;
    if (step === this.step && !changed.has('seat')) return;
    this.step = step;
    this.draft = null;
    this.targets = [];
    this.reaiming = false;
  }

  private toggle(car: Car, event: CustomEvent<Copy>): void {
    const { picks } = this;
    const copy = event.detail;
    this.draft = picks.includes(copy) ? unpick(car, picks, copy) : [...picks, copy];
    (event.target as ParlourCards).lifted = null;
  }

  private async lockIn(): Promise<void> {
    const { draft } = this;
    const taken = await this.act({ type: 'tune', mods: modsIn(this.picks) });
    if (taken && this.draft === draft) this.draft = null;
  }

  private async aimAt(target: Seat, needed: number): Promise<void> {
    this.targets = [...this.targets, target];
    if (this.targets.length < needed) return;
    await this.act({ type: 'aim', targets: this.targets });
    this.targets = [];
    this.reaiming = false;
  }

  private dashboard(car: Car): TemplateResult {
    const mods = [...(this.view.runs[this.seat]?.boosts ?? []), ...modsIn(this.picks)];
    const [before, after] = [statsOf(car), statsOf(car, mods)];
    const dial = (label: string, from: number, to: number): TemplateResult =>
      html`<p><small>${label}</small><b>${from}${to === from ? '' : html`<em>→${to}</em>`}</b></p>`;
    const { name, quip } = VEHICLES[car.vehicle];
    return html`<header>
        <button aria-label="Your ${name} and its mods" @click=${() => (this.bonnetUp = true)}>
          <svg viewBox="0 0 200 90" aria-hidden="true">
            ${vehicle(car.vehicle, this.player(this.seat), [...car.fitted, ...mods])}
          </svg>
        </button>
        ${dial('Speed', before.speed, after.speed)}
        ${dial('Accel.', before.acceleration, after.acceleration)}
        <p><small>Scores</small><b>${scoreOf(car, mods, 1)}–${scoreOf(car, mods, 6)}</b></p>
      </header>
      <parlour-sheet heading=${name} ?open=${this.bonnetUp} @close=${() => (this.bonnetUp = false)}>
        <p>“${quip}” Rated ${ratingOf(car)}, with ${countOf(car.wins, 'win')}.</p>
        <ul>
          ${car.fitted.map(
            (id) =>
              html`<li>
                <svg viewBox="0 0 60 60" aria-hidden="true">${draw(CARD_ART[id])}</svg>
                <span><b>${MODS[id].name}</b> ${modText(modOf(id))}</span>
              </li>`,
          )}
        </ul>
      </parlour-sheet>`;
  }

  private waitingFor(): string {
    const { waitingOn } = this.scene;
    if (this.held || waitingOn.length === 0) return 'Watch the TV';
    return `Waiting for ${waitingOn.length > 2 ? `${waitingOn.length} racers` : this.names(waitingOn)}`;
  }

  private warning(): TemplateResult | typeof nothing {
    const hazards = [...new Set(this.hand.cards.filter(isHazard))];
    if (hazards.length === 0) return nothing;
    const names =
      hazards.length > 3 ? 'Your events' : listOf(hazards.map((id) => HAZARDS[id].name));
    const solo = Object.keys(this.view.runs).length === 1 && hazards.includes('crash');
    const doom = solo || hazards.includes('wipeout') ? ' You will be hit too!' : '';
    return html`<p class="warning">Certain to fire: ${names}.${doom}</p>`;
  }

  private workshop(car: Car): TemplateResult {
    const { picks, hand } = this;
    const locked = this.draft === null && hand.play !== null;
    const shortcut = (label: string, next: Copy[]): unknown =>
      next.length === picks.length || locked
        ? nothing
        : html`<button class="button" @click=${() => (this.draft = next)}>${label}</button>`;
    const chosen =
      picks.length > 3
        ? countOf(picks.length, 'mod')
        : listOf(modsIn(picks).map((id) => MODS[id].name));
    const send =
      picks.length > 0 ? `Race with ${countOf(picks.length, 'mod')}` : 'Race with no mods';
    return html`<div class="note">
        <h2>${locked ? this.waitingFor() : 'Choose your mods'}</h2>
        <p>${chosen || (locked ? 'You can still change your mind.' : 'Tap a card to read it.')}</p>
        ${this.warning()}
        <div class="shortcuts">
          ${shortcut('All upgrades', pickAll(car, hand.cards, picks, true))}
          ${shortcut('All boosts', pickAll(car, hand.cards, picks, false))} ${shortcut('Clear', [])}
        </div>
      </div>
      <button
        slot="action"
        class="button primary send"
        ?disabled=${this.busy || locked}
        @click=${this.lockIn}
      >
        ${locked ? 'Locked in' : send}
      </button>`;
  }

  private pitLane(car: Car): TemplateResult {
    const run = this.view.runs[this.seat];
    const { name, quip } = VEHICLES[car.vehicle];
    const canReaim = this.hand.targets !== null && !this.held;
    return html`<div class="note">
        <h2>${run ? this.waitingFor() : 'You’re in the next race'}</h2>
        ${
          run?.sum
            ? html`<p class="sum">
                ${run.sum.speed} × ${run.sum.acceleration} ×
                <parlour-die value=${run.sum.die} rolling></parlour-die>
                ${run.sum.counts === run.sum.die ? '' : `as ${run.sum.counts}`} =
                <b>${run.score}</b>
              </p>`
            : html`<p><b>${name}.</b> ${quip}</p>`
        }
        ${this.hand.cards.length === 0 ? html`<p>No cards yet. A good race earns some.</p>` : this.warning()}
      </div>
      ${canReaim ? html`<button slot="action" class="button send" @click=${() => (this.reaiming = true)}>Change targets</button>` : nothing}`;
  }

  private rolling(car: Car): TemplateResult {
    return html`<div class="stage">
        <h2>${VEHICLES[car.vehicle].name}, to the line!</h2>
        <parlour-die class="mine" ?rolling=${this.busy}></parlour-die>
        ${this.warning()}
      </div>
      <button
        class="button primary big"
        ?disabled=${this.busy}
        @click=${() => this.act({ type: 'roll' })}
      >
        Roll
      </button>`;
  }

  private aiming(): TemplateResult {
    const aimed = aimedIn(this.hand.cards);
    const nth = Math.min(this.targets.length, aimed.length - 1);
    const id = aimed[nth] ?? 'crash';
    const { cars, runs, goal } = this.view;
    const target = (seat: Seat): unknown => {
      const [car, run] = [cars[seat], runs[seat]];
      if (!car || !run) return nothing;
      const guards = [...new Set([...car.fitted, ...run.boosts])].filter((mod) => modOf(mod).guard);
      return html`<button
        class="button"
        ?disabled=${this.busy}
        @click=${() => this.aimAt(seat, aimed.length)}
      >
        <parlour-seat .player=${this.player(seat)}>
          <small>
            ${seat === this.seat ? 'You! ' : ''}Scored ${run.score} ·
            ${goal === 'car' ? `car ${ratingOf(car)}` : countOf(car.wins, 'win')} ·
            ${countOf(car.fitted.length, 'mod')}
          </small>
          ${guards.length > 0 ? html`<small>Has ${listOf(guards.map((mod) => MODS[mod].name))}</small>` : ''}
        </parlour-seat>
      </button>`;
    };
    const rivals = this.scene.seats.filter((seat) => seat !== this.seat);
    return html`<div class="aiming">
      <div class="weapon">
        <svg viewBox="0 0 60 60" aria-hidden="true">${draw(CARD_ART[id])}</svg>
        <div>
          <h2>
            Aim your
            ${HAZARDS[id].name}${aimed.length > 1 ? ` (${nth + 1} of ${aimed.length})` : ''}
          </h2>
          <p>${hazardText(HAZARDS[id])}</p>
        </div>
      </div>
      <div class="targets" role="group" aria-label="Targets">
        ${[...rivals, this.seat].map(target)}
      </div>
    </div>`;
  }

  private move(car: Car): TemplateResult {
    const { phase } = this.view;
    if (phase === 'rolling' && this.myMove) return this.rolling(car);
    if (phase === 'aiming' && (this.myMove || this.reaiming)) return this.aiming();
    const { cards } = this.hand;
    const choosing = this.tuning && cards.length > 0;
    return html`<parlour-cards
      .cards=${fanOf(car, cards, choosing ? this.picks : null)}
      ?disabled=${this.busy}
      @play=${(event: CustomEvent<Copy>) => this.toggle(car, event)}
    >
      ${choosing ? this.workshop(car) : this.pitLane(car)}
    </parlour-cards>`;
  }

  protected override render(): TemplateResult {
    const car = this.view.cars[this.seat];
    return car
      ? html`${this.dashboard(car)}${this.move(car)}`
      : html`<h2>Finding you a vehicle</h2>`;
  }

  static override styles = [base, controls, handStyles];
}
