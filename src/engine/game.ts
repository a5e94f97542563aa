import type { About } from './about.ts';
import type { Action, ActionIn, ActionRule, TimerRule, Verdict } from './action.ts';
import type { Audience } from './audience.ts';
import type { Chance } from './chance.ts';
import type { Circle, Seat } from './circle.ts';
import type { Options, ValuesOf } from './options.ts';
import type { Result } from './result.ts';
import type { GameEvent, KeepsakeId, Opening, Table } from './table.ts';

/** All that one seat can see, and so all that its bot is given. */
export interface Sight<TableView = unknown, HandView = unknown> {
  seat: Seat;
  table: TableView;
  hand: HandView;
  /** Whether the game is waiting on this seat. */
  awaited: boolean;
}

export type BotLevel = 'random' | 'good';

/**
 * Each is asked after every change, awaited or not, and gives null when it has nothing to do.
 * One that is awaited must act, unless a running timer will move the game on.
 */
export interface Bots<
  TableView = unknown,
  HandView = unknown,
  A extends Action = Action,
  State = unknown,
> {
  /** Without it, any of the `legal` moves. */
  random?(sight: Sight<TableView, HandView>, chance: Chance): A | null;
  /** Without it, the search if there is a `redeal`, or else `random`. */
  good?(sight: Sight<TableView, HandView>, chance: Chance): A | null;
  /** Deals afresh, in `state`, all that `seat` cannot see. Where nothing is hidden, it does nothing. */
  redeal?(state: State, seat: Seat, chance: Chance, circle: Circle): void;
  /** A move to make for an absent player in place of `good`'s, or null to leave it to `good`. */
  standIn?(sight: Sight<TableView, HandView>): A | null;
  /** Milliseconds that a bot lets pass before it moves at a real table; about a second otherwise. */
  pause?(sight: Sight<TableView, HandView>): number;
}

/** For each kind of event, the fields that may depend on a secret, or true if all about it may. */
export type Reveals<Event extends GameEvent = GameEvent> = {
  [Type in Event['type']]?: true | readonly FieldOf<Extract<Event, { type: Type }>>[];
};

type FieldOf<Event> = GameEvent extends Event
  ? string
  : Event extends unknown
    ? Exclude<keyof Event & string, 'type'>
    : never;

/**
 * Tells `parlour check` of a secret. It plays on from two states that differ only in it, and holds
 * that they look the same to everybody who may not know, but for what the secret says may differ.
 */
export interface Secret<
  State = unknown,
  Event extends GameEvent = GameEvent,
  // One that is declared apart from its game has no actions to be held to.
  // eslint-disable-next-line @typescript-eslint/no-explicit-any
  ActionName extends string = any,
> {
  /** What may give it away: fields of events, or a list of events from which on anybody may know. */
  revealedBy: Reveals<Event> | readonly Event['type'][];
  /** Events that, told to one seat, let that seat in on it: drawing from a deck, say. */
  sharedBy?: readonly Event['type'][];
  /** The action that chooses the secret. The check swaps it for another that a bot would take. */
  chosenBy?: ActionName;
  /** Who may know a chosen secret, besides its chooser. */
  alsoKnownTo?(state: State, chooser: Seat, circle: Circle): Seat[];
  /**
   * For a secret that chance deals: changes it in `state`, and gives the seats that may know, or
   * null if there is no such secret at the moment.
   */
  vary?(state: State, chance: Chance, circle: Circle): Seat[] | null;
}

/** A finished match, as `stats` sees it. */
export interface Played<State = unknown, Event extends GameEvent = GameEvent> {
  state: State;
  /** Every event, those told to one seat too. */
  events: Event[];
  result: Result;
  seats: readonly Seat[];
  bots: Record<Seat, BotLevel>;
  actions: number;
}

/** How long the TV holds each kind of event, in milliseconds. The rest pass at once. */
export type Beats<Event extends GameEvent> = {
  [Type in Event['type']]?: number | { ms(event: Extract<Event, { type: Type }>): number }['ms'];
};

/** A whole game. Rules change `state` in place; the engine undoes it if they refuse or throw. */
export interface Game<
  State = unknown,
  Event extends GameEvent = GameEvent,
  Timer extends string = string,
  Actions = Record<string, ActionRule>,
  TableView = unknown,
  HandView = unknown,
  O extends Options = Options,
  BoardView = unknown,
