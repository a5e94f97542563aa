import type { Seat } from '../engine/circle.ts';
import type { Snapshot } from '../engine/snapshot.ts';
import type { GameEvent } from '../engine/table.ts';
import type { Patch } from '../net/patch.ts';
import { Source, type Change } from '../net/replica.ts';
import type { Guest } from './guest.ts';
import type { LogEntry } from './night.ts';
import {
  encodeSection,
  Packer,
  type Board,
  type Channel,
  type Own,
  type TimersLeft,
} from './protocol.ts';
import type { Frame, Request, RoomView, Stage } from './view.ts';
import { Listeners } from './viewpoint.ts';

export type HandOf = (seat: Seat) => { hand: unknown; prompt: number | null };

/** A frame, ready to go out. */
export interface Showing {
  frame: Frame;
  patches: Patch[];
  step: number;
  now: number;
  events: GameEvent[];
  /** How long the last event is held. Zero for a step's last frame, which alone has `settled`. */
  ms: number;
  /** The timers that the step leaves running. */
  timers: Snapshot['timers'];
  settled?: { handOf: HandOf; told: LogEntry['told'] };
}

const NO_HAND = { hand: null, prompt: null };
const NO_REQUESTS: readonly Request[] = [];

/**
 * All that has been made known, and everybody who is told. This is the only way out of the table:
 * it is handed views and events, and never sees a match's state.
 */
export class Audience {
  readonly guests = new Set<Guest>();
  readonly changes = new Listeners();
  readonly events = new Listeners<[GameEvent]>();
  stage: Stage | null = null;
  requests = NO_REQUESTS;
  /** The last step that the TV has shown in full. */
  shownStep = -1;
  #room: Source<RoomView> | null = null;
  readonly #table = new Source<Board | null>(null);
  #handOf: HandOf = () => NO_HAND;
  #beats = 0;
  #stale = false;

  get view(): RoomView | null {
    return this.#room?.value ?? null;
  }

  /** Brings a newly seated phone up to date. */
  welcome(guest: Guest, seat: Seat, timers: TimersLeft, paused: boolean): void {
    if (guest.closed || !this.#room) return;
    const { hand, prompt } = this.#handOf(seat);
    guest.own = new Source<Own>({ hand, requests: this.#requestsFor(seat) });
    guest.prompt = prompt;
    guest.post({ kind: 'notice', body: { type: 'welcome', seat } });
    guest.post({ kind: 'room', change: this.#room.snapshot() });
    guest.post({ kind: 'table', change: this.#table.snapshot() });
    guest.post({ kind: 'own', change: guest.own.snapshot() });
    guest.post({ kind: 'prompt', body: prompt });
    guest.post({ kind: 'timers', body: [timers, paused] });
    if (!this.stage) return;
    const { beat, now, waitingOn } = this.stage;
    guest.post({
      kind: 'cue',
      body: [this.shownStep, now, beat ? [beat.event] : [], beat?.ms ?? null, waitingOn],
    });
  }

  showRoom(view: RoomView, requests: readonly Request[]): void {
    this.requests = requests;
    if (this.#room) this.#broadcast('room', this.#room.set(view));
    else this.#room = new Source(view);
    for (const guest of this.guests) {
      if (guest.own)
        this.#setOwn(guest, { ...guest.own.value, requests: this.#requestsFor(guest.seat) });
    }
  }

  /** Takes the last match down. Its documents are dropped, so nothing of it lingers in the next. */
  clearStage(): void {
    this.stage = null;
    this.shownStep = -1;
    this.#handOf = () => NO_HAND;
    this.#broadcast('table', this.#table.restart(null));
    for (const guest of this.guests) {
      const change = guest.own?.restart({ ...guest.own.value, hand: null });
      if (change) guest.post({ kind: 'own', change });
    }
  }

  /** `ms` is how long the frame will really be held, at the room's pace. */
  showFrame({ frame, patches, step, now, events, settled }: Showing, ms: number): void {
    const event = events.at(-1);
    const beat = settled || !event ? null : { event, ms, id: ++this.#beats };
    const { match, game, view, seats, waitingOn, result } = frame;
    const board = { match, game, view, seats, result };
    const afresh = !this.stage || patches[0]?.[0] === '';
    const onBoard = patches.filter(([path]) => !path.startsWith('/waitingOn'));
    const change = afresh ? this.#table.restart(board) : this.#table.set(board, onBoard);
    this.stage = { match, game, view, seats, waitingOn, result, beat, now };
    this.#broadcast('table', change);
    if (settled) [this.#handOf, this.shownStep] = [settled.handOf, step];
    const cueOf = (heard: GameEvent[]): Uint8Array =>
      encodeSection({ kind: 'cue', body: [this.shownStep, now, heard, beat && ms, waitingOn] });
    const cue = cueOf(events);
    for (const guest of this.guests) {
      const { own, seat } = guest;
      if (!own || seat === null) continue;
      if (settled) {
        const { hand, prompt } = settled.handOf(seat);
        this.#setOwn(guest, { hand, requests: own.value.requests });
        if (prompt !== guest.prompt) guest.post({ kind: 'prompt', body: (guest.prompt = prompt) });
      }
      const told = settled?.told.filter(({ to }) => to === seat) ?? [];
      guest.post(told.length > 0 ? cueOf([...events, ...told.map(({ event }) => event)]) : cue);
    }
    for (const happened of events) this.events.call(happened);
  }

  showTimers(timers: TimersLeft, paused: boolean): void {
    this.#stale = true;
    for (const guest of this.guests)
      if (guest.own) guest.post({ kind: 'timers', body: [timers, paused] });
  }

  /** Sends what has been posted, as one message a phone, and has the table's own screen redraw. */
  flush(): void {
    const packer = new Packer();
    for (const guest of this.guests) guest.flush(packer);
    if (!this.#stale) return;
    this.#stale = false;
    this.changes.call();
  }

  #requestsFor(seat: Seat | null): readonly Request[] {
    return seat === this.view?.captain ? this.requests : NO_REQUESTS;
  }

  #setOwn(guest: Guest, own: Own): void {
    const change = guest.own?.set(own);
    if (change) guest.post({ kind: 'own', change });
  }

  #broadcast(kind: Channel, change: Change | null): void {
    this.#stale = true;
    if (!change) return;
    const section = encodeSection({ kind, change });
    for (const guest of this.guests) if (guest.own) guest.post(section);
  }
}
