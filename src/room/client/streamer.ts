import type { Action } from '../../engine/action.ts';
import type { Seat } from '../../engine/circle.ts';
import type { Cancel, Clock } from '../../platform/clock.ts';
import type { Pocket } from '../../platform/pocket.ts';
import { LIMITS } from '../protocol/limits.ts';
import type { Outbox } from './outbox.ts';

/** Ten messages a second leave room, within what the outbox allows, for taps. */
const SEND_MS = 100;
/** A character takes up to three bytes, and the rest of the message needs a few. */
const MESSAGE_CHARACTERS = LIMITS.messageBytes / 4;

/** What a phone has streamed into one match, and the table has not yet said is saved. */
interface Flow {
  seal: string;
  match: number;
  writer: string;
  from: number;
  pieces: Action[];
}

/** It is checked by hand, since a schema library would add 6 kB to every guest's first download. */
function flowIn(stored = 'null'): Flow | null {
  try {
    const flow = JSON.parse(stored) as Flow;
    const whole = typeof flow.writer === 'string' && typeof flow.from === 'number';
    return whole && flow.pieces.every(({ type }) => typeof type === 'string') ? flow : null;
  } catch {
    return null;
  }
}

export type StreamPocket = Pick<Pocket, 'get' | 'set' | 'forget'>;

export interface StreamerSetup {
  clock: Clock;
  outbox: Outbox;
  pocket: StreamPocket | undefined;
  newWriter(): string;
  changed(): void;
}

const NONE: readonly Action[] = [];

/**
 * Sends a phone's streams in batches. The pieces are numbered, and kept on the phone until the
 * table has saved them, so each counts once whichever end reloads.
 */
export class Streamer {
  readonly #setup: StreamerSetup;
  #seat: Seat = '';
  #flow: Flow | null = null;
  /** The number of the first piece that the outbox has not been given. */
  #posted = 0;
  #resting: Cancel | null = null;

  constructor(setup: StreamerSetup) {
    this.#setup = setup;
  }

  get unsaved(): readonly Action[] {
    return this.#flow?.pieces ?? NONE;
  }

  /** Turns to the match that this seat is playing, and sends what an earlier page left of it. */
  follow(seat: Seat, match: number, seal: string): void {
    if (seat !== this.#seat || match !== this.#flow?.match || seal !== this.#flow.seal) {
      const kept = flowIn(this.#setup.pocket?.get(seat));
      const ours = kept?.match === match && kept.seal === seal;
      this.#seat = seat;
      this.#flow = ours ? kept : { seal, match, writer: '', from: 0, pieces: [] };
      this.#posted = this.#flow.from;
      this.#keep();
    }
    this.#sendSoon();
  }

  /** Throws if the piece could never be sent. */
  add(piece: Action): void {
    const text = JSON.stringify(piece);
    if (text.length > MESSAGE_CHARACTERS)
      throw new Error(`A piece of a stream can have ${MESSAGE_CHARACTERS} characters at most`);
    if (!this.#flow) return;
    this.#flow.writer ||= this.#setup.newWriter();
    this.#flow.pieces = [...this.#flow.pieces, JSON.parse(text) as Action];
    this.#keep();
    this.#sendSoon();
  }

  /** Posts all that is waiting, so that the next action arrives after it. */
  flush(): void {
    const flow = this.#flow;
    while (flow && this.#posted < flow.from + flow.pieces.length) {
      const from = this.#posted;
      const pieces = batchOf(flow.pieces.slice(from - flow.from));
      this.#posted += pieces.length;
      void this.#setup.outbox
        .post({ type: 'stream', match: flow.match, writer: flow.writer, from, pieces })
        .then((reply) => {
          if (flow !== this.#flow) return;
          if (reply === 'disconnected') this.#posted = flow.from;
          else this.#saved(flow, from + pieces.length);
        });
    }
  }

  /** With no link they wait here, to go in a few large messages and not in many small ones. */
  #sendSoon(): void {
    const { clock, outbox } = this.#setup;
    const waiting = this.#flow && this.#posted < this.#flow.from + this.#flow.pieces.length;
    if (this.#resting || !waiting || !outbox.linked) return;
    this.flush();
    this.#resting = clock.after(SEND_MS, () => {
      this.#resting = null;
      this.#sendSoon();
    });
  }

  #saved(flow: Flow, count: number): void {
    if (count <= flow.from) return;
    [flow.pieces, flow.from] = [flow.pieces.slice(count - flow.from), count];
    this.#keep();
    this.#setup.changed();
  }

  #keep(): void {
    const { pocket } = this.#setup;
    if (this.unsaved.length > 0) pocket?.set(this.#seat, JSON.stringify(this.#flow));
    else pocket?.forget(this.#seat);
  }
}

/** As many from the start as fit in one message. */
function batchOf(pieces: readonly Action[]): Action[] {
  const most = pieces.slice(0, LIMITS.streamPieces);
  let room = MESSAGE_CHARACTERS;
  return most.filter((piece) => (room -= JSON.stringify(piece).length) >= 0);
}
