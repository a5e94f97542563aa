import * as v from 'valibot';
import { WordedError } from '../../../language/worded-error.ts';
import type { FormerTable } from '../../model/night.ts';
import { FormerTableSchema, KeepsakeSchema, LogEntrySchema } from '../../storage/schemas.ts';
import { PersonSchema, shared, withNight } from '../../storage/schemas.ts';
import type { Inheritance } from './inheritance.ts';
import { OTHER_VERSION } from './meeting.ts';

/** What a living table hands to the screen that it moves to. */
export interface Parcel {
  inheritance: Inheritance;
  former: FormerTable;
}

const { seat, text, count } = shared;

const receipt = v.object({ session: text, last: count, refused: v.array(v.tuple([count, text])) });

const ParcelSchema: v.GenericSchema<unknown, Parcel> = v.object({
  inheritance: v.object({
    saved: withNight({ receipts: v.record(seat, v.array(receipt)) }),
    log: v.array(LogEntrySchema),
    kept: v.array(KeepsakeSchema),
    people: v.array(PersonSchema),
    attached: v.record(text, text),
  }),
  former: FormerTableSchema,
});

/** Throws a sentence. */
export function readParcel(json: string): Parcel {
  try {
    return v.parse(ParcelSchema, JSON.parse(json));
  } catch (cause) {
    throw new WordedError(OTHER_VERSION, { cause });
  }
}
