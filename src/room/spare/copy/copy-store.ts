import { openDB, type IDBPDatabase } from 'idb';
import { Pocket } from '../../../platform/pocket.ts';

const DATABASE_VERSION = 1;
const TAKEN = 'taken';
/** A device keeps the copies of its latest parties. */
const MOST_COPIES = 4;

/** Keeps what a `HeldCopy` has taken, so that it outlasts the page. `holder` names a seat's token. */
export class CopyStore {
  readonly #storage: string;
  readonly #holder: string;
  #database: Promise<IDBPDatabase> | null = null;
  #unwritten: Uint8Array[] = [];
  /** What is stored is not the start of what is unwritten. */
  #outdated = false;
  #writing = false;

  constructor(storage: string, holder: string) {
    this.#storage = storage;
    this.#holder = holder;
  }

  /** In the order in which it was taken. Empty where storage is barred. */
  async read(): Promise<Uint8Array[]> {
    const batches = await this.#open()
      .then((database) => database.getAll(TAKEN, rangeOf(this.#holder)))
      .catch(() => []);
    return (batches as Uint8Array[][]).flat();
  }

  /** What storage refuses is tried again with the next, so that the stored copy never has a gap. */
  add(bytes: Uint8Array, fresh: boolean): void {
    if (fresh) [this.#unwritten, this.#outdated] = [[], true];
    // Of a view, the whole buffer would be stored.
    this.#unwritten.push(bytes.slice());
    void this.#write();
  }

  forget(): void {
    [this.#unwritten, this.#outdated] = [[], true];
    void this.#write();
  }

  #open(): Promise<IDBPDatabase> {
    return (this.#database ??= Promise.resolve().then(() =>
      openDB(`${this.#storage}.spare`, DATABASE_VERSION, {
        upgrade: (database) => void database.createObjectStore(TAKEN),
      }),
    ));
  }

  async #write(): Promise<void> {
    if (this.#writing) return;
    this.#writing = true;
    try {
      while (this.#outdated || this.#unwritten.length > 0) {
        const queue = this.#unwritten;
        const batch = queue.slice();
        await this.#commit(batch, this.#outdated ? [this.#holder, ...this.#displaced()] : []);
        // Otherwise a fresh copy has begun meanwhile.
        if (queue === this.#unwritten)
          [this.#unwritten, this.#outdated] = [queue.slice(batch.length), false];
      }
    } catch {
      this.#database = null;
    }
    this.#writing = false;
  }

  async #commit(batch: Uint8Array[], dropped: string[]): Promise<void> {
    const holder = this.#holder;
    const { store, done } = (await this.#open()).transaction(TAKEN, 'readwrite');
    const append = async (): Promise<void> => {
      for (const one of dropped) await store.delete(rangeOf(one));
      const last = await store.openKeyCursor(rangeOf(holder), 'prev');
      const [, place = -1] = (last?.key ?? []) as [string?, number?];
      if (batch.length > 0) await store.add(batch, [holder, place + 1]);
    };
    await Promise.all([append(), done]);
  }

  /** Puts this holder first among those with a copy here, and gives any who no longer fit. */
  #displaced(): string[] {
    const pocket = new Pocket(this.#storage);
    const holders = [...new Set([this.#holder, ...(pocket.get('spare-copies')?.split(' ') ?? [])])];
    pocket.set('spare-copies', holders.slice(0, MOST_COPIES).join(' '));
    return holders.slice(MOST_COPIES);
  }
}

function rangeOf(holder: string): IDBKeyRange {
  return IDBKeyRange.bound([holder, 0], [holder, Infinity]);
}
