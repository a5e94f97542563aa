import type { StreamInput } from '../../engine/snapshot.ts';
import type { Order, Receipts } from '../host/receipts.ts';
import type { LogEntry } from '../match/log.ts';
import type { Progresses } from '../match/progress.ts';
import type { Night } from '../model/night.ts';
import { parseAll, type Key, type Transaction } from './database.ts';
import { enterNight } from './hall.ts';
import type { Head, Journal } from './journal.ts';

/** Nights and their logs in a database. */

/** What a phone did in secret at a table that was lost, and only that phone could say. */
export type Owed = Order | { match: number; input: StreamInput };

export interface SavedNight {
  night: Night;
  matches: Progresses;
  receipts: Receipts;
  /** It is done when the night is next opened. */
  owed?: readonly Owed[];
}

/** A night with its logs, as it is backed up. */
export interface WholeNight {
  saved: SavedNight;
  /** Milliseconds since 1970. */
  savedAt: number;
  log: LogEntry[];
}

/** The part of a night's head that seldom changes, and so is a record of its own. */
interface Label {
  id: string;
  table: string;
  /** Changes whenever the night has something new for the hall of fame. */
  entered?: string;
}

export type NightHead = Head & Label & { savedAt: number };

/** The part that every save writes. */
type Tip = [version: string, savedAt: number];

const nightKey = (id: string): Key => ['night', id];
const tipKey = (id: string): Key => ['tip', id];

/** No two writes share a version, so the label need not be read if the head is still `likely`. */
export async function nightHead(
  transaction: Transaction,
  id: string,
  likely?: NightHead,
): Promise<NightHead | undefined> {
  const tip = await transaction.get('heads', tipKey(id));
  if (tip === undefined) return undefined;
  const [version, savedAt] = JSON.parse(tip) as Tip;
  if (version === likely?.version) return likely;
  const label = await transaction.get('heads', nightKey(id));
  return label === undefined ? undefined : { ...(JSON.parse(label) as Label), version, savedAt };
}

export async function nightHeads(transaction: Transaction): Promise<NightHead[]> {
  const labels = parseAll<Label>(await transaction.list('heads', ['night']));
  const heads = await Promise.all(labels.map(({ id }) => nightHead(transaction, id)));
  return heads.filter((head) => head !== undefined);
}

/** Writes a night in place of the one whose head is `before`, and gives its own. */
export function writeNight(
  journal: Journal,
  transaction: Transaction,
  saved: SavedNight,
  { table, entered, savedAt }: Omit<NightHead, 'id' | 'version'>,
  before?: NightHead,
): NightHead {
  const { id } = saved.night;
  const version = journal.write(transaction, nightKey(id), before, saved);
  transaction.put('heads', tipKey(id), JSON.stringify([version, savedAt] satisfies Tip));
  if (table !== before?.table || entered !== before.entered)
    transaction.put('heads', nightKey(id), JSON.stringify({ id, table, entered } satisfies Label));
  return { id, table, entered, version, savedAt };
}

export async function readNight(
  journal: Journal,
  transaction: Transaction,
  head: NightHead,
): Promise<SavedNight> {
  return (await journal.read(transaction, nightKey(head.id), head)) as SavedNight;
}

export function removeNight(journal: Journal, transaction: Transaction, id: string): void {
  journal.remove(transaction, nightKey(id));
  transaction.remove('heads', tipKey(id));
  transaction.remove('log', [id]);
}

/** Writes a night that no table has open. */
export async function putNight(
  journal: Journal,
  transaction: Transaction,
  { saved, savedAt, log }: WholeNight,
): Promise<void> {
  const { id } = saved.night;
  await enterNight(transaction, saved.night);
  writeNight(journal, transaction, saved, { table: '', savedAt });
  putLog(transaction, id, log);
}

export function putLog(transaction: Transaction, id: string, log: readonly LogEntry[]): void {
  for (const entry of log)
    transaction.put('log', [id, entry.match, entry.step], JSON.stringify(entry));
}
