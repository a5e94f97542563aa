import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { ArrowLeft, Hammer, Moon, Swords, type IconNode } from 'lucide';
import type { Seat } from '../../../src/engine/index.ts';
import type { Placing } from '../../../src/games/angry-stickmen/forms.ts';
import type stickmen from '../../../src/games/angry-stickmen/rules.ts';
import { bonusOf, REST, targetsOf, villageOf } from '../../../src/games/angry-stickmen/village.ts';
import type { Village } from '../../../src/games/angry-stickmen/village.ts';
import { actionButton, type OnPress } from '../../kit/action-button.ts';
import { fit } from '../../kit/fit.ts';
import { GameHand } from '../../kit/game.ts';
import { handFrame, handFrameStyles, waitingLine, type HandParts } from '../../kit/hand-frame.ts';
import { arrow, icon } from '../../kit/icon.ts';
import { colourOf } from '../../kit/player.ts';
import '../../kit/question.ts';
import '../../kit/seat.ts';
import { TextDraft } from '../../kit/text-draft.ts';
import './hand/bidder.ts';
import './hand/builder.ts';
import { planText, readPlan } from './hand/plan.ts';
import { styles } from './hand/styles.ts';
import { t } from './messages.ts';
import { villagePicture } from './scenery.ts';
import { auctionAdvice, duelAdvice, stickmenText } from './words.ts';

const COACH = html`<slot name="coach"></slot>`;

/** Your village and its three actions; building and bidding have screens of their own. */
export default class StickmenHand extends GameHand<typeof stickmen> {
  /** Set by the shell; the builder and the bidder lay themselves out by it too. */
  @property({ type: Boolean }) wide = false;
  /** Null until the player picks a screen: a turn then opens on their plan, if they have one. */
  @state() private doing: 'home' | 'build' | 'attack' | null = null;
  @state() private target: Seat | null = null;
  /** The sticks that are laid out. They outlast other people's turns, a duel and a reload. */
  private readonly draft = new TextDraft(this, 'plan');
  /** The build that was placed stays in view while the TV shows it. */
  @state() private sent: Placing[] | null = null;

  /** A suggestion is laid out over the plan, until the player changes it. */
  private setAside: unknown = null;

  private get plan(): Placing[] {
    const { suggestedMove: move } = this;
    if (move?.type === 'build' && move !== this.setAside) return move.sticks;
    return readPlan(this.draft.text, this.village);
  }

  private get acting(): boolean {
    const { phase } = this.view;
    return phase.name === 'turn' && phase.turn.seat === this.seat;
  }

