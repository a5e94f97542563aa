import type { Seat } from './circle.ts';
import type { Game } from './game.ts';
import { copy } from './json.ts';
import type { OptionValues } from './options.ts';
import type { Result } from './result.ts';
import type { GameEvent, Keepsake, KeepsakeId } from './table.ts';
import { hasWords } from './word-language.ts';

interface RunningTimer {
  name: string;
  key: string;
  ms: number;
  /** The match's time, and its step, when the timer was started. */
  since: number;
  step: number;
}

/** How many pieces of a phone's streams the match has had, so that none counts twice. */
export interface StreamPlace {
  writer: string;
  count: number;
}

export interface StreamMove {
  seat: Seat;
  action: unknown;
}

/** Many pieces of streams, as one step. */
export interface StreamInput {
  kind: 'stream';
  moves: readonly StreamMove[];
  reached?: Record<Seat, StreamPlace>;
}

/** A match between two steps: plain JSON, never changed once made. It never leaves the table. */
export interface Snapshot<State = unknown> {
  game: string;
  version: number;
  wordLanguage?: string;
  seed: string;
  drawn: number;
  step: number;
  now: number;
  state: State;
  ring: readonly Seat[];
  seats: readonly Seat[];
  away: readonly Seat[];
  captain: Seat | null;
  names: Record<Seat, string>;
  waitingOn: readonly Seat[];
  secretlyWaitingOn?: readonly Seat[];
  /** For each seat, how often it has been asked something new. */
  prompts: Record<Seat, number>;
  /** By `name`, or `name:key`. */
  timers: Record<string, RunningTimer>;
  streamed?: Record<Seat, StreamPlace>;
  /** Null until the match is over. */
  result: Result | null;
}

/** All that a match starts from. With its inputs, that is enough to play it again. */
export interface Start {
  seed: string;
  /** `team` is a pick among the game's `teams`, from 0. */
  players: readonly { seat: Seat; name: string; team?: number }[];
  /** The first player unless given. */
  captain?: Seat | null;
  options?: Partial<OptionValues>;
  /** One of the game's `wordLanguages`; its first unless given. */
  wordLanguage?: string;
  memory?: unknown;
  kept?: readonly Keepsake[];
}

/** Everything that can happen to a match. */
export type Input =
  | {
      kind: 'action';
      seat: Seat;
      action: unknown;
      prompt?: number;
      belongings?: readonly Keepsake[];
    }
  | StreamInput
  | { kind: 'timer'; id: string }
  | { kind: 'join'; seat: Seat; name: string; memory?: unknown }
  | { kind: 'leave' | 'away' | 'back'; seat: Seat }
  | { kind: 'captain'; seat: Seat | null }
  | { kind: 'give-up'; belonging: KeepsakeId }
  /** A match that is opened from a file goes on with chance that the file cannot foretell. */
  | { kind: 'reseed'; seed: string }
  | { kind: 'end' };

export interface Emitted<Event = GameEvent> {
  event: Event;
  /** Null for everybody. */
  to: Seat | null;
  ms: number;
  /** The table view as the event was announced, if it has a beat and the match is staged. */
  view?: unknown;
  /** The board view likewise, if the game has one. */
  board?: unknown;
}

/** What one accepted input brought about. */
export interface Step<Event = GameEvent> {
  events: Emitted<Event>[];
  kept: (Keepsake & { owner?: Seat })[];
  /** The belongings that the rule read. */
  read: Keepsake[];
  /** Undefined if the rules remembered nothing. */
  memory?: unknown;
}

/** Every seat whose move it is, in public or in secret. */
export function awaitedIn({ waitingOn, secretlyWaitingOn }: Snapshot): readonly Seat[] {
  return secretlyWaitingOn ? [...new Set([...waitingOn, ...secretlyWaitingOn])] : waitingOn;
}

/** What the next step starts from. Each field is named, since a spread would be a fifth of a step's time. */
export function following(before: Snapshot, now: number): Snapshot {
  const next: Snapshot = {
    game: before.game,
    version: before.version,
    seed: before.seed,
    drawn: before.drawn,
    step: before.step + 1,
    now: Math.max(now, before.now),
    state: copy(before.state),
    ring: before.ring,
    seats: before.seats,
    away: before.away,
    captain: before.captain,
    names: before.names,
    waitingOn: before.waitingOn,
    prompts: before.prompts,
    timers: before.timers,
    result: before.result,
  };
  if (before.wordLanguage !== undefined) next.wordLanguage = before.wordLanguage;
  if (before.secretlyWaitingOn) next.secretlyWaitingOn = before.secretlyWaitingOn;
  if (before.streamed) next.streamed = before.streamed;
  return next;
}

export function timerId(name: string, key = ''): string {
  return key === '' ? name : `${name}:${key}`;
}

/** Brings a saved match up to today's rules. Throws, naming the cause, if that cannot be done. */
export function migrated(game: Game, saved: Snapshot): Snapshot {
  const version = game.version ?? 1;
  if (saved.version > version) {
    throw new Error(`This match of ${game.title} was saved by a newer version of the game`);
  }
  if (!hasWords(game, saved.wordLanguage)) {
    throw new Error(`${game.title} has no words in "${saved.wordLanguage}" here`);
  }
  let { state } = saved;
  for (let from = saved.version; from < version; from++) {
    if (!game.migrate) {
      throw new Error(
        `This match of ${game.title} is from version ${from} of the game, which has no way to bring it forward`,
      );
    }
    state = game.migrate(copy(state), from);
  }
  return { ...saved, version, state };
}