> extends About<O> {
  /** Fetches what the rules need to play in one of its `wordLanguages`: see `wordStock`. */
  fetchWords?(language: string): Promise<void>;
  setup(table: Table<Event, Timer>, opening: Opening<ValuesOf<O>>): State;
  actions: Actions;
  timers?: Record<Timer, TimerRule<State, Event, Timer>>;
  beats?: Beats<Event>;
  /** Actions that reach the rules in the order that they were tapped, whatever each phone's delay. */
  races?: readonly NoInfer<ActionIn<Actions>>['type'][];

  /** Whose move it is. This is public. */
  waitingOn(state: State, circle: Circle): readonly Seat[];
  /** Seats whose move it is too, of which only each itself is told. */
  secretlyWaitingOn?(state: State, circle: Circle): readonly Seat[];
  /** What the TV, the watchers and every phone are sent. Never put a secret in a key. */
  tableView(state: State, circle: Circle): TableView;
  /** As public as the table view, but sent only to a screen that is showing the board. For what is bulky. */
  boardView?(state: State, circle: Circle): BoardView;
  /** What one seat alone is sent. */
  handView(state: State, seat: Seat, circle: Circle): HandView;
  /** The score as it stands, which may be asked at any moment. */
  result(state: State, circle: Circle): Result;
  // A bot that asks for only part of a view must not narrow the view's type for the screens.
  bots?: Bots<NoInfer<TableView>, NoInfer<HandView>, ActionIn<Actions>, State>;

  /**
   * Whether the first round is over. A match that is ended or left before then is called off. Without
   * this rule, that is until somebody has moved and the players are no longer all level.
   */
  scorable?(state: State, circle: Circle): boolean;

  /** `seat` is in `table.seats` already. It may have been here before. See `remembersBySeat`. */
  join?(state: State, seat: Seat, table: Table<Event, Timer>, memory: unknown): void;
  /** `seat` is gone from `table.seats` already. Without this rule, a leaver ends the match. */
  leave?(state: State, seat: Seat, table: Table<Event, Timer>): void;
  /** In an `any-time` game, `seat` has just gone away or come back: see `table.away`. */
  presence?(state: State, seat: Seat, table: Table<Event, Timer>): void;
  /** A belonging that this match has read or kept is now another person's. It may be kept once more. */
  giveUp?(state: State, belonging: KeepsakeId, table: Table<Event, Timer>): void;
  /** The captain is ending the match: tidy up before `result` is asked. */
  end?(state: State, table: Table<Event, Timer>): void;

  audience?: Audience<NoInfer<TableView>, Event>;

  /** Every action that the seat could take, or a fair sample. For bots, the lab and the checks. */
  legal?(sight: Sight<NoInfer<TableView>, NoInfer<HandView>>): ActionIn<Actions>[];
  /** Named truths that hold after every step. */
  invariants?(state: State, circle: Circle): Record<string, boolean>;
  secrets?: Record<string, Secret<State, Event, NoInfer<keyof Actions & string>>>;
  /** The figures that the game is tuned by. */
  stats?(matches: Played<State, Event>[]): Record<string, number>;
  /**
   * Milliseconds that a person takes over the move in hand, talk included, when a simulation times
   * the game. Undefined is the usual five seconds.
   */
  thinkingTime?(sight: Sight<NoInfer<TableView>, NoInfer<HandView>>): number | undefined;
  /** For a game with no end of its own: whether a simulation has gone on long enough. */
  longEnough?(state: State, actions: number): boolean;

  /** Raise it whenever the state's shape or the rules change; 1 unless given. */
  version?: number;
  /** Brings a saved state from the version `from` to the next. Past version 1, a game needs this. */
  migrate?(state: unknown, from: number): unknown;
}

interface Typed {
  actions: unknown;
  setup(...given: never[]): unknown;
  tableView(...given: never[]): unknown;
  boardView?(...given: never[]): unknown;
  handView(...given: never[]): unknown;
}

export type StateOf<G extends Typed> = ReturnType<G['setup']>;
export type TableViewOf<G extends Typed> = ReturnType<G['tableView']>;
export type BoardViewOf<G extends Typed> = ReturnType<NonNullable<G['boardView']>>;
export type HandViewOf<G extends Typed> = ReturnType<G['handView']>;
export type ActionOf<G extends Typed> = ActionIn<G['actions']>;
export type EventOf<G extends Typed> = G extends {
  setup(table: Table<infer Event, never>, opening: never): unknown;
}
  ? Event
  : never;
export type TimerOf<G extends Typed> = G extends { timers?: infer Timers }
  ? keyof NonNullable<Timers> & string
  : never;
/** The codes that its rules refuse with, or any string if some rule does not say which. */
export type RefusalOf<G extends Typed> = CodeIn<G['actions'][keyof G['actions']]>;

type CodeIn<Rule> = Rule extends { run(...given: never[]): Verdict<infer Code> } ? Code : never;
