import type { Example, ExampleStep } from '../../src/engine/example.ts';
import type { ActionOf, EventOf, Game, HandViewOf, Seat } from '../../src/engine/index.ts';
import type { Sight, TableViewOf } from '../../src/engine/index.ts';
import type { OptionValues } from '../../src/engine/options.ts';

export type { Demo } from '../../src/engine/example.ts';

/** A seat's own views, with what it takes to put them into a sentence. */
export interface Learner<G extends Game = Game> extends Sight<TableViewOf<G>, HandViewOf<G>> {
  name(seat: Seat): string;
}

/** How a step of the worked turn came out. */
export interface Outcome<G extends Game = Game> {
  table: TableViewOf<G>;
  /** Those of this step. */
  events: EventOf<G>[];
  name(seat: Seat): string;
  /** Of the match that is about to be played, which may not be the example's. */
  options: OptionValues;
}

export interface LessonStep<G extends Game = Game> extends ExampleStep<G> {
  /** The caption: 130 characters at most. */
  say: string | { of(outcome: Outcome<G>): string }['of'];
  /** A selector for what to ring, on the `phone` if the step has one and else on the board. */
  at?: string;
}

/** A sentence at a control. Selectors reach into every shadow root of the hand. */
export interface Tip {
  /** What to do, and why: 120 characters at most. */
  say: string;
  /** A selector for the control, which is ringed. The tip is passed over while there is none. */
  at: string;
  /** A selector that must match too, for what only the hand knows: a lifted card, say. */
  when?: string;
  /** Tells it from other tips at the same control. */
  id?: string;
}

/** A suggested move, in words. */
export interface Advice {
  /** "Show 2 stones." */
  move: string;
  why?: string;
  /** A selector for the control to ring. */
  at?: string;
  /** Leaves out the button that makes the move, where the player must find their own words. */
  byHand?: boolean;
}

/** How a game teaches itself. Only newcomers, and those who ask, download it. */
export interface Lesson<G extends Game = Game> {
  /** The worked turn. The table plays it by the real rules, and sends phones only the views. */
  example?: Example<G, LessonStep<G>>;
  /** Words that the worked turn plays with, marked with `msg`. Each reader sees them in their own language. */
  samples?: readonly string[];
  /** The tips for this moment, of which the first that fits is shown. Each lasts for two turns. */
  coach?(learner: Learner<G>): (Tip | false | null | undefined)[];
  /** Something that changes once a turn, where a turn is more than one action. */
  turn?(learner: Learner<G>): string | number;
  /** Puts the `good` bot's move into words. Without this, its name and fields are listed. */
  advise?(action: ActionOf<G>, learner: Learner<G>): Advice;
}

/** Checks a lesson against its game's types. */
export function lesson<G extends Game>(made: Lesson<G>): Lesson {
  return made as unknown as Lesson;
}
