import type { Chance } from './chance.ts';
import { Circle, type Seat } from './circle.ts';
import type { Game } from './game.ts';
import { copy } from './json.ts';
import { timerId, type Emitted, type Snapshot, type Step } from './snapshot.ts';
import { isSameKeepsake, type GameEvent, type Keepsake, type Table } from './table.ts';

/** The table as one step's rules see it. It collects what they do, to be kept or dropped whole. */
export class Draft extends Circle implements Table {
  readonly chance: Chance;
  readonly step: Step = { events: [], kept: [], read: [] };
  finished = false;
  prompted = false;
  /** Those of the seat that is acting. */
  belongings: readonly Keepsake[] = [];
  readonly #game: Game;
  readonly #next: Snapshot;
  readonly #staged: boolean;

  constructor(game: Game, next: Snapshot, chance: Chance, staged: boolean) {
    super(next);
    this.chance = chance;
    this.#game = game;
    this.#next = next;
    this.#staged = staged;
  }

  nameOf(seat: Seat): string {
    return this.#next.names[seat] ?? '';
  }

  announce(event: GameEvent): void {
    const beat = this.#game.beats?.[event.type] as number | ((event: GameEvent) => number);
    const ms = typeof beat === 'function' ? beat(event) : (beat ?? 0);
    const { state } = this.#next;
    // During `setup` there is no state to view yet; those beats are shown with the opening view.
    const viewed = this.#staged && ms > 0 && state !== undefined;
    const emitted: Emitted = { event: copy(event), to: null, ms, view: undefined };
    if (viewed) emitted.view = copy(this.#game.tableView(state, this));
    if (viewed && this.#game.boardView) emitted.board = copy(this.#game.boardView(state, this));
    this.step.events.push(emitted);
  }

  tell(seats: Seat | readonly Seat[], event: GameEvent): void {
    for (const to of new Set([seats].flat()))
      this.step.events.push({ event: copy(event), to, ms: 0 });
  }

  startTimer(name: string, ms: number, key = ''): void {
    if (!this.#game.timers?.[name]) throw new Error(`There is no timer called "${name}"`);
    const timer = { name, key, ms, since: this.now, step: this.#next.step };
    this.#next.timers = { ...this.#next.timers, [timerId(name, key)]: timer };
  }

  stopTimer(name: string, key?: string): void {
    this.#next.timers = { ...this.#next.timers };
    delete this.#next.timers[timerId(name, key)];
  }

  hasTimer(name: string, key?: string): boolean {
    return timerId(name, key) in this.#next.timers;
  }

  newPrompt(): void {
    this.prompted = true;
  }

  finish(): void {
    this.finished = true;
  }

  remember(memory: unknown): void {
    this.step.memory = copy(memory);
  }

  keep({ shelf, key, title, value }: Keepsake, owner?: Seat): void {
    this.step.kept.push({ shelf, key, title, value: copy(value), ...(owner && { owner }) });
  }

  belonging(shelf: string, key: string): Keepsake | undefined {
    const found = this.belongings.find((one) => isSameKeepsake(one, { shelf, key }));
    if (found && !this.step.read.includes(found)) this.step.read.push(found);
    return copy(found);
  }
}
