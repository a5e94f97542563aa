import { openStore } from '../../src/room/storage/browser-store.ts';
import { MemoryDatabase } from '../../src/room/storage/memory-store.ts';

/** Saves to memory while a match is hurried through, and to IndexedDB after `goLive`. */
export class HurriedDatabase {
  lasting = true;
  #memory = new MemoryDatabase();
  #places = new Map();
  #live = null;

  transact(mode, work) {
    if (this.#live) return this.#live.transact(mode, work);
    return this.#memory.transact(mode, (transaction) => {
      const put = (table, key, record) => {
        this.#places.set(JSON.stringify([table, key]), [table, key]);
        transaction.put(table, key, record);
      };
      return work({ ...transaction, put });
    });
  }

  goLive() {
    const places = [...this.#places.values()];
    const records = this.#memory.transact('readonly', ({ get }) =>
      Promise.all(places.map((place) => get(...place))),
    );
    this.#live = openStore().database;
    return this.#live.transact('readwrite', async ({ put }) => {
      for (const [at, record] of (await records).entries()) if (record) put(...places[at], record);
    });
  }

  reconnect() {
    this.#live?.reconnect();
  }
}
