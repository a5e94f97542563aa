import { concatBytes } from '@noble/hashes/utils.js';
import * as decoding from 'lib0/decoding';
import * as encoding from 'lib0/encoding';
import type { Seat } from '../../engine/circle.ts';
import type { Change } from '../../net/sync/replica.ts';
import type { Outlook } from './audience.ts';
import { readCue, writeCue, type Cue } from './cue.ts';
import type { Porch } from './views.ts';

/** What the table sends to a phone. For the other way, see `messages.ts`. */
export const PROTOCOL = 3;

/** Why the table closed a link for good. */
export type Farewell =
  | 'old-phone'
  | 'old-table'
  | 'other-build'
  | 'wrong-key'
  | 'room-full'
  /** The same player has opened another tab. */
  | 'replaced'
  /** The phone that had this seat before has taken it back. */
  | 'seat-given'
  | 'removed'
  | 'left'
  | 'junk'
  | 'too-big'
  | 'too-deep'
  | 'too-fast';

/** Milliseconds left and in all, by timer. Never a time of day: no two phones agree on that. */
export type TimersLeft = Record<string, [remaining: number, total: number]>;

export type Notice =
  | { type: 'porch'; porch: Porch }
  | { type: 'waiting' }
  | { type: 'turned-away'; reason: string }
  | { type: 'welcome'; seat: Seat; pass: string | null }
  | { type: 'reply'; id: number; reply: unknown }
  | { type: 'farewell'; reason: Farewell };

/** The Yjs documents: the room's view and the seat's, and the match's table, hand and board views. */
const DOCUMENTS = ['room', 'seat', 'table', 'hand', 'board'] as const;

/** A message is a run of sections, which the phone applies in order before it draws. */
export type Section =
  | { kind: (typeof DOCUMENTS)[number]; change: Change }
  | { kind: 'notice'; body: Notice }
  /** What came of the order will be on the TV when a cue has this `shown`. */
  | { kind: 'answer'; body: [id: number, shown: number, refusal: string | null] }
  | { kind: 'cue'; body: Cue }
  /** What the seat's next action must answer. Null for somebody who is not in the match. */
  | { kind: 'prompt'; body: number | null }
  | { kind: 'timers'; body: [timers: TimersLeft, paused: boolean] }
  /** Null for somebody who is playing. */
  | { kind: 'outlook'; body: Outlook | null }
  /** Of the spare copy, which is sealed. */
  | { kind: 'spare'; bytes: Uint8Array }
  /** No match is on the TV. */
  | { kind: 'clear'; body: null };

// A notice stays first in every protocol, so that a phone of any age can read its farewell.
const KINDS = [
  'notice',
  'answer',
  'cue',
  'prompt',
  'timers',
  'clear',
  ...DOCUMENTS,
  'outlook',
  'spare',
] as const;
const SNAPSHOT = 0x80;

/** A tag, and then a cue, or a length with Yjs bytes or JSON. One that goes to many phones is encoded once. */
export function encodeSection(section: Section): Uint8Array {
  return encoding.encode((encoder) => {
    const whole = 'change' in section && section.change.kind === 'snapshot';
    encoding.writeUint8(encoder, KINDS.indexOf(section.kind) | (whole ? SNAPSHOT : 0));
    if ('change' in section) encoding.writeVarUint8Array(encoder, section.change.bytes);
    else if ('bytes' in section) encoding.writeVarUint8Array(encoder, section.bytes);
    else if (section.kind === 'cue') writeCue(encoder, section.body);
    else encoding.writeVarString(encoder, JSON.stringify(section.body));
  });
}

/** Most phones are sent the same sections one after another, and share one message. */
let last: { sections: readonly Uint8Array[]; message: Uint8Array } | undefined;

export function messageOf(sections: readonly Uint8Array[]): Uint8Array {
  const before = last?.sections;
  if (!last || before?.length !== sections.length || sections.some((one, at) => one !== before[at]))
    last = { sections, message: concatBytes(...sections) };
  return last.message;
}

/** Throws if the bytes are not sections. */
export function decodeSections(message: Uint8Array): Section[] {
  const sections: Section[] = [];
  const decoder = decoding.createDecoder(message);
  while (decoding.hasContent(decoder)) {
    sections.push(readSection(decoder));
    if (decoder.pos > message.length) throw new Error('The message is cut short');
  }
  return sections;
}

function readSection(decoder: decoding.Decoder): Section {
  const tag = decoding.readUint8(decoder);
  const kind = KINDS[tag & ~SNAPSHOT];
  if (!kind) throw new Error(`There is no section with the tag ${tag}`);
  if (kind === 'spare') return { kind, bytes: decoding.readVarUint8Array(decoder) };
  if (kind === 'cue') return { kind, body: readCue(decoder) };
  if (isDocument(kind)) {
    const bytes = decoding.readVarUint8Array(decoder);
    return { kind, change: { kind: tag & SNAPSHOT ? 'snapshot' : 'update', bytes } };
  }
  return { kind, body: JSON.parse(decoding.readVarString(decoder)) } as Section;
}

function isDocument(kind: string): kind is (typeof DOCUMENTS)[number] {
  return (DOCUMENTS as readonly string[]).includes(kind);
}
