import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { ArrowLeftRight } from 'lucide';
import { cardOf, type CardId } from '../../../src/games/jackpot/cards.ts';
import {
  choicesOf,
  isGamble,
  resolve,
  waysOf,
  type Choice,
} from '../../../src/games/jackpot/effects.ts';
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
import { leaderOf } from '../../../src/games/jackpot/scoring.ts';
import { actionButton } from '../../kit/action-button.ts';
import { ClosesOnBack } from '../../kit/back.ts';
import { fit } from '../../kit/fit.ts';
import { GameHand } from '../../kit/game.ts';
import {
  alwaysStacked,
  handFrame,
  handFrameStyles,
  lookAtTheTv,
  waitingLine,
} from '../../kit/hand-frame.ts';
import { icon } from '../../kit/icon.ts';
import '../../kit/secret.ts';
import '../../kit/sheet.ts';
import { cardName, cardText } from './card-text.ts';
import { wayButtons, type Chooser } from './choices.ts';
import { colourName } from './colours.ts';
import { effectStyles, smallChip } from './effect.ts';
import { fan, fanStyles } from './fan.ts';
import { handStyles } from './hand-styles.ts';
import { t } from './messages.ts';
import { overview, overviewStyles, type Preview } from './overview.ts';
import { starStyles } from './stars.ts';
import { nameAt } from './words.ts';

export default class JackpotHand extends GameHand<typeof jackpot> {
  /** The card that is being read. It stays up into the player's turn, so that they can plan. */
  @state() private lifted: CardId | null = null;
  /** The ways to play the lifted card have taken the cards' place. */
  @state() private weighing = false;
  /** The card that has flown to the TV, while the view still has it in the hand. */
  @state() private sent: CardId | null = null;
  @state() private moving = false;

  constructor() {
    super();
    new ClosesOnBack(
      this,
      () => (this.weighing = false),
      () => this.weighing,
    );
  }

