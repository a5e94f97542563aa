import * as decoding from 'lib0/decoding';
import * as encoding from 'lib0/encoding';
import * as v from 'valibot';
import { sentence } from '../../../language/sentence.ts';
import type { Link } from '../../../net/links/link.ts';

/**
 * What is said at a room's meeting place. Whoever asks for the night listens there, and the new table
 * does afterwards. Phones call there when they have lost their table, and so does the table itself.
 */

/** A link into the meeting place takes a megabyte at a time. */
const PART_BYTES = 256_000;
const MOST_BYTES = 64_000_000;

export const OTHER_VERSION = sentence(
  'The two screens have different versions of Parlour. Reload both.',
);

const short = v.pipe(v.string(), v.maxLength(256));
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const bytes = v.custom<Uint8Array>((value) => value instanceof Uint8Array);

const Visit = v.variant('type', [
  v.object({ type: v.literal('phone'), seat: short, name: short, roll: v.nullable(bytes) }),
  v.object({ type: v.literal('copy'), pieces: v.array(bytes), slips: v.array(bytes) }),
  v.object({
    type: v.literal('cover'),
    salt: short,
    covers: v.pipe(v.array(bytes), v.maxLength(2)),
  }),
  v.object({ type: v.literal('table') }),
  /** Somebody with no seat, who has come by an old code. */
  v.object({ type: v.literal('newcomer') }),
  /** The table's own, as JSON. */
  v.object({ type: v.literal('night'), text: v.string() }),
]);

const Ask = v.object({
  type: v.literal('ask'),
  /** Tells one asking from the next. */
  id: short,
  /** Four digits, which the asking screen shows too. */
  mark: short,
  /** Null for a screen that has no seat. */
  name: v.nullable(short),
  agreed: count,
  /** Zero until a phone has said. */
  need: count,
});

const Reply = v.variant('type', [
  Ask,
  v.object({ type: v.literal('cover'), salt: short }),
  /** Shows a phone that enough others have agreed, so that its own copy can be added. */
  v.object({ type: v.literal('opened'), proof: bytes }),
  /** The new table's address, sealed for this visitor. For a table, with the terms of the key. */
  v.object({
    type: v.literal('carried'),
    address: bytes,
    terms: v.optional(v.object({ salt: short, need: count, seats: v.array(short) })),
  }),
  /** For a visitor who has no seat in the night. It proves nothing, so no token may follow it. */
  v.object({ type: v.literal('elsewhere'), code: v.pipe(v.string(), v.regex(/^[A-Z]{4}$/)) }),
  v.object({ type: v.literal('over'), cause: v.optional(v.picklist(['other-version', 'failed'])) }),
]);

export type Visit = v.InferOutput<typeof Visit>;
export type Ask = v.InferOutput<typeof Ask>;
export type Reply = v.InferOutput<typeof Reply>;

/** One end of a link at the meeting place. Whatever is not well formed closes it. */
class Line<Out extends encoding.AnyEncodable, In> {
  onMessage: (message: In) => void = () => undefined;
  onClose: () => void = () => undefined;
  readonly #link: Link;
  #parts = encoding.createEncoder();
  #closed = false;

  constructor(link: Link, schema: v.GenericSchema<unknown, In>) {
    this.#link = link;
    link.onClose = () => this.close();
    link.onMessage = (part) => {
      if (this.#closed) return;
      encoding.writeUint8Array(this.#parts, part.subarray(1));
      if (encoding.length(this.#parts) > MOST_BYTES) return this.close();
      if (part[0]) return;
      const whole = encoding.toUint8Array(this.#parts);
      this.#parts = encoding.createEncoder();
      let message: In;
      try {
        message = v.parse(schema, decoding.readAny(decoding.createDecoder(whole)));
      } catch {
        return this.close();
      }
      this.onMessage(message);
    };
  }

  send(message: Out): void {
    const whole = encoding.encode((encoder) => encoding.writeAny(encoder, message));
    for (let at = 0; at < whole.length; at += PART_BYTES) {
      const body = whole.subarray(at, at + PART_BYTES);
      const part = new Uint8Array(body.length + 1);
      part[0] = Number(at + PART_BYTES < whole.length);
      part.set(body, 1);
      this.#link.send(part);
    }
  }

  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    this.#link.close();
    this.onClose();
  }
}

export type VisitorsEnd = Line<Visit, Reply>;
export type ListenersEnd = Line<Reply, Visit>;

export function visitorsEnd(link: Link): VisitorsEnd {
  return new Line(link, Reply);
}

export function listenersEnd(link: Link): ListenersEnd {
  return new Line(link, Visit);
}
