import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { ArrowLeft, Hammer, Moon, Swords, type IconNode } from 'lucide';
import type { Seat } from '../../../src/engine/index.ts';
import type { Placing } from '../../../src/games/angry-stickmen/forms.ts';
import type stickmen from '../../../src/games/angry-stickmen/rules.ts';
import { bonusOf, REST, targetsOf, villageOf } from '../../../src/games/angry-stickmen/village.ts';
import type { Village } from '../../../src/games/angry-stickmen/village.ts';
import { GameHand } from '../../kit/game.ts';
import { handLayout } from '../../kit/hand-layout.ts';
import { icon } from '../../kit/icon.ts';
import { colourOf } from '../../kit/player.ts';
import '../../kit/question.ts';
import '../../kit/seat.ts';
import { base, controls } from '../../kit/styles.ts';
import './bidder.ts';
import './builder.ts';
import { styles } from './hand-styles.ts';
import { villagePicture } from './scenery.ts';
import { duelAdvice, stickmenText, sticksText } from './words.ts';

/** Your village and its three actions; building and bidding have screens of their own. */
export default class StickmenHand extends GameHand<typeof stickmen> {
  /** Set by the shell; the builder and the bidder lay themselves out by it too. */
  @property({ type: Boolean }) wide = false;
  @state() private doing: 'build' | 'attack' | null = null;
  @state() private target: Seat | null = null;

