import type { Seat } from './circle.ts';
import type { GameEvent } from './table.ts';

/** A question to the audience, as it stands. The game's components have its words. */
interface Asking {
  /** Tells it from the last that this poll asked: a round's number, say. */
  key: string | number;
  /** Without these, the answer is typed. */
  choices?: readonly string[];
}

/** Something that the audience can play along with. The players never hear their answers in time. */
export interface Poll<TableView = unknown, Event extends GameEvent = GameEvent> {
  /** Null while it takes no answers. */
  ask(view: TableView): Asking | null;
  /** The right answer, if this event gives it away. */
  answer(event: Event): string | null;
  /** Whether a typed answer is right. Without this rule, it must be the very same. */
  matches?(given: string, answer: string, view: TableView): boolean;
}

/** What a game offers those who are watching. All of it is worked out from what the TV shows. */
export interface Audience<TableView = unknown, Event extends GameEvent = GameEvent> {
  polls?: Record<string, Poll<TableView, Event>>;
  /** Players who are out for good, and so join the audience. */
  out?(view: TableView): readonly Seat[];
  /** Whether a player who has joined must wait for the next round. Until then, they can answer polls. */
  waits?(view: TableView, seat: Seat): boolean;
  /** Whether the result is far from plain. Without this rule, backing closes as the match gets going. */
  wideOpen?(view: TableView): boolean;
  /** From 0 to 1: how near and how close the finish is. Of a knockout's bouts, the TV shows the tensest. */
  tension?(view: TableView): number;
}
