import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { query, state } from 'lit/decorators.js';
import { ChevronLeft, ChevronRight, Flag, RotateCw, Shuffle, Undo2 } from 'lucide';
import { msg } from '../../../src/engine/index.ts';
import { spotAt, type Spot } from '../../../src/games/supply-lines/map.ts';
import type supplyLines from '../../../src/games/supply-lines/rules.ts';
import type { SupplyAction } from '../../../src/games/supply-lines/rules.ts';
import type { Company } from '../../../src/games/supply-lines/types.ts';
import { actionButton } from '../../kit/action-button.ts';
import { fit } from '../../kit/fit.ts';
import { GameHand } from '../../kit/game.ts';
import { handFrame, handFrameStyles, waitingLine } from '../../kit/hand-frame.ts';
import { arrow, icon } from '../../kit/icon.ts';
import '../../kit/map.ts';
import type { ParlourMap, Point } from '../../kit/map.ts';
import { TextDraft } from '../../kit/text-draft.ts';
import { choiceOf, choiceText, NO_CHOICE, readChoice, type Choice } from './hand/choice.ts';
import { layers } from './hand/layers.ts';
import { advice, forecast, obstacles, roundButton, tileCard, turnMenu } from './hand/parts.ts';
import { worthLine, type Option } from './hand/parts.ts';
import { isPlacing, planFor, spotsFor, taskOf, turnsAt } from './hand/plan.ts';
import type { Pointing, Task } from './hand/plan.ts';
import { stopVote } from './hand/stop-vote.ts';
import { handStyles } from './hand/styles.ts';
import { landscapeStyles } from './landscape.ts';
import { t } from './messages.ts';
import { boxOf, middleOf, TILE } from './tile-art.ts';

const TASKS: Record<Task['type'], [heading: string, confirm: string]> = {
  // Translators: each is a heading of about 18 letters, then a button of about 9. "Draw" takes a tile from the bag.
  lay: [msg('Lay your tile'), msg('Lay it')],
  try: [msg('Your turn'), msg('Draw')],
  add: [msg('Add a worker'), msg('Add it')],
  lift: [msg('Which worker?'), msg('This one')],
  shift: [msg('Shift it where?'), msg('Shift it')],
  connect: [msg('Join dead ends'), msg('Connect')],
  bury: [msg('Aim the landslide'), msg('Bury it')],
};
/** A tap this many pixels from a lit spot still picks it, however small the map is drawn. */
const REACH = 36;
/** Tiles drawn smaller than this are zoomed in on when picked. */
const LEGIBLE_SCALE = 0.55;

export default class SupplyHand extends GameHand<typeof supplyLines> {
  /** It outlasts other people's turns and a reload, and is dropped only once it has been played. */
  private readonly draft = new TextDraft(this, 'plan');
  /** The choice that was played stays on the map while the TV shows it. */
  @state() private sent: Choice | null = null;
  /** A suggestion is laid out over the plan, until the player changes it. */
  private setAside: SupplyAction | null = null;
  /** The tile that is being read, with no task in hand. */
  @state() private inspected: Spot | null = null;
  /** The spot that the map has been brought close to. */
  @state() private closeUp: Spot | null = null;
  /** The option that was tapped though it is barred. The reason is shown. */
  @state() private refused: Option | null = null;
  @state() private quitting = false;
  @query('parlour-map') private map!: ParlourMap;
  private lastTask = '';
  private usesKeyboard = false;

  constructor() {
    super();
    this.addEventListener('keydown', () => (this.usesKeyboard = true));
  }

  private get choice(): Choice {
    const { suggestedMove: move } = this;
    const suggested = move && move !== this.setAside && choiceOf(move, this.view, this.hand.tile);
    return this.sent ?? (suggested || readChoice(this.draft.text));
  }

  private get task(): Task | null {
    const { phase, companies } = this.view;
    const company = companies[this.seat];
    if (!company || company.outUntil > 0) return null;
    if (company.owed > 0) return { type: 'add' };
    if (this.hand.tile !== null) return { type: 'lay', tile: this.hand.tile };
    if (phase.name === 'landslide' && this.myMove) return { type: 'bury', from: phase.from };
    return taskOf(this.choice, company);
  }

