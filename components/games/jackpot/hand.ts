import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { ArrowLeftRight } from 'lucide';
import { cardOf, type CardId } from '../../../src/games/jackpot/cards.ts';
import { choicesOf, waysOf, type Choice } from '../../../src/games/jackpot/effects.ts';
import { chipsOf, COLOURS, others, type Position } from '../../../src/games/jackpot/floor.ts';
import {
  moveBarred,
  onTurn,
  placeAt,
  positionOf,
  whoAt,
} from '../../../src/games/jackpot/places.ts';
import type jackpot from '../../../src/games/jackpot/rules.ts';
import type { JackpotAction } from '../../../src/games/jackpot/rules.ts';
import '../../kit/cards.ts';
import type { HeldCard } from '../../kit/cards.ts';
import { GameHand } from '../../kit/game.ts';
import { icon } from '../../kit/icon.ts';
import '../../kit/secret.ts';
import '../../kit/sheet.ts';
import { base, controls } from '../../kit/styles.ts';
import { wayButtons, type Chooser } from './choices.ts';
import { faceOf } from './face.ts';
import { handStyles } from './hand-styles.ts';
import { overview, overviewStyles, smallChip } from './overview.ts';
import { starStyles } from './stars.ts';
import { nameAt } from './words.ts';

export default class JackpotHand extends GameHand<typeof jackpot> {
  /** The card whose ways are being chosen between. */
  @state() private weighing: CardId | null = null;
  /** The card that has flown to the TV, while the view still has it in the hand. */
  @state() private sent: CardId | null = null;
  @state() private moving = false;

  private readonly name = (seat: string): string =>
    seat === this.seat ? 'You' : this.player(seat).name;

  private get position(): Position {
    return positionOf(this.view, this.seat);
  }

  private get step(): 'playing' | 'voting' | 'aiming' | null {
    const { phase } = this.view;
    return this.myMove && 'seat' in phase ? phase.name : null;
  }

  private nameAt(position: Position): string {
    return nameAt(whoAt(this.view, position), this.name);
  }

  private async send(action: JackpotAction & { card: CardId }): Promise<void> {
    this.weighing = null;
    this.sent = action.card;
    if (!(await this.act(action))) this.sent = null;
  }