  private get village(): Village {
    return villageOf(this.view, this.seat);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('prompt')) this.doing = this.target = null;
  }

  protected override render(): unknown {
    const { phase, question, out } = this.view;
    const { seat } = this;
    const duelling = phase.name === 'duel' && [phase.turn.seat, phase.defender].includes(seat);
    if (duelling || (phase.name === 'auction' && !out.includes(seat))) return this.bidder();
    const acting = phase.name === 'turn' && phase.turn.seat === seat;
    if (acting && this.doing === 'build') return this.builder();
    if (acting && this.doing === 'attack') return this.targets();
    return html`${this.home(acting)}
    ${
      question
        ? html`<parlour-question
            heading="Who is eldest?"
            seat=${seat}
            .question=${question}
            .scene=${this.scene}
            ?busy=${this.busy}
            @answer=${(event: CustomEvent<boolean>) => this.act({ type: 'answer', me: event.detail })}
            >The auction is tied, so the eldest starts.</parlour-question
          >`
        : nothing
    }`;
  }

  private home(acting: boolean): TemplateResult {
    const { village, view } = this;
    const gone = view.out.includes(this.seat);
    return html`
      <header>
        <h2>${gone ? 'You are out' : this.held ? 'Look at the TV!' : this.heading(acting)}</h2>
        ${
          gone
            ? html`<p>Your sticks went to the middle. Stay and see who is left standing.</p>`
            : village.stickman === 0
              ? html`<p class="danger">
                  Build or win a stickman before your turn ends, or you are out.
                </p>`
              : html`<p>
                  Strength +${bonusOf(village)} · ${village.loose} loose · ${view.middle} in the
                  middle
                </p>`
        }
      </header>
      <div class="stage village">${villagePicture(village, colourOf(this.player(this.seat)))}</div>
      <footer ?hidden=${!acting}>${this.actions()}</footer>
    `;
  }

  private heading(acting: boolean): TemplateResult | string {
    const { phase } = this.view;
    if (!('turn' in phase)) return 'Who starts?';
    const { seat, taken, actions } = phase.turn;
    if (acting) return actions > 1 ? `Your action ${taken + 1} of ${actions}` : 'Your turn';
    const name = (who: Seat): TemplateResult => html`<bdi>${this.player(who).name}</bdi>`;
    return phase.name === 'duel'
      ? html`${name(seat)} attacks ${name(phase.defender)}`
      : html`${name(seat)}’s turn`;
  }

  private actions(): TemplateResult {
    const canBuild = this.village.loose > 0;
    const canAttack = targetsOf(this.view, this.seat).length > 0;
    const rest = Math.min(REST, this.view.middle);
    const button = (
      picture: IconNode,
      label: string,
      note: string,
      tap: (() => unknown) | false,
    ): TemplateResult =>
      html`<button
        class="button primary"
        ?disabled=${!tap || this.busy || this.held}
        @click=${tap || nothing}
      >
        ${icon(picture)} <b>${label}</b> <small>${note}</small>
      </button>`;
    return html`<div class="actions">
      ${button(Hammer, 'Build', canBuild ? 'place sticks' : 'no loose sticks', canBuild && (() => (this.doing = 'build')))}
      ${button(Moon, 'Rest', rest ? `take ${sticksText(rest)}` : 'middle is empty', () => this.act({ type: 'rest' }))}
      ${button(Swords, 'Attack', canAttack ? 'win a stickman' : 'nobody has a stickman', canAttack && (() => (this.doing = 'attack')))}
    </div>`;
  }

  private builder(): TemplateResult {
    return html`<stickmen-builder
      .sites=${this.village.sites}
      .loose=${this.village.loose}
      .middle=${this.view.middle}
      ?wide=${this.wide}
      ?busy=${this.busy}
      @back=${() => (this.doing = null)}
      @build=${(event: CustomEvent<Placing[]>) => this.act({ type: 'build', sticks: event.detail })}
    ></stickmen-builder>`;
  }

  private targets(): TemplateResult {
    const targets = targetsOf(this.view, this.seat);
    const target = targets.length === 1 ? targets[0] : targets.find((seat) => seat === this.target);
    return html`
      <header>
        <h2>Attack whom?</h2>
        <p>
          You have strength +${bonusOf(this.village)} and ${this.village.loose} loose. Lose, and
          they take a stickman.
        </p>
      </header>
      <div class="stage targets">
        ${targets.map((seat) => {
          const village = villageOf(this.view, seat);
          return html`<button aria-pressed=${seat === target} @click=${() => (this.target = seat)}>
            <parlour-seat .player=${this.player(seat)}>
              <small
                >${stickmenText(village.stickman)} · strength +${bonusOf(village)} ·
                ${village.loose} loose</small
              >
            </parlour-seat>
            ${targets.length < 3 ? villagePicture(village, colourOf(this.player(seat))) : nothing}
          </button>`;
        })}
      </div>
      <footer class="send">
        <button class="button quiet round" aria-label="Back" @click=${() => (this.doing = null)}>
          ${icon(ArrowLeft)}
        </button>
        <button
          class="button primary"
          ?disabled=${!target || this.busy}
          @click=${() => target && this.act({ type: 'attack', target })}
        >
          ${target ? 'Attack!' : 'Tap a player'}
        </button>
      </footer>
    `;
  }

  private bidder(): unknown {
    const { phase } = this.view;
    const attacking = phase.name === 'duel' && phase.turn.seat === this.seat;
    const rival = phase.name === 'duel' ? (attacking ? phase.defender : phase.turn.seat) : null;
    const name = rival && html`<bdi>${this.player(rival).name}</bdi>`;
    const advise = (sticks: number): string =>
      rival
        ? duelAdvice(sticks, this.village, villageOf(this.view, rival), attacking)
        : `${sticksText(sticks)}. Only the highest bidder pays, and starts.`;
    return keyed(
      this.prompt,
      html`<stickmen-bidder
        colour=${colourOf(this.player(this.seat))}
        .loose=${this.village.loose}
        .sealed=${this.hand.bid}
        .advise=${advise}
        ?wide=${this.wide}
        ?busy=${this.busy || this.held}
        @bid=${(event: CustomEvent<number>) => this.act({ type: 'bid', sticks: event.detail })}
      >
        <h2 class="title">
          ${!name ? 'Bid for the first turn' : attacking ? html`You attack ${name}` : html`${name} attacks you!`}
        </h2>
        <span slot="closed"
          >${this.held ? 'Look at the TV!' : `Waiting for ${this.names(this.scene.waitingOn.filter((seat) => seat !== this.seat)) || 'the table'}…`}</span
        >
      </stickmen-bidder>`,
    );
  }

  static override styles = [base, controls, handLayout, styles];
}