  private get village(): Village {
    return villageOf(this.view, this.seat);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('prompt')) this.doing = this.sent = this.target = null;
    const move = changed.has('suggestedMove') && this.suggestedMove;
    if (move) this.doing = move.type === 'build' || move.type === 'attack' ? move.type : 'home';
    if (move && move.type === 'attack') this.target = move.target;
    if (this.acting && this.plan.length > 0) this.doing ??= 'build';
  }

  protected override render(): unknown {
    const { phase, question, out } = this.view;
    const { seat, acting } = this;
    const duelling = phase.name === 'duel' && [phase.turn.seat, phase.defender].includes(seat);
    if (duelling || (phase.name === 'auction' && !out.includes(seat)))
      return [this.bidder(), COACH];
    if (this.doing === 'build' && !out.includes(seat)) return [this.builder(acting), COACH];
    if (acting && this.doing === 'attack') return handFrame(this, this.targets());
    return html`${handFrame(this, this.home(acting))}
    ${
      question
        ? html`<parlour-question
            heading=${t('Who is eldest?')}
            seat=${seat}
            .question=${question}
            .scene=${this.scene}
            ?busy=${this.busy}
            @answer=${(event: CustomEvent<boolean>) => this.act({ type: 'answer', me: event.detail })}
            >${t('The auction is tied, so the eldest starts.')}</parlour-question
          >`
        : nothing
    }`;
  }

  private home(acting: boolean): HandParts {
    const gone = this.view.out.includes(this.seat);
    return {
      title: gone ? t('You are out') : this.heading(acting),
      hint: gone
        ? t('Your sticks went to the middle. Stay and see who is left standing.')
        : this.standing(),
      stage: [
        villagePicture(this.village, colourOf(this.player(this.seat))),
        !acting && !gone && this.village.loose > 0 && !this.view.question
          ? this.planButton()
          : nothing,
      ],
      stageClass: 'village',
      footer: acting && this.actions(),
      footerClass: 'actions abreast',
    };
  }

  /** It is kept away from the thumb, where Rest will appear. */
  private planButton(): TemplateResult {
    const { length } = this.plan;
    return html`<button class="button plan" @click=${() => (this.doing = 'build')}>
      ${icon(Hammer)}
      ${length > 0 ? t('Your plan: {count, plural, one {# stick} other {# sticks}}', { count: length }) : t('Plan your next build')}
    </button>`;
  }

  private standing(): TemplateResult | string {
    const { village, view } = this;
    return village.stickman === 0 && !view.stayIn
      ? html`<b class="danger"
          >${t('Build or win a stickman before your turn ends, or you are out.')}</b
        >`
      : t(
          'You have {loose, plural, one {# loose stick} other {# loose sticks}} to build or bid with, and {strength} strength in a fight.',
          { loose: village.loose, strength: bonusOf(village) },
        );
  }

  private heading(acting: boolean): string {
    const { phase } = this.view;
    if (!('turn' in phase)) return t('Who goes first?');
    const { seat, taken, actions } = phase.turn;
    if (acting)
      return actions > 1
        ? t('Your action {action} of {actions}', { action: taken + 1, actions })
        : t('Your turn');
    const { name } = this.player(seat);
    return phase.name === 'duel'
      ? t('{name} attacks {rival}', { name, rival: this.player(phase.defender).name })
      : t('{name}’s turn', { name });
  }

  private actions(): unknown[] {
    const canBuild = this.village.loose > 0;
    const canAttack = targetsOf(this.view, this.seat).length > 0;
    const rest = Math.min(REST, this.view.middle);
    const button = (
      picture: IconNode,
      verb: string,
      note: string,
      tap: OnPress<{ type: 'rest' }>,
    ): unknown => {
      const label = html`${icon(picture)} <b class="cut" ${fit()}>${verb}</b>
        <small>${note}</small>`;
      return actionButton(this, label, !this.held && tap, 'primary stacked');
    };
    const [build, attack] = [() => (this.doing = 'build'), () => (this.doing = 'attack')];
    return [
      // Translators: three buttons share a phone's width. Each is a verb, with a few small words under it.
      button(
        Hammer,
        t('Build'),
        canBuild ? t('grow stronger') : t('no loose sticks'),
        canBuild && build,
      ),
      button(
        Moon,
        t('Rest'),
        rest
          ? t('take {count, plural, one {# stick} other {# sticks}}', { count: rest })
          : t('middle is empty'),
        { type: 'rest' },
      ),
      button(
        Swords,
        t('Attack'),
        canAttack ? t('win or lose a stickman') : t('nobody has a stickman'),
        canAttack && attack,
      ),
    ];
  }

  private builder(acting: boolean): TemplateResult {
    return html`<stickmen-builder
      .sites=${this.village.sites}
      .loose=${this.village.loose}
      .middle=${this.view.middle}
      .sticks=${this.sent ?? this.plan}
      ?planning=${!acting}
      ?wide=${this.wide}
      ?busy=${this.busy}
      @lay=${(event: CustomEvent<Placing[]>) => this.lay(event.detail)}
      @back=${() => (this.doing = 'home')}
      @build=${(event: CustomEvent<Placing[]>) => this.build(event.detail)}
    ></stickmen-builder>`;
  }

  private lay(sticks: Placing[]): void {
    this.draft.text = planText(sticks);
    this.setAside = this.suggestedMove;
  }

  private async build(sticks: Placing[]): Promise<void> {
    this.sent = sticks;
    this.doing = 'build';
    if (!(await this.draft.send(() => this.act({ type: 'build', sticks })))) this.sent = null;
  }

  private targets(): HandParts {
    const targets = targetsOf(this.view, this.seat);
    const target = targets.length === 1 ? targets[0] : targets.find((seat) => seat === this.target);
    const choice = (seat: Seat): TemplateResult => {
      const village = villageOf(this.view, seat);
      const facts = [
        stickmenText(village.stickman),
        t('strength {bonus}', { bonus: t.signed(bonusOf(village)) }),
        t('{count, number} loose', { count: village.loose }),
      ].join(' · ');
      return html`<button
        class="column"
        aria-pressed=${seat === target}
        @click=${() => (this.target = seat)}
      >
        <parlour-seat .player=${this.player(seat)}><small>${facts}</small></parlour-seat>
        ${targets.length < 3 ? villagePicture(village, colourOf(this.player(seat))) : nothing}
      </button>`;
    };
    return {
      title: t('Attack whom?'),
      hint: t(
        'You have {strength} strength and {loose, plural, one {# loose stick} other {# loose sticks}}. The winner takes a stickman.',
        { strength: bonusOf(this.village), loose: this.village.loose },
      ),
      stage: targets.map(choice),
      stageClass: 'targets',
      footer: html`<button
          class="button quiet round"
          aria-label=${t('Back')}
          @click=${() => (this.doing = 'home')}
        >
          ${arrow(ArrowLeft)}
        </button>
        ${actionButton(this, target ? t('Attack!') : t('Tap a player'), target ? { type: 'attack', target } : null, 'primary grow')}`,
      footerClass: 'send row',
    };
  }

  private bidder(): unknown {
    const { phase } = this.view;
    const attacking = phase.name === 'duel' && phase.turn.seat === this.seat;
    const rival = phase.name === 'duel' ? (attacking ? phase.defender : phase.turn.seat) : null;
    const name = rival && this.player(rival).name;
    const advise = (sticks: number): string =>
      rival
        ? duelAdvice(sticks, this.village, villageOf(this.view, rival), attacking)
        : auctionAdvice(sticks);
    return keyed(
      this.prompt,
      html`<stickmen-bidder
        colour=${colourOf(this.player(this.seat))}
        .loose=${this.village.loose}
        .sealed=${this.hand.bid}
        .suggested=${this.suggestedMove?.type === 'bid' ? this.suggestedMove.sticks : null}
        .advise=${advise}
        ?wide=${this.wide}
        ?busy=${this.busy || this.held}
        @bid=${(event: CustomEvent<number>) => this.act({ type: 'bid', sticks: event.detail })}
      >
        <h2 class="title">
          ${!name ? t('Bid sticks to go first') : attacking ? t('You attack {name}', { name }) : t('{name} attacks you!', { name })}
        </h2>
        <span slot="closed">${waitingLine(this)}</span>
      </stickmen-bidder>`,
    );
  }

  static override styles = [handFrameStyles, styles];
}
