import * as decoding from 'lib0/decoding';
import type { Seat } from '../engine/circle.ts';
import type { GameEvent } from '../engine/table.ts';
import type { Change } from '../net/replica.ts';
import type { Frame, HistoryPage, Porch, Request } from './view.ts';

/** What the table sends to a phone. For the other way, see `messages.ts`. */
export const PROTOCOL = 1;

/** Why the table closed a link for good. */
export type Farewell =
  | 'old-phone'
  | 'old-table'
  | 'other-build'
  | 'wrong-key'
  | 'room-full'
  /** The same player has opened another tab. */
  | 'replaced'
  | 'seat-given'
  | 'removed'
  | 'left'
  | 'junk'
  | 'too-big'
  | 'too-deep'
  | 'too-fast';

/** The document that one seat alone is sent. */
export interface Own {
  hand: unknown;
  requests: readonly Request[];
}

/** Milliseconds left and in all, by timer. Never a time of day: no two phones agree on that. */
export type TimersLeft = Record<string, [remaining: number, total: number]>;

export type Notice =
  | { type: 'porch'; porch: Porch }
  | { type: 'waiting' }
  | { type: 'turned-away'; reason: string }
  | { type: 'welcome'; seat: Seat }
  | { type: 'history'; id: number; page: HistoryPage }
  | { type: 'farewell'; reason: Farewell };

/** The table's document. Whose move it is changes with nearly every frame, so that goes in the cue. */
export type Board = Omit<Frame, 'waitingOn'>;

/** Ends a frame. If `beatMs` is not null the TV is holding the last event; otherwise it has settled. */
export type Cue = [
  step: number,
  now: number,
  events: GameEvent[],
  beatMs: number | null,
  waitingOn: readonly Seat[],
];

export type Channel = 'room' | 'table' | 'own';

/** A message is a run of sections, which the phone applies in order before it draws. */
export type Section =
  | { kind: Channel; change: Change }
  | { kind: 'cue'; body: Cue }
  /** What the seat's next action must answer. Null for somebody who is not in the match. */
  | { kind: 'prompt'; body: number | null }
  | { kind: 'timers'; body: [timers: TimersLeft, paused: boolean] }
  /** `step` is the one that the action made. */
  | { kind: 'answer'; body: [id: number, step: number, refusal: string | null] }
  | { kind: 'notice'; body: Notice };

// A notice stays first in every protocol, so that a phone of any age can read its farewell.
const KINDS = ['notice', 'answer', 'cue', 'timers', 'room', 'table', 'own', 'prompt'] as const;
const SNAPSHOT = 0x80;

const [toUtf8, fromUtf8] = [new TextEncoder(), new TextDecoder()];

/** A tag, a length, and then Yjs bytes or JSON. One that goes to many phones is encoded once. */
export function encodeSection(section: Section): Uint8Array {
  const whole = 'change' in section && section.change.kind === 'snapshot';
  const body =
    'change' in section ? section.change.bytes : toUtf8.encode(JSON.stringify(section.body));
  const head = [KINDS.indexOf(section.kind) | (whole ? SNAPSHOT : 0)];
  let length = body.length;
  for (; length >= 0x80; length >>>= 7) head.push(0x80 | (length & 0x7f));
  head.push(length);
  const bytes = new Uint8Array(head.length + body.length);
  bytes.set(head);
  bytes.set(body, head.length);
  return bytes;
}

export function messageOf(sections: readonly Uint8Array[]): Uint8Array {
  const message = new Uint8Array(sections.reduce((size, section) => size + section.length, 0));
  let at = 0;
  for (const section of sections) {
    message.set(section, at);
    at += section.length;
  }
  return message;
}

/** Makes messages for a roomful of phones, most of which are sent the very same sections. */
export class Packer {
  #sections: readonly Uint8Array[] = [];
  #message: Uint8Array = new Uint8Array();

  pack(sections: readonly Uint8Array[]): Uint8Array {
    const last = this.#sections;
    if (sections.length !== last.length || sections.some((section, at) => section !== last[at])) {
      [this.#sections, this.#message] = [sections, messageOf(sections)];
    }
    return this.#message;
  }
}

/** Throws if the bytes are not sections. */
export function decodeSections(message: Uint8Array): Section[] {
  const decoder = decoding.createDecoder(message);
  const sections: Section[] = [];
  while (decoder.pos < message.length) {
    const tag = decoding.readUint8(decoder);
    const kind = KINDS[tag & ~SNAPSHOT];
    if (!kind) throw new Error(`There is no section with the tag ${tag}`);
    const bytes = decoding.readVarUint8Array(decoder);
    if (kind === 'room' || kind === 'table' || kind === 'own') {
      sections.push({ kind, change: { kind: tag & SNAPSHOT ? 'snapshot' : 'update', bytes } });
    } else {
      sections.push({ kind, body: JSON.parse(fromUtf8.decode(bytes)) } as Section);
    }
  }
  if (decoder.pos > message.length) throw new Error('The message is cut short');
  return sections;
}
