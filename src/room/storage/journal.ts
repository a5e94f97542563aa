import { diff, patched, type Patch } from '../../net/sync/patch.ts';
import { randomToken } from '../../platform/random-token.ts';
import type { Key, Transaction } from './database.ts';

/** The small record that stands for a value. Whoever stores one adds what they need to find it by. */
export interface Head {
  /** Differs from write to write. */
  version: string;
  /** How many entries the value has, and how many more characters they may take. */
  entries: number;
  room: number;
}

/** The least that entries may take before the value is written whole again. */
const LEAST_ROOM = 4000;

/**
 * Stores a large value that changes a little at a time: whole once, and then as patches. When the
 * patches outgrow the value it is written whole again, so a write costs about twice its patch on
 * the whole, and a read at most twice the value.
 */
export class Journal {
  readonly #id = randomToken(4);
  /** By key, the value that was last read or written. It must never be changed afterwards. */
  readonly #known = new Map<string, { version: string; value: unknown }>();
  #writes = 0;

  async read(transaction: Transaction, key: Key, { version }: Head): Promise<unknown> {
    const known = this.#known.get(JSON.stringify(key));
    if (known?.version === version) return known.value;
    const entries = await transaction.list('values', key);
    return patched(
      undefined,
      entries.flatMap((entry) => JSON.parse(entry) as Patch[]),
    );
  }

  /** Writes a value in place of the one whose head is `before`, and its own head with `fields`. */
  write<Fields extends object>(
    transaction: Transaction,
    key: Key,
    before: Head | undefined,
    value: unknown,
    fields: Fields,
  ): void {
    const name = JSON.stringify(key);
    const known = this.#known.get(name);
    const follows = before !== undefined && known?.version === before.version;
    const patches = follows ? JSON.stringify(diff(known.value, value, { ordered: true })) : '';
    const version = `${this.#id}.${++this.#writes}`;
    let head: Head;
    if (follows && patches.length <= before.room) {
      transaction.put('values', [...key, before.entries], patches);
      head = { version, entries: before.entries + 1, room: before.room - patches.length };
    } else {
      const whole = JSON.stringify([['', value]]);
      transaction.remove('values', key);
      transaction.put('values', [...key, 0], whole);
      head = { version, entries: 1, room: Math.max(LEAST_ROOM, whole.length) };
    }
    transaction.put('heads', key, JSON.stringify(Object.assign(head, fields)));
    this.#known.set(name, { version, value });
  }

  remove(transaction: Transaction, key: Key): void {
    transaction.remove('heads', key);
    transaction.remove('values', key);
    this.#known.delete(JSON.stringify(key));
  }
}
