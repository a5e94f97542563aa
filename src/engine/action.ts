import * as v from 'valibot';
import type { Seat } from './circle.ts';
import type { GameEvent, Table } from './table.ts';

export interface Refusal<Code extends string = string> {
  /** A code such as `not-enough-stones`. The game's components have the sentence. */
  refused: Code;
}

export function refuse<Code extends string>(reason: Code): Refusal<Code> {
  return { refused: reason };
}

/**
 * When an action may be taken.
 * - `awaited`: only by a seat that the game is waiting on.
 * - `open`: by any seat, but a tap from an earlier prompt is too late. For changing a secret choice.
 * - `anytime`: by any seat, whatever has happened since the tap. For shopping and egging.
 * - `stream`: like `anytime`, but a hand can send many without waiting. `rulebook`'s `stream` makes one.
 */
export type When = 'awaited' | 'open' | 'anytime' | 'stream';

// A rule may end without a `return`, which only `void` allows.
// eslint-disable-next-line @typescript-eslint/no-invalid-void-type
export type Verdict<Code extends string = string> = Refusal<Code> | void;

export interface ActionRule<
  State = unknown,
  Event extends GameEvent = GameEvent,
  Timer extends string = string,
  Input = unknown,
  Output = unknown,
  Code extends string = string,
> {
  schema: v.GenericSchema<Input, Output>;
  when: When;
  run(state: State, move: Output & { seat: Seat }, table: Table<Event, Timer>): Verdict<Code>;
}

/** What a hand sends: the action's name, and its fields. */
export interface Action {
  type: string;
}

/** The union of all that may be sent to a record of action rules. */
export type ActionIn<Actions> = {
  [Type in keyof Actions & string]: { type: Type } & (Actions[Type] extends {
    schema: v.GenericSchema<infer Input, unknown>;
  }
    ? Input
    : never);
}[keyof Actions & string];

/**
 * What a timer is for, which decides how the room's settings bend it.
 * - `limit`: a time limit on people. It can be doubled, or switched off.
 * - `grace`: time to object before something happens by itself. It can be doubled.
 * - `beat`: a pause for drama, such as between automatic flips. It follows the room's pace.
 * - `clock`: real time, never bent.
 */
export type TimerKind = 'limit' | 'grace' | 'beat' | 'clock';

export interface TimerRule<
  State = unknown,
  Event extends GameEvent = GameEvent,
  Timer extends string = string,
> {
  kind: TimerKind;
  run(state: State, table: Table<Event, Timer>, key: string): void;
}

/** A field that holds a whole number from `min` to `max`. */
export function whole(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

/** A field that holds a seat. Whether that seat is in the match is for the rule to check. */
export function seatField(): v.GenericSchema<Seat> {
  return v.pipe(v.string(), v.regex(/^(?:[A-Z]|[a-zA-Z]\d{1,6})$/));
}

/** A field that holds the tag of a language, such as `pt-BR` or `es-419`. `Intl` takes any that passes. */
export function languageField(): v.GenericSchema<string> {
  return v.pipe(v.string(), v.regex(/^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-\d{3})?$/));
}

/**
 * A field of typed words, tidied to one line. The room's rude-word filter reads the fields that
 * are declared with this, and no others.
 */
export function words(maxLength: number, minLength = 1): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.transform(tidyText),
    v.minLength(minLength),
    v.maxLength(maxLength),
    v.check((text) => (typed?.push(text), true)),
  );
}

let typed: string[] | null = null;

/** The typed words in an action, however deep in its fields they are. */
export function wordsIn(rule: ActionRule, action: unknown): string[] {
  const found: string[] = (typed = []);
  v.safeParse(rule.schema, action);
  typed = null;
  return found;
}

/** One line, with no control characters and none that turn the text around it backwards. */
export function tidyText(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[\u202a-\u202e\u2066-\u2069\u200b\ufeff]|\p{Cs}/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}
