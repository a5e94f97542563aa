import { createContext } from '@lit/context';
import { messagesArrived } from '../../../src/language/catalogue.ts';
import type { Cancel } from '../../../src/platform/clock.ts';
import { Listeners } from '../../../src/room/protocol/viewpoint.ts';

/** Fetches code on demand for `render`, which cannot wait for it. */
export class Loader {
  /** Something could not be fetched, and browsers will not try again without a reload. */
  failed = false;
  readonly #loads = new Map<object, unknown>();
  readonly #listeners = new Listeners();

  /** What `load` gave, once it has. The first call starts it, and subscribers hear when it ends. */
  loaded<Value>(load: () => Promise<Value>, key: object = load): Value | undefined {
    if (!this.#loads.has(key)) {
      this.#loads.set(key, undefined);
      void load()
        .then((value) => messagesArrived().then(() => this.#loads.set(key, value)))
        .catch((error: unknown) => {
          console.error(error);
          this.failed = true;
        })
        .then(() => this.#listeners.call());
    }
    return this.#loads.get(key) as Value | undefined;
  }

  subscribe(changed: () => void): Cancel {
    return this.#listeners.add(changed);
  }
}

export const loaderContext = createContext<Loader>(Symbol('loader'));
