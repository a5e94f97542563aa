import { askAsHost, hostSecret, lettingIn } from '../../../src/net/host-secret.ts';
import { wakefulClock } from '../../../src/platform/wakeful-clock.ts';
import type { LaptopCopy, Round } from '../../../src/room/storage/laptop/laptop-copy.ts';
import type { Store } from '../../../src/room/storage/store.ts';
import type { Setup } from '../setup.ts';
import { storeOf } from './stores.ts';

const EVERY_MS = 3000;
const AFTER_TROUBLE_MS = 20_000;
/** A party does not wait longer than this for a laptop that is slow to answer. */
const PATIENCE_MS = 8000;
const UNREACHED: Round = { outcome: 'out-of-reach', received: false, trouble: null };

/** Keeps the laptop's copy of this screen's storage up to date. It fires `change` and `received`. */
class Laptop extends EventTarget {
  last: Round = UNREACHED;
  #copy?: Promise<LaptopCopy>;
  #cancelNext?: () => void;

  constructor(private readonly store: Store) {
    super();
    lettingIn.addEventListener('change', () => void this.catchUp({ nights: true }));
    document.addEventListener('visibilitychange', () => void this.send());
  }

  /** Takes what this browser lacks. Without `nights`, it resolves as soon as a new one could begin. */
  catchUp({ nights }: { nights: boolean }): Promise<void> {
    return new Promise((resolve) => {
      setTimeout(resolve, PATIENCE_MS);
      void this.#round((copy) => copy.sync(nights ? undefined : resolve)).then(resolve);
    });
  }

  send(): Promise<void> {
    return this.#round((copy) => copy.send());
  }

  async #round(work: (copy: LaptopCopy) => Promise<Round>): Promise<void> {
    const { outcome, received, trouble } = (this.last = (await hostSecret())
      ? await this.#load().then(work, () => UNREACHED)
      : { ...UNREACHED, outcome: 'not-let-in' });
    this.dispatchEvent(new Event('change'));
    if (received) this.dispatchEvent(new Event('received'));
    this.#cancelNext?.();
    if (outcome === 'not-let-in') return;
    const pause = outcome === 'done' && !trouble ? EVERY_MS : AFTER_TROUBLE_MS;
    this.#cancelNext = wakefulClock.after(pause, () => void this.send());
  }

  /** A guest's phone never downloads this. */
  #load(): Promise<LaptopCopy> {
    return (this.#copy ??= import('../../../src/room/storage/laptop/laptop-copy.ts').then(
      ({ LaptopCopy }) => new LaptopCopy(this.store, askAsHost),
    ));
  }
}

export type { Laptop };

const laptops = new Map<Store, Laptop>();

export function laptopOf(setup: Setup): Laptop {
  const store = storeOf(setup);
  const laptop = laptops.get(store) ?? new Laptop(store);
  laptops.set(store, laptop);
  return laptop;
}
