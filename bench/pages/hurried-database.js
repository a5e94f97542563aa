import { openStore } from '../../src/room/storage/browser-store.ts';
import { MemoryDatabase } from '../../src/room/storage/memory-store.ts';

/** Saves to memory while a match is hurried through, and to IndexedDB after `goLive`. */
export class HurriedDatabase {
  lasting = true;
  #memory = new MemoryDatabase();
  #writes = [];
  #live = null;

  transact(mode, work) {
    if (this.#live) return this.#live.transact(mode, work);
    return this.#memory.transact(mode, (transaction) => {
      const noting =
        (name) =>
        (...given) => {
          this.#writes.push([name, given]);
          transaction[name](...given);
        };
      return work({ ...transaction, put: noting('put'), remove: noting('remove') });
    });
  }

  goLive() {
    this.#live = openStore().database;
    return this.#live.transact('readwrite', async (transaction) => {
      for (const [name, given] of this.#writes.splice(0)) transaction[name](...given);
    });
  }

  reconnect() {
    this.#live?.reconnect();
  }
}
