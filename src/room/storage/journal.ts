import { diff, patched, type Patch } from '../../net/sync/patch.ts';
import { randomToken } from '../../platform/random-token.ts';
import type { Key, Transaction } from './database.ts';

/** What is stored beside a value, by whoever stores it. */
export interface Head {
  /** Differs from write to write. */
  version: string;
}

/** A value as it was last written: how many entries it has, and how many more characters they may take. */
interface Written extends Head {
  value: unknown;
  entries: number;
  room: number;
}

/** A patch whose path begins with so many characters of the path before it. */
type Line = [shared: number, rest: string, value?: unknown, end?: number];

/** What patches may take before the value is written whole again: so many times its size, and at least. */
const ROOM = { times: 8, least: 32_000 };

/**
 * Stores a large value that changes a little at a time: whole once, and then as patches. When the
 * patches far outgrow the value it is written whole again, so a write costs an eighth more than its
 * patch on the whole, and a read at most nine times the value.
 */
export class Journal {
  readonly #id = randomToken(4);
  /** By key. A value must never be changed once it is written. */
  readonly #written = new Map<string, Written>();
  #writes = 0;

  async read(transaction: Transaction, key: Key, { version }: Head): Promise<unknown> {
    const known = this.#written.get(JSON.stringify(key));
    if (known?.version === version) return known.value;
    return patched(undefined, (await transaction.list('values', key)).flatMap(patchesIn));
  }

  /** Writes a value in place of the one whose head is `before`, and gives the version for its own. */
  write(transaction: Transaction, key: Key, before: Head | undefined, value: unknown): string {
    const name = JSON.stringify(key);
    const known = this.#written.get(name);
    const follows = known !== undefined && known.version === before?.version;
    const entry = follows ? entryOf(diff(known.value, value, { ordered: true })) : '';
    const version = `${this.#id}.${++this.#writes}`;
    if (follows && entry.length <= known.room) {
      const { entries, room } = known;
      transaction.put('values', [...key, entries], entry);
      this.#written.set(name, { version, value, entries: entries + 1, room: room - entry.length });
    } else {
      const whole = entryOf([['', value]]);
      transaction.remove('values', key);
      transaction.put('values', [...key, 0], whole);
      const room = Math.max(ROOM.least, ROOM.times * whole.length);
      this.#written.set(name, { version, value, entries: 1, room });
    }
    return version;
  }

  remove(transaction: Transaction, key: Key): void {
    transaction.remove('heads', key);
    transaction.remove('values', key);
    this.#written.delete(JSON.stringify(key));
  }
}

/** Paths are most of a step's patches, and neighbours differ only at the end. */
function entryOf(patches: readonly Patch[]): string {
  let last = '';
  const lines = patches.map(([path, ...change]): Line => {
    let shared = 0;
    while (shared < last.length && last.charCodeAt(shared) === path.charCodeAt(shared)) shared++;
    last = path;
    return [shared, path.slice(shared), ...change];
  });
  return JSON.stringify(lines);
}

function patchesIn(entry: string): Patch[] {
  let path = '';
  return (JSON.parse(entry) as Line[]).map(([shared, rest, ...change]) => [
    (path = path.slice(0, shared) + rest),
    ...change,
  ]);
}