  private get pointing(): Pointing {
    const { view, seat, task, choice, inspected } = this;
    if (!task) {
      return {
        task,
        spots: [],
        spot: inspected && view.map[inspected] ? inspected : null,
        plan: null,
      };
    }
    const spots = spotsFor(view, seat, task);
    const spot = spots.find((one) => one === choice.spot) ?? null;
    return { task, spots, spot, plan: spot ? planFor(view, seat, task, spot, choice.spins) : null };
  }

  private revise(change: Partial<Choice>): void {
    if (!this.sent) this.draft.text = choiceText({ ...this.choice, ...change });
    this.setAside = this.suggestedMove;
    this.refused = null;
  }

  private begin(kind: Choice['kind'], from: Spot | null = null): void {
    this.revise({ ...NO_CHOICE, kind, from });
    this.inspected = this.closeUp = null;
  }

  private async play(action: SupplyAction): Promise<void> {
    this.sent = this.choice;
    if (!(await this.draft.send(() => this.act(action)))) this.sent = null;
  }

  private choose(option: Option, obstacle: string | false): void {
    if (obstacle) this.refused = option;
    else if (option !== 'draw') this.begin(option);
    else {
      this.begin(null);
      void this.act({ type: 'draw' });
    }
  }

  private onTap(event: CustomEvent<Point>): void {
    const { task, view, choice } = this;
    const { x, y } = event.detail;
    const { scale } = this.map.camera;
    const under = spotAt(Math.floor(x / TILE), Math.floor(y / TILE));
    const away = (spot: Spot): number => Math.hypot(middleOf(spot)[0] - x, middleOf(spot)[1] - y);
    const spots = task ? spotsFor(view, this.seat, task) : Object.keys(view.map);
    const [near] = spots
      .filter((spot) => away(spot) * scale < REACH)
      .sort((a, b) => away(a) - away(b));
    const spot = spots.includes(under) ? under : task && near;
    this.refused = null;
    if (!task) this.inspected = spot === this.inspected ? null : (spot ?? null);
    if (!task || !spot) return;
    event.preventDefault();
    this.revise({ spot, spins: spot === choice.spot ? choice.spins + 1 : 0 });
    if (scale < LEGIBLE_SCALE) this.closeUp = spot;
  }

