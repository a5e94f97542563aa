import { openDB, type IDBPDatabase, type IDBPTransaction } from 'idb';
import { sentence } from '../../language/sentence.ts';
import { WordedError } from '../../language/worded-error.ts';
import { TABLES, type Database, type Key, type Transaction } from './database.ts';
import { MemoryStore } from './memory-store.ts';
import { Store } from './store.ts';
import { upgradeDatabase } from './version-1/database.ts';

const DATABASE_VERSION = 2;
/** Safari has been known never to answer an open. */
const OPEN_MS = 8000;
/** What a connection throws once the browser has cut it, as iOS does to a tab in the background. */
const CUT = ['InvalidStateError', 'UnknownError', 'AbortError'];
const BLOCKED = sentence(
  'Another tab has an older Parlour open, and is holding the saved nights. Close or reload that tab.',
);

/** It connects when it is first used, and again whenever it must. */
export function openStore(name = 'parlour'): Store {
  return typeof indexedDB === 'undefined'
    ? new MemoryStore({ lasting: false })
    : new Store(new BrowserDatabase(name));
}

class BrowserDatabase implements Database {
  readonly lasting = true;
  readonly #name: string;
  #connection: Promise<IDBPDatabase> | null = null;
  /** An open is waiting for another tab to let go. Any further one would queue behind it in silence. */
  #blocked = false;
  #askedToPersist = false;

  constructor(name: string) {
    this.#name = name;
  }

  async transact<T>(
    mode: 'readonly' | 'readwrite',
    work: (transaction: Transaction) => Promise<T>,
  ): Promise<T> {
    if (mode === 'readwrite') this.#askToPersist();
    try {
      return await this.#attempt(mode, work);
    } catch (error) {
      if (!CUT.includes((error as Error).name)) throw error;
      this.reconnect();
      return this.#attempt(mode, work);
    }
  }

  reconnect(): void {
    this.#connection?.then((db) => db.close()).catch(() => undefined);
    this.#connection = null;
  }

  async #attempt<T>(
    mode: IDBTransactionMode,
    work: (transaction: Transaction) => Promise<T>,
  ): Promise<T> {
    if (this.#blocked) throw new WordedError(BLOCKED);
    const db = await (this.#connection ??= this.#connect());
    const tx = db.transaction(TABLES, mode);
    // A request fails with a bare "aborted"; it is the transaction that knows the cause.
    const done = tx.done.then(
      () => null,
      (error: unknown) => tx.error ?? error,
    );
    let result: T;
    try {
      result = await work(transactionOf(tx));
      // Otherwise the commit waits for every write to report back first.
      tx.commit();
    } catch (error) {
      abort(tx);
      throw tx.error ?? error;
    }
    const failure = await done;
    if (failure) throw failure;
    return result;
  }

  #connect(): Promise<IDBPDatabase> {
    const drop = (): void => void (this.#connection === connection && this.reconnect());
    const connection = new Promise<IDBPDatabase>((resolve, reject) => {
      const opening = openDB(this.#name, DATABASE_VERSION, {
        upgrade(db, from, _to, tx) {
          for (const table of TABLES)
            if (!db.objectStoreNames.contains(table)) db.createObjectStore(table);
          tx.done.catch(() => undefined);
          if (from === 1) upgradeDatabase(db, tx, transactionOf(tx)).catch(() => abort(tx));
        },
        blocked: () => ((this.#blocked = true), reject(new WordedError(BLOCKED))),
        blocking: (_from, _to, event) => ((event.target as IDBDatabase).close(), drop()),
        terminated: drop,
      });
      const silence = new WordedError(
        sentence(
          'This browser’s storage does not answer. Close any other Parlour tabs, and try again.',
        ),
      );
      const timer = setTimeout(reject, OPEN_MS, silence);
      void opening
        .then((db) => (resolve(db), void connection.catch(() => db.close())), reject)
        .then(() => (clearTimeout(timer), (this.#blocked = false)));
    });
    connection.catch(drop);
    return connection;
  }

  /** Without this, a browser that is short of space may clear the site's storage. Plain http cannot ask. */
  #askToPersist(): void {
    if (this.#askedToPersist) return;
    this.#askedToPersist = true;
    globalThis.navigator?.storage?.persist?.().catch(() => undefined);
  }
}

type AnyTransaction = IDBPTransaction<unknown, ArrayLike<string>, IDBTransactionMode>;

function transactionOf(tx: AnyTransaction): Transaction {
  // A list sorts after every number and string.
  const within = (prefix: Key): IDBKeyRange => IDBKeyRange.bound(prefix, [...prefix, []]);
  const unawaited = (write?: Promise<unknown>): void => void write?.catch(() => undefined);
  return {
    get: (table, key) => tx.objectStore(table).get(key),
    list: (table, prefix) => tx.objectStore(table).getAll(within(prefix)),
    put: (table, key, record) => unawaited(tx.objectStore(table).put?.(record, key)),
    remove: (table, prefix) => unawaited(tx.objectStore(table).delete?.(within(prefix))),
  };
}

function abort(tx: AnyTransaction): void {
  try {
    tx.abort();
  } catch {
    // It has ended already.
  }
}
