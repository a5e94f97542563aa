import type { Action } from './action.ts';
import { LIGHT_EFFORT } from './bots/search.ts';
import { CAST } from './cast.ts';
import { Chance, seedFrom } from './chance.ts';
import type { Seat } from './circle.ts';
import type { ActionOf, EventOf, Game, HandViewOf, TableViewOf, TimerOf } from './game.ts';
import { Match } from './match.ts';
import type { OptionValues } from './options.ts';
import { ScriptedChance, type Scripted } from './scripted-chance.ts';
import type { Input, Step } from './snapshot.ts';
import type { GameEvent, Keepsake } from './table.ts';

const MOST_MOVES = 2000;

/** The match of an example, as its script plays it. A move that the rules refuse throws. */
export interface Demo<G extends Game = Game> {
  readonly view: TableViewOf<G>;
  readonly waitingOn: readonly Seat[];
  readonly wordLanguage: string;
  hand(seat: Seat): HandViewOf<G>;
  act(seat: Seat, action: ActionOf<G>): void;
  /** The `good` bot makes one move for this seat. */
  bot(seat: Seat): void;
  /** The `good` bots play on, and timers run out, until this event is announced or this holds. */
  until(enough: EventOf<G>['type'] | (() => boolean)): void;
  /** Runs a timer out, by its `name` or `name:key`. */
  timer(id: TimerOf<G> | `${TimerOf<G>}:${string}`): void;
  /** What comes up next: a face for `die` and `between`, a side for `coin`, an index for `pick`. */
  luck(...outcomes: Scripted[]): void;
}

export interface ExampleStep<G extends Game = Game> {
  /** Moves that lead up to this step, and are not shown. */
  skip?(demo: Demo<G>): void;
  /** Moves that the board shows, beat by beat. */
  play?(demo: Demo<G>): void;
  /** The board stops at this event's beat. The beats after it open the next step. */
  hold?: EventOf<G>['type'];
  /** Shows this seat's phone too, as it is when the step ends. */
  phone?: Seat;
}

/** The script of a worked turn. Its seats are `A`, `B`, `C`… */
export interface Example<G extends Game = Game, S = ExampleStep<G>> {
  /** The fewest that the game takes, unless given. */
  players?: number;
  seed?: string;
  /** Over the game's defaults. */
  options?: OptionValues;
  /** Keepsakes for `setup`: a pack of its own, say, so that it gives no real answer away. */
  kept?: Keepsake[];
  /** The word languages that the script can be played in. Without any, it is played in the game's first. */
  wordLanguages?: readonly string[];
  /** Outcomes for `setup`, as `demo.luck` takes them. */
  luck?: Scripted[];
  steps: S[];
}

/** The board at one moment of an example. */
export interface Shot {
  view: unknown;
  board?: unknown;
  seats: readonly Seat[];
  waitingOn: readonly Seat[];
  now: number;
  beat: { event: GameEvent; ms: number } | null;
}

/** What came of one step of the script. */
export interface WorkedStep {
  /** Never empty. The board stays on the last. */
  shots: Shot[];
  events: GameEvent[];
  /** `next` is the move that the seat makes in the following step, if it makes one. */
  phone: { seat: Seat; shot: Shot; hand: unknown; next: Action | null } | null;
}

/** Plays a script by today's rules. Throws, naming the step, if they no longer allow it. */
export function playExample(game: Game, example: Example, wordLanguage?: string): WorkedStep[] {
  const demo = new Player(game, example, wordLanguage);
  const worked: WorkedStep[] = [];
  for (const { skip, play, hold, phone: seat } of example.steps) {
    try {
      if (skip) demo.unseen(skip);
      demo.moves = [];
      play?.(demo);
      const last = worked.at(-1)?.phone;
      if (last) last.next = demo.moves.find(({ seat }) => seat === last.seat)?.action ?? null;
      const phone = seat ? { seat, shot: demo.atRest, hand: demo.hand(seat), next: null } : null;
      worked.push({ ...demo.cut(hold), phone });
    } catch (error) {
      const cause = error instanceof Error ? error.message : String(error);
      throw new Error(`Step ${worked.length + 1} of ${game.title}’s example: ${cause}`, {
        cause: error,
      });
    }
  }
  return worked;
}