  private step(spots: readonly Spot[], by: 1 | -1): void {
    const at = spots.indexOf(this.choice.spot ?? '');
    this.closeUp = spots.at(at < 0 ? Math.min(0, by) : (at + by) % spots.length) ?? null;
    this.revise({ spot: this.closeUp, spins: 0 });
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('prompt')) return;
    this.sent = this.inspected = this.closeUp = null;
    this.refused = null;
  }

  protected override updated(): void {
    // The button that was pressed is gone, and the keyboard would be left at the top of the page.
    const task = this.task?.type ?? String(this.myMove);
    if (task !== this.lastTask && this.usesKeyboard && !this.shadowRoot?.activeElement) {
      this.renderRoot.querySelector<HTMLElement>('.next, .menu .primary')?.focus();
    }
    this.lastTask = task;
  }

  protected override render(): TemplateResult | typeof nothing {
    const { view, pointing, closeUp } = this;
    const { task, spots, spot } = pointing;
    const company = view.companies[this.seat];
    if (!company) return nothing;
    const score = view.scores[this.seat] ?? 0;
    const bounds = boxOf([...Object.keys(view.map), ...spots], 0.3);
    return handFrame(this, {
      top: html`<h2 class="grow ${this.myMove ? 'yours' : ''}" ${fit()}>
          ${this.heading(company)}
        </h2>
        <p class="score">
          <span
            >${t.rich('{score, plural, one {<b>#</b> point} other {<b>#</b> points}}', { score })}</span
          >
          <small ?hidden=${view.goal === 0}
            >${t('The goal is {goal, number}', { goal: view.goal })}</small
          >
        </p>
        ${roundButton(t('Stop the game'), icon(Flag), !company.outUntil && (() => (this.quitting = !this.quitting)))}`,
      stage: html`<parlour-map
        class="grow"
        max-scale="1.5"
        .bounds=${bounds}
        .frame=${closeUp ? boxOf([closeUp], 1.5) : task && bounds}
        @tap=${this.onTap}
      >
        ${layers(this, pointing)}
      </parlour-map>`,
      footer: [
        stopVote(this, this.quitting, () => (this.quitting = false)),
        task ? this.picker(task, pointing, company) : this.resting(company, spot),
      ],
    });
  }

  private heading({ owed, outUntil }: Company): string {
    const { task, view } = this;
    if (outUntil > 0) return t('Sitting a round out');
    if (owed > 0)
      return t('Place {count, plural, one {# worker} other {# workers}}', { count: owed });
    if (!this.myMove) return waitingLine(this);
    if (task) return t.of(TASKS[task.type][0]);
    return view.lastTurns ? t('Your last turn') : t('Your turn');
  }

  private resting(company: Company, spot: Spot | null): TemplateResult {
    const { view, myMove } = this;
    const laid = spot && view.map[spot];
    const barred = obstacles(view, company, this.hand.canDraw);
    const hasTurnLeft = company.outUntil === 0 && (view.lastTurns?.includes(this.seat) ?? true);
    const notice = this.refused && barred[this.refused];
    const hint = myMove ? advice(view, company) : t('Tap a tile to see what it makes and needs.');
    return html`${
      laid && !notice
        ? tileCard(laid, worthLine(view, spot))
        : html`<p class="notice ${notice ? '' : 'advice'}" role="status">${notice || hint}</p>`
    }
    ${
      hasTurnLeft || myMove
        ? turnMenu(this.player(this.seat), company, barred, myMove, (option) => {
            if (!this.busy) this.choose(option, barred[option]);
          })
        : nothing
    }`;
  }

  /** What to do next, while no spot is picked. */
  private instruction(task: Task): string {
    const { kind, spot } = this.choice;
    if (kind && spot && task.type === 'lay')
      return t('It does not fit where you planned. Tap a lit spot.');
    if (kind === task.type && spot) return t('The map has changed under your plan. Pick again.');
    if (isPlacing(task)) return t('Tap a number: it is what your worker would score there.');
    if (task.type === 'try')
      return t('Tap a lit spot, to try the tiles that could be drawn for it.');
    return t('Tap a lit spot, or use the arrows.');
  }

  private picker(task: Task, { spots, spot, plan }: Pointing, { owed }: Company): TemplateResult {
    const { view, choice } = this;
    const laid =
      (spot && (plan?.after.map[spot] ?? view.map[spot])) ||
      (task.type === 'lay' && { tile: task.tile, turn: choice.spins % 4 });
    const line = spot && plan ? forecast(this, task, plan, spot) : this.instruction(task);
    const optional = owed === 0 && task.type !== 'lay' && task.type !== 'bury';
    const stuck = task.type === 'lay' && spot !== null && turnsAt(view, task.tile, spot).length < 2;
    const spin = (): void => this.revise({ spins: choice.spins + 1 });
    const action = plan?.action;
    const confirm =
      task.type === 'try'
        ? () => this.act({ type: 'draw' })
        : spot !== null && (() => (action ? this.play(action) : this.begin('shift', spot)));
    // Until the turn comes there is no button here, so no tap that was meant for a plan can send it.
    const last =
      this.myMove || task.type === 'lift'
        ? actionButton(
            this,
            html`<span ${fit()}>${t.of(TASKS[task.type][1])}</span>`,
            confirm,
            'primary grow',
          )
        : html`<p class="kept grow" role="status">
            ${plan ? t('Kept for your turn') : t('Plan your turn')}
          </p>`;
    return html`${laid ? tileCard(laid, line) : html`<div class="card row"><p class="line" role="status">${line}</p></div>`}
      <div class="steps row">
        ${optional ? roundButton(t('Back'), arrow(Undo2), () => this.begin(null)) : nothing}
        ${roundButton(t('Previous spot'), arrow(ChevronLeft), () => this.step(spots, -1))}
        ${roundButton(t('Next spot'), arrow(ChevronRight), () => this.step(spots, 1), 'next')}
        ${task.type === 'lay' ? roundButton(t('Turn the tile'), icon(RotateCw), !stuck && spin) : nothing}
        ${task.type === 'try' ? roundButton(t('Try another tile'), icon(Shuffle), spot !== null && spin) : nothing}
        ${last}
      </div>`;
  }

  static override styles = [handFrameStyles, landscapeStyles, handStyles];
}
