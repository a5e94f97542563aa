import { LitElement } from 'lit';
import { property } from 'lit/decorators.js';
import type { ActionOf, BoardViewOf, EventOf, Game, HandViewOf } from '../../src/engine/index.ts';
import type { Belonging, KeepsakeId, Result, Seat, TableViewOf } from '../../src/engine/index.ts';
import type { TimerOf } from '../../src/engine/index.ts';
import { language } from '../../src/language/catalogue.ts';
import { formatterOf } from '../../src/language/format.ts';
import type { Player } from './player.ts';

export interface Countdown {
  /** Milliseconds left, as of now. */
  remaining: number;
  total: number;
  paused: boolean;
}

/** The event that the TV is holding. */
export interface Beat<Event> {
  event: Event;
  /** How long it is held. This shrinks when the TV hurries, and is 0 with no pauses. */
  ms: number;
  /** Differs from beat to beat: give it to Lit's `keyed` to start an animation afresh. */
  id: number;
}

/** All that is public about a match at one moment. */
export interface Scene<View = unknown, Event = unknown, Timer extends string = string> {
  /** Differs from match to match, and outlasts a reload: a key for what a phone stores. */
  id: string;
  view: View;
  /** The board view. A hand is given it only where there is no TV. */
  board?: unknown;
  beat: Beat<Event> | null;
  /** Clockwise. */
  seats: readonly Seat[];
  /** Everybody who has been in the match, leavers too. */
  players: Readonly<Record<Seat, Player>>;
  waitingOn: readonly Seat[];
  /** Milliseconds of play so far, as of the last step. */
  now: number;
  paused: boolean;
  /** Null until the match is over. */
  result: Result | null;
  /** Null when that timer is not running, or timers are switched off. */
  timer(name: Timer, key?: string): Countdown | null;
}

/** What the board and the hand of a game have in common. The shell sets `scene`. */
abstract class GameScreen<G extends Game = Game> extends LitElement {
  @property({ attribute: false }) scene!: Scene<TableViewOf<G>, EventOf<G>, TimerOf<G>>;

  /** The table view. Parts that did not change keep their identity, so `guard` can skip them. */
  get view(): TableViewOf<G> {
    return this.scene.view;
  }

  player(seat: Seat): Player {
    return this.scene.players[seat] ?? { seat, name: '…', look: 0, presence: 'away', bot: false };
  }

  isAwaited(seat: Seat): boolean {
    return this.scene.waitingOn.includes(seat);
  }

  /** Their names as one phrase: "Ann, Bo and Cy". */
  names(seats: readonly Seat[]): string {
    return formatterOf(this.lang || language()).list(seats.map((seat) => this.player(seat).name));
  }
}

/**
 * A game's TV board, drawn from the table view and the beat alone. During a beat, `view` is the
 * table view as it was when that event was announced. `--beat` holds the beat's length for CSS.
 */
export abstract class GameBoard<G extends Game = Game> extends GameScreen<G> {
  /**
   * Selectors of the only elements that are to be given `--beat`. Without a list the whole board
   * is, and so all of it is restyled at every beat.
   */
  static timed?: readonly string[];

  /** What the game's `boardView` gave, at the same moment as `view`. */
  get boardView(): BoardViewOf<G> {
    return this.scene.board as BoardViewOf<G>;
  }

  /** The event that is being held, if any. */
  get event(): EventOf<G> | null {
    return this.scene.beat?.event ?? null;
  }

  protected override update(changed: Map<PropertyKey, unknown>): void {
    super.update(changed);
    const { timed } = this.constructor as typeof GameBoard;
    const readers = timed?.flatMap((one) => [
      ...this.renderRoot.querySelectorAll<HTMLElement>(one),
    ]);
    for (const { style } of readers ?? [this]) {
      style.setProperty('--beat', `${this.scene.beat?.ms ?? 0}ms`);
    }
  }
}

/**
 * A game's phone screen. While the TV plays its beats, `view` and `hand` stay as they were before
 * them, so a hand cannot spoil a result.
 */
export abstract class GameHand<G extends Game = Game> extends GameScreen<G> {
  @property({ attribute: false }) seat: Seat = '';
  @property({ attribute: false }) hand!: HandViewOf<G>;
  /** This seat's action is on its way, or the TV is still showing what came of it. */
  @property({ type: Boolean, reflect: true }) busy = false;
  /** The TV is playing beats, whoever caused them. */
  @property({ type: Boolean, reflect: true }) held = false;
  /** Changes when this seat is asked something new: the time to clear a half-made choice. */
  @property({ attribute: false }) prompt = 0;
  /** A move that has been suggested and not yet made, for a hand that can show it laid out. */
  @property({ attribute: false }) suggestedMove: ActionOf<G> | null = null;
  /** Sends an action, and says whether the table took it. The shell shows any refusal. */
  @property({ attribute: false }) act!: (action: ActionOf<G>) => Promise<boolean>;
  /** Sends a piece of a stream. Nothing waits for it, and one that the rules refuse is dropped. */
  @property({ attribute: false }) stream!: (piece: ActionOf<G>) => void;
  /** The pieces that the table has yet to save, oldest first. `hand` may already show some. */
  @property({ attribute: false }) streaming: readonly ActionOf<G>[] = [];

  /** What is on the game's `belongings` shelves, this player's own and other people's. */
  @property({ attribute: false }) belongings: readonly Belonging[] = [];
  /** Asks its owner and the table for a belonging. If they agree, its `standing` becomes `mine`. */
  @property({ attribute: false }) askFor!: (belonging: KeepsakeId) => void;

  /** What the game's `boardView` gave, on a phone that has no TV to look at. */
  get boardView(): BoardViewOf<G> | undefined {
    return this.scene.board as BoardViewOf<G> | undefined;
  }

  /** Whether the game is waiting on this seat. */
  get myMove(): boolean {
    return this.isAwaited(this.seat);
  }
}
