import * as decoding from 'lib0/decoding';
import * as encoding from 'lib0/encoding';
import type { Seat } from '../../engine/circle.ts';
import type { GameEvent } from '../../engine/table.ts';

/**
 * Ends a frame. `shown` counts the steps that the TV has shown in full; one that changed nothing
 * in public is not counted. If `beatMs` is not null, the TV is holding the last event.
 */
export type Cue = [
  shown: number,
  now: number,
  events: GameEvent[],
  beatMs: number | null,
  waitingOn: readonly Seat[],
  /** The phone's own seat, if it is waited on in secret. */
  secretly?: Seat,
];

/** One goes to every phone for every move, so it is packed: as JSON it would be half as long again. */
export function writeCue(encoder: encoding.Encoder, cue: Cue): void {
  const [shown, now, events, beatMs, waitingOn, secretly = ''] = cue;
  for (const number of [
    shown,
    now,
    beatMs === null ? 0 : beatMs + 1,
    waitingOn.length,
    events.length,
  ])
    encoding.writeVarUint(encoder, number);
  for (const seat of [secretly, ...waitingOn]) encoding.writeVarString(encoder, seat);
  for (const { type, ...fields } of events) {
    encoding.writeVarString(encoder, type);
    encoding.writeVarString(encoder, JSON.stringify(fields));
  }
}

export function readCue(decoder: decoding.Decoder): Cue {
  const number = (): number => decoding.readVarUint(decoder);
  const text = (): string => decoding.readVarString(decoder);
  const many = <Item>(count: number, read: () => Item): Item[] => {
    const items: Item[] = [];
    // A count that is not true must not keep this going.
    while (items.length < count && decoding.hasContent(decoder)) items.push(read());
    return items;
  };
  const [shown, now, beat, seats, count] = [number(), number(), number(), number(), number()];
  const secretly = text();
  const waitingOn = many(seats, text);
  const events = many(count, () => ({ type: text(), ...(JSON.parse(text()) as object) }));
  const cue: Cue = [shown, now, events, beat === 0 ? null : beat - 1, waitingOn];
  if (secretly) cue[5] = secretly;
  return cue;
}