class Player implements Demo {
  moves: { seat: Seat; action: Action }[] = [];
  readonly #match: Match;
  readonly #luck: Scripted[];
  readonly #bots: Chance;
  /** What has happened and is not yet in a step. An event with no beat has no shot. */
  #unshown: { event: GameEvent; shot: Shot | null }[] = [];

  constructor(game: Game, example: Example, wordLanguage?: string) {
    const { players = game.minPlayers, seed = '', options, kept, luck = [] } = example;
    const cast = Object.entries(CAST).map(([seat, name]) => ({ seat, name }));
    this.#luck = [...luck];
    this.#bots = new Chance(seedFrom(`example bots ${seed}`));
    const { match, step } = Match.start(
      game,
      {
        seed: seedFrom(`example ${seed}`),
        players: cast.slice(0, players),
        options,
        kept,
        wordLanguage,
      },
      { staged: true, chanceAt: (key, drawn) => new ScriptedChance(key, drawn, this.#luck) },
    );
    this.#match = match;
    this.#note(step);
  }

  get view(): unknown {
    return this.#match.tableView();
  }

  get waitingOn(): readonly Seat[] {
    return this.#match.snapshot.waitingOn;
  }

  get wordLanguage(): string {
    return this.#match.circle.wordLanguage;
  }

  get atRest(): Shot {
    const { seats, waitingOn, now } = this.#match.snapshot;
    return { view: this.view, board: this.#match.boardView(), seats, waitingOn, now, beat: null };
  }

  hand(seat: Seat): unknown {
    return this.#match.handView(seat);
  }

  act(seat: Seat, action: Action): void {
    this.#apply({ kind: 'action', seat, action });
    this.moves.push({ seat, action });
  }

  bot(seat: Seat): void {
    if (!this.#tryBot(seat)) throw new Error(`${seat}’s bot has no move`);
  }

  until(enough: string | (() => boolean)): void {
    const from = this.#unshown.length;
    const heard = (): boolean =>
      this.#unshown.slice(from).some(({ event }) => event.type === enough);
    const done = typeof enough === 'string' ? heard : enough;
    for (let moves = 0; !done(); moves++) {
      if (moves === MOST_MOVES || !this.#playOn()) throw new Error(`${enough} never came`);
    }
  }

  timer(id: string): void {
    const { since = 0, ms = 0 } = this.#match.snapshot.timers[id] ?? {};
    this.#apply({ kind: 'timer', id }, since + ms);
  }

  luck(...outcomes: Scripted[]): void {
    this.#luck.push(...outcomes);
  }

  unseen(play: (demo: Demo) => void): void {
    play(this);
    this.#unshown = [];
  }

  cut(hold?: string): Pick<WorkedStep, 'shots' | 'events'> {
    const held = this.#unshown.findIndex(({ event, shot }) => shot && event.type === hold);
    if (hold && held < 0) throw new Error(`there is no beat "${hold}" to hold`);
    const shown = this.#unshown.splice(0, hold ? held + 1 : Infinity);
    const beats = shown.flatMap(({ shot }) => shot ?? []);
    return {
      shots: hold ? beats : [...beats, this.atRest],
      events: shown.map(({ event }) => event),
    };
  }

  #tryBot(seat: Seat): boolean {
    const action = this.#match.botAction(seat, 'good', this.#bots, LIGHT_EFFORT);
    if (action) this.act(seat, action);
    return action !== null;
  }

  /** Those who are waited on go first, or a bot that may act at any time would never stop. */
  #playOn(): boolean {
    const { waitingOn, seats, timers } = this.#match.snapshot;
    if ([...waitingOn, ...seats].some((seat) => this.#tryBot(seat))) return true;
    const [first] = Object.entries(timers).sort(([, a], [, b]) => a.since + a.ms - b.since - b.ms);
    if (first) this.timer(first[0]);
    return first !== undefined;
  }

  #apply(input: Input, now?: number): void {
    const outcome = this.#match.apply(input, now);
    if ('error' in outcome) throw outcome.error;
    if ('refused' in outcome) throw new Error(`${JSON.stringify(input)} is ${outcome.refused}`);
    this.#note(outcome);
  }

  #note({ events }: Step): void {
    const rest = this.atRest;
    for (const { event, to, ms, view = rest.view, board = rest.board } of events) {
      const shot = ms > 0 ? { ...rest, view, board, waitingOn: [], beat: { event, ms } } : null;
      if (to === null) this.#unshown.push({ event, shot });
    }
  }
}