  private onPlay({ detail: card }: CustomEvent<CardId>): void {
    const choices = choicesOf(this.view.floor, this.position, card);
    if (this.step === 'voting') void this.send({ type: 'vote', card });
    else if (!this.isPlain(card)) this.weighing = card;
    else void this.send({ type: 'play', card, choice: choices[0] ?? null });
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('prompt') || this.step !== 'playing') this.weighing = null;
    if (changed.has('busy') && !this.busy) this.sent = null;
  }

  protected override render(): TemplateResult | typeof nothing {
    if (this.position < 0) return nothing;
    return html`<header>
        <h2 class=${this.step && !this.busy ? 'yours' : ''}>${this.heading()}</h2>
        <button
          class="button round"
          aria-label="Change places"
          @click=${() => (this.moving = true)}
        >
          ${icon(ArrowLeftRight)}
        </button>
      </header>
      ${this.offer()} ${this.step === 'aiming' ? this.aiming() : this.cards()} ${this.ways()}
      ${this.places()}`;
  }

  private heading(): string {
    const { phase } = this.view;
    if (this.held || this.busy || phase.name === 'scoring') return 'Watch the TV';
    if (this.step === 'playing') return 'Play a card';
    if (this.step === 'voting') return 'Now vote with one';
    if (this.step === 'aiming') return 'Pick a target';
    const seat = 'seat' in phase ? phase.seat : null;
    return seat ? `Waiting for ${this.name(seat)}` : 'The house plays';
  }

  private verbFor(card: CardId): string {
    if (this.step === 'voting') return `Vote for ${cardOf(card).colour}`;
    if (this.step !== 'playing') return '';
    const ways = choicesOf(this.view.floor, this.position, card).length;
    if (ways === 0) return 'Play for no effect';
    return this.isPlain(card) ? 'Play this card' : 'Choose how to play it';
  }

  /** Whether a card has no choice in it, so that its text says all that will happen. */
  private isPlain(card: CardId): boolean {
    const choices = choicesOf(this.view.floor, this.position, card);
    return choices.length === 0 || (waysOf(card).length === 1 && choices[0]?.target === null);
  }

  private cards(): TemplateResult {
    const cards = this.hand.cards.map((id): HeldCard => ({
      id,
      face: faceOf(id),
      verb: this.verbFor(id),
      gone: id === this.sent,
    }));
    const hint = {
      playing: 'to play for its effect',
      voting: 'to vote for its colour',
      aiming: '',
    };
    return html`<parlour-secret label="your cards">
      <parlour-cards large .cards=${cards} ?disabled=${this.busy} @play=${this.onPlay}>
        ${overview(this.view, this.position, this.hand.votes, (at) => this.nameAt(at))}
        <p slot="action">Tap a card ${this.step && !this.busy ? hint[this.step] : 'to read it'}</p>
      </parlour-cards>
    </parlour-secret>`;
  }

  private chooser(choose: (choice: Choice) => unknown): Chooser {
    return { view: this.view, name: this.name, disabled: this.busy, choose };
  }

  private ways(): TemplateResult | typeof nothing {
    const card = this.weighing;
    if (card === null) return nothing;
    const chooser = this.chooser((choice) => this.send({ type: 'play', card, choice }));
    return html`<parlour-sheet
      open
      heading=${cardOf(card).name}
      @close=${() => (this.weighing = null)}
    >
      ${waysOf(card).map((_, way) => wayButtons(card, way, chooser))}
    </parlour-sheet>`;
  }

  private aiming(): TemplateResult | typeof nothing {
    const { phase } = this.view;
    if (phase.name !== 'aiming') return nothing;
    const chooser = this.chooser(
      ({ target }) => target !== null && this.act({ type: 'aim', target }),
    );
    return html`<div class="aiming">
      <parlour-card .face=${faceOf(phase.card, phase.way)} compact></parlour-card>
      <p>${this.nameAt(onTurn(this.view))} plays this card, and it is your turn to aim it.</p>
      ${wayButtons(phase.card, phase.way, chooser)}
    </div>`;
  }

  private offer(): TemplateResult | typeof nothing {
    const { offers } = this.view;
    const asker = this.scene.seats.find((seat) => offers[seat] === this.seat);
    const asked = offers[this.seat];
    const no = (label: string): TemplateResult =>
      html`<button class="button" @click=${() => this.act({ type: 'stay' })}>${label}</button>`;
    if (asker) {
      const to = positionOf(this.view, asker);
      return html`<div class="offer">
        <p>Swap places with <bdi>${this.name(asker)}</bdi>?</p>
        <button class="button primary" @click=${() => this.act({ type: 'move', to })}>Swap</button>
        ${no('No')}
      </div>`;
    }
    if (!asked) return nothing;
    return html`<div class="offer">
      <p>You asked <bdi>${this.name(asked)}</bdi> to swap.</p>
      ${no('Take it back')}
    </div>`;
  }

  private places(): TemplateResult | typeof nothing {
    if (!this.moving) return nothing;
    const place = (to: Position): TemplateResult => {
      const { seat } = placeAt(this.view, to);
      const barred = moveBarred(this.view, this.position, to);
      const chips = chipsOf(this.view.floor, to);
      const move = (): void => {
        this.moving = false;
        void this.act({ type: 'move', to });
      };
      return html`<button class="button choice" ?disabled=${barred !== null} @click=${move}>
        ${seat ? `Ask ${this.name(seat)} to swap` : `Move to ${this.nameAt(to)}`}
        <small>
          ${
            barred
              ? `Not ${barred === 'mid-turn' ? 'in the middle of a turn' : 'while the round is scored'}`
              : COLOURS.map((colour) => html`<span>${smallChip(colour)} ${chips[colour]}</span>`)
          }
        </small>
      </button>`;
    };
    return html`<parlour-sheet open heading="Change places" @close=${() => (this.moving = false)}>
      <div class="way">
        <p>Chips stay where they are. Your cards and Stars go with you.</p>
        ${others(this.position).map(place)}
      </div>
    </parlour-sheet>`;
  }

  static override styles = [base, controls, starStyles, overviewStyles, handStyles];
}
