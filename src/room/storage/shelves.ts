import { same } from '../../engine/json.ts';
import type { KeepsakeId } from '../../engine/table.ts';
import {
  beside,
  descends,
  findKeepsake,
  originalKey,
  place,
  type StoredKeepsake,
} from '../model/keeping/keepsakes.ts';
import { parseAll, type Key, type Transaction } from './database.ts';
import type { Head, Journal } from './journal.ts';

/** Keepsakes in a database. Each write looks at what is there in its own transaction, so tabs cannot race. */

type KeepsakeHead = Head & Omit<StoredKeepsake, 'value'>;

export const familyKey = ({ shelf, key }: KeepsakeId): Key => ['kept', shelf, originalKey(key)];
export const keyOf = (id: KeepsakeId): Key => [...familyKey(id), id.key];

export async function headsUnder(transaction: Transaction, prefix: Key): Promise<KeepsakeHead[]> {
  return parseAll(await transaction.list('heads', prefix));
}

export async function readKeepsakes(
  journal: Journal,
  transaction: Transaction,
  prefix: Key = ['kept'],
): Promise<StoredKeepsake[]> {
  const whole = async (head: KeepsakeHead): Promise<StoredKeepsake> => {
    const { shelf, key, title, owner, formerOwners, revision, savedAt } = head;
    const value = await journal.read(transaction, keyOf(head), head);
    return { shelf, key, title, value, owner, formerOwners, revision, savedAt };
  };
  return Promise.all((await headsUnder(transaction, prefix)).map(whole));
}

/** Says whether it went where its writer meant it to. */
export async function writeKeepsake(
  journal: Journal,
  transaction: Transaction,
  write: StoredKeepsake,
): Promise<boolean> {
  const family = await headsUnder(transaction, familyKey(write));
  const placed = place(family, write);
  if (!placed) return same(findKeepsake(family, write)?.revision, write.revision);
  putKeepsake(journal, transaction, placed, findKeepsake(family, placed));
  return placed.key === write.key;
}

/** Removes the revision that was read, or an earlier one, and never a later. */
export async function discardKeepsake(
  journal: Journal,
  transaction: Transaction,
  read: StoredKeepsake,
): Promise<void> {
  const stored = findKeepsake(await headsUnder(transaction, familyKey(read)), read);
  if (stored && descends(read.revision, stored.revision)) journal.remove(transaction, keyOf(read));
}

/**
 * Adds a keepsake from a backup and loses none. If it came of the one that is here, it becomes the
 * default, and that one a copy.
 */
export async function restoreKeepsake(
  journal: Journal,
  transaction: Transaction,
  backedUp: StoredKeepsake,
): Promise<'known' | 'added' | 'beside'> {
  const family = await readKeepsakes(journal, transaction, familyKey(backedUp));
  if (family.some(({ value }) => same(value, backedUp.value))) return 'known';
  const here = findKeepsake(family, backedUp);
  const isLater = here && descends(backedUp.revision, here.revision);
  const placed = isLater ? [beside(family, here), backedUp] : [beside(family, backedUp)];
  for (const keepsake of placed) putKeepsake(journal, transaction, keepsake);
  return here ? 'beside' : 'added';
}

/** Writes one, whatever is there: whole, unless it is given the head of that. */
export function putKeepsake(
  journal: Journal,
  transaction: Transaction,
  { value, ...fields }: StoredKeepsake,
  before?: Head,
): void {
  const version = journal.write(transaction, keyOf(fields), before, value);
  transaction.put('heads', keyOf(fields), JSON.stringify({ ...fields, version }));
}
