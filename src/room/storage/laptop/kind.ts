import type * as v from 'valibot';
import { seedFrom } from '../../../engine/chance.ts';
import { MOST_COPY_BYTES } from '../../../net/wire.ts';
import type { Transaction } from '../database.ts';
import type { Folder } from './folder.ts';

/** Its version must rise with that of anything that it holds, such as the night's. */
export const COPY_FILE = {
  format: 'parlour-copy',
  version: 1,
  noun: 'file',
  mostBytes: MOST_COPY_BYTES,
} as const;

/** Tells one thing of a kind from the rest: a night's id, or a keepsake's shelf and key. */
export type Id = readonly string[];

/** One sort of thing that the laptop keeps, a file for each. */
export interface Kind<Thing = unknown> {
  /** How its files' names begin. */
  name: string;
  schema: v.GenericSchema<unknown, Thing>;
  ids(transaction: Transaction): Promise<Id[]>;
  /** Changes whenever the thing does. Null if it is not here. */
  stamp(transaction: Transaction, id: Id): Promise<string | null>;
  /** Null if it is not here, or not worth keeping. */
  read(transaction: Transaction, id: Id): Promise<Thing | null>;
  /** Takes a thing that came of the one here, in its place. Null if it has been deleted. */
  replace(transaction: Transaction, id: Id, theirs: Thing | null): Promise<void>;
  /** Takes one that has gone another way than the one here, and loses neither. */
  merge(transaction: Transaction, id: Id, theirs: Thing): Promise<void>;
  /** Sees to the files that go with a thing, before it is sent, or taken. */
  sendParts?(folder: Folder, id: Id, mine: Thing | null): Promise<void>;
  fetchParts?(folder: Folder, id: Id, theirs: Thing, damaged: () => void): Promise<Thing>;
}

/** Ids may hold anything, so a file is named by a hash of its own. */
export function fileName(kind: string, id: unknown): string {
  return `${kind}-${seedFrom(JSON.stringify(id)).slice(0, 24)}`;
}