  private readonly name = (seat: string): string => this.player(seat).name;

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
    this.weighing = false;
    this.lifted = null;
    this.sent = action.card;
    if (!(await this.act(action))) this.sent = null;
  }

  private play(card: CardId): void {
    const choices = choicesOf(this.view.floor, this.position, card);
    if (this.step === 'voting') void this.send({ type: 'vote', card });
    else if (!this.isPlain(card)) this.weighing = true;
    else void this.send({ type: 'play', card, choice: choices[0] ?? null });
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { suggestedMove: move } = this;
    if (changed.has('suggestedMove') && move && 'card' in move) {
      this.lifted = move.card;
      this.weighing = false;
    }
    if (changed.has('prompt') || this.step !== 'playing') this.weighing = false;
    if (this.lifted !== null && !this.hand.cards.includes(this.lifted)) this.lifted = null;
    if (changed.has('busy') && !this.busy) this.sent = null;
  }

  protected override updated(changed: PropertyValues): void {
    // The button that had the focus has just gone.
    if (changed.get('weighing') === undefined) return;
    const next = this.weighing ? '.ways button' : '.card[aria-pressed="true"], .card:not(.gone)';
    this.renderRoot.querySelector<HTMLElement>(next)?.focus({ preventScroll: true });
  }

  protected override render(): TemplateResult | typeof nothing {
    if (this.position < 0) return nothing;
    const frame = handFrame(this, {
      top: html`<div class="row">
        <h2 class="grow ${this.step && !this.busy ? 'yours' : ''}" ${fit()}>${this.heading()}</h2>
        <button
          class="button round"
          aria-label=${t('Change places')}
          @click=${() => (this.moving = true)}
        >
          ${icon(ArrowLeftRight)}
        </button>
      </div>`,
      stage: html`<div class="chips">
          ${overview(this.view, this.position, this.hand.votes, this.name, this.preview())}
        </div>
        ${this.step === 'aiming' ? this.aiming() : html`<parlour-secret label=${t('your cards')}>${this.weighing ? this.ways() : this.cards()}</parlour-secret>`}`,
      footer: this.offer(),
    });
    return html`${frame}${this.places()}`;
  }

  private heading(): string {
    const { phase } = this.view;
    if (this.held || this.busy || phase.name === 'scoring') return lookAtTheTv();
    if (this.step === 'playing') return t('1. Play a card');
    if (this.step === 'voting') return t('2. Now vote');
    if (this.step === 'aiming') return t('Pick a target');
    return 'seat' in phase && phase.seat ? waitingLine(this) : t('The house plays');
  }

  private verbFor(card: CardId): string {
    if (this.step === 'voting')
      return t('Vote for {colour}', { colour: colourName(cardOf(card).colour) });
    const ways = choicesOf(this.view.floor, this.position, card).length;
    if (ways === 0) return t('Play for no effect');
    return this.isPlain(card) ? t('Play this card') : t('Choose how to play it');
  }

  /** Whether a card has no choice in it, so that its text says all that will happen. */
  private isPlain(card: CardId): boolean {
    const choices = choicesOf(this.view.floor, this.position, card);
    return choices.length === 0 || (waysOf(card).length === 1 && choices[0]?.target === null);
  }

  private preview(): Preview {
    const { lifted: card, position, step } = this;
    if (card === null || step === 'aiming') return {};
    if (step === 'voting') return { vote: cardOf(card).colour };
    const { suggestedMove: move } = this;
    const suggested = move?.type === 'play' && move.card === card && move.choice;
    const [only, other] = suggested ? [suggested] : choicesOf(this.view.floor, position, card);
    const steps = only && !other ? waysOf(card)[only.way] : undefined;
    if (!only || !steps || isGamble(steps)) return {};
    return { floor: resolve(this.view.floor, position, steps, only.target).floor };
  }

  private caption(card: CardId): TemplateResult | string {
    if (this.step !== 'voting')
      return t.rich('<b>{card}:</b> {effect}', { card: cardName(card), effect: cardText(card) });
    const leader = leaderOf(this.view.floor, cardOf(card).colour);
    const colour = colourName(cardOf(card).colour);
    if (leader === null) return t('Nobody has the most {colour} chips yet.', { colour });
    if (leader === this.position)
      return t.rich('You have the most {colour}. If it wins the vote, <em>you win a Star</em>.', {
        colour,
      });
    return t('{name} has the most {colour}, and wins the Star if it wins the vote.', {
      name: this.nameAt(leader),
      colour,
    });
  }

  private cards(): TemplateResult {
    const { lifted, sent, step } = this;
    const lift = (card: CardId): void => void (this.lifted = card === lifted ? null : card);
    const hint =
      step === 'voting'
        ? t('Only its colour counts. Vote for a colour that you have most of.')
        : step
          ? t('Tap a card. Try to hold more chips of one colour than anybody else.')
          : t('Tap a card to plan your turn.');
    const verb = lifted === null ? t('Tap a card') : this.verbFor(lifted);
    const play = step && lifted !== null && ((): void => this.play(lifted));
    return html`<div class="holding">
      ${fan({ cards: this.hand.cards, lifted, voting: step === 'voting', sent, lift })}
      <p class="caption ${lifted === null ? 'idle' : ''}" role="status">
        ${lifted === null ? hint : this.caption(lifted)}
      </p>
      <slot name="coach"></slot>
      ${actionButton(this, step ? verb : t('Not your turn yet'), play, play ? 'primary' : '')}
    </div>`;
  }

  private chooser(choose: (choice: Choice) => unknown): Chooser {
    return { view: this.view, name: (seat) => this.player(seat).name, busy: this.busy, choose };
  }

  private ways(): TemplateResult | typeof nothing {
    const card = this.lifted;
    if (card === null) return nothing;
    const chooser = this.chooser((choice) => this.send({ type: 'play', card, choice }));
    return html`<div class="ways rises" role="group" aria-label=${cardName(card)}>
      ${waysOf(card).map((_, way) => wayButtons(card, way, chooser))}
      <button class="button quiet" @click=${() => (this.weighing = false)}>
        ${t('Back to my cards')}
      </button>
    </div>`;
  }

  private aiming(): TemplateResult | typeof nothing {
    const { phase } = this.view;
    if (phase.name !== 'aiming') return nothing;
    const chooser = this.chooser(
      ({ target }) => target !== null && this.act({ type: 'aim', target }),
    );
    return html`<div class="ways">
      <p>
        ${t.rich('{name} plays <b>{card}</b>, and you choose whom it hits.', { name: this.nameAt(onTurn(this.view)), card: cardName(phase.card) })}
      </p>
      ${wayButtons(phase.card, phase.way, chooser)}
    </div>`;
  }

  private offer(): TemplateResult | null {
    const { offers } = this.view;
    const asker = this.scene.seats.find((seat) => offers[seat] === this.seat);
    const asked = offers[this.seat];
    if (asker) {
      return html`<div class="offer row plate rises">
        <p class="grow">${t('Swap places with {name}?', { name: this.name(asker) })}</p>
        ${actionButton(this, t('Swap'), { type: 'move', to: positionOf(this.view, asker) }, 'primary')}
        ${actionButton(this, t('No'), { type: 'stay' })}
      </div>`;
    }
    if (!asked) return null;
    return html`<div class="offer row plate rises">
      <p class="grow">${t('You asked {name} to swap.', { name: this.name(asked) })}</p>
      ${actionButton(this, t('Take it back'), { type: 'stay' })}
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
      const label = seat
        ? t('Ask {name} to swap', { name: this.name(seat) })
        : t('Move to {house}', { house: this.nameAt(to) });
      const note = barred
        ? barred === 'mid-turn'
          ? t('Not in the middle of a turn')
          : t('Not while the round is scored')
        : COLOURS.map((colour) => html`<span>${smallChip(colour)} ${chips[colour]}</span>`);
      return actionButton(this, html`${label} <small>${note}</small>`, !barred && move, 'stacked');
    };
    return html`<parlour-sheet
      open
      heading=${t('Change places')}
      @close=${() => (this.moving = false)}
    >
      <div class="places column">
        <p>${t('Chips stay where they are. Your cards and Stars go with you.')}</p>
        ${others(this.position).map(place)}
      </div>
    </parlour-sheet>`;
  }

  static override styles = [
    handFrameStyles,
    alwaysStacked,
    starStyles,
    effectStyles,
    overviewStyles,
    fanStyles,
    handStyles,
  ];
}
