import type { Chance } from './chance.ts';
import type { Circle, Seat } from './circle.ts';

/** Something that happened, as data. Animation, sound and narration are made from these. */
export interface GameEvent {
  type: string;
}

/** Something that the host keeps from night to night: a word pack, a world, a record. */
export interface Keepsake {
  /** Shelves are shared by all games, so a game's own begin with its id. */
  shelf: string;
  key: string;
  /** What the lobby calls it. */
  title: string;
  /** Plain JSON, with a format version of its own. Parse it before use. */
  value: unknown;
}

/** All that a rule can do besides changing its state. If the rule refuses or throws, none of it happens. */
export interface Table<
  Event extends GameEvent = GameEvent,
  Timer extends string = string,
> extends Circle {
  readonly chance: Chance;
  /** Works for seats that have left, too. */
  nameOf(seat: Seat): string;
  /**
   * Tells everybody. If the event has a beat, the TV holds it for that long, together with the
   * table view as it is at this call, so the state must be fit to view.
   */
  announce(event: Event): void;
  /** Tells one seat alone, once the TV has caught up. */
  tell(seat: Seat, event: Event): void;
  /** Starts a timer, or starts it again, from when the TV has caught up. `key` tells twins apart. */
  startTimer(name: Timer, ms: number, key?: string): void;
  stopTimer(name: Timer, key?: string): void;
  hasTimer(name: Timer, key?: string): boolean;
  /**
   * Makes every tap that is still on its way too late. A seat's prompt is renewed anyway when it
   * comes to be waited on, acts and is still waited on, or is waited on as its time runs out.
   */
  newPrompt(): void;
  /** Ends the match when this rule returns. */
  finish(): void;
  /** Leaves plain JSON for this game's next `setup` tonight. */
  remember(memory: unknown): void;
  /** Stores a keepsake on the host, in place of the one with its shelf and key. */
  keep(keepsake: Keepsake): void;
}

/** What `setup` is given besides the table. */
export interface Opening<Values> {
  options: Values;
  /** What this game last passed to `remember` tonight, or null. Parse it before use. */
  memory: unknown;
  kept: readonly Keepsake[];
}
