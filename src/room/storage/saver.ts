import { isSameKeepsake } from '../../engine/table.ts';
import type { Cancel, Clock } from '../../platform/clock.ts';
import type { LogEntry } from '../match/log.ts';
import { descends, type StoredKeepsake } from '../model/keeping/keepsakes.ts';
import type { RoomView } from '../protocol/views.ts';
import type { SavedNight } from './nights.ts';
import type { Additions, Batch, LoadedNight, Store } from './store.ts';

type Status = RoomView['storage'];
type Callback = () => void;
export type Release = (waiting: readonly Callback[]) => void;

/** A disk that has not answered by now is holding the party up. */
const PATIENCE_MS = 15_000;
const RETRY_MS = 2000;
/** Steps held in memory while storage is failing. A match that loses any has no replay. */
const MOST_UNSAVED = 5000;
const NOTHING: Additions = { log: [], kept: [], discarded: [], people: [] };

export interface SaverHooks {
  current(): SavedNight;
  /** Called as a save begins. What it gives is called, with all that waited, when that is over. */
  releasing(): Release | Promise<Release>;
  status(status: Status): void;
  diverged(): void;
  superseded(): void;
}

/**
 * Saves first and tells afterwards, so that no screen shows what a reload would lose. Whatever
 * happens during one save goes into the next, together. While storage is failing, play goes on
 * unsaved and the saver keeps trying by itself.
 */
export class Saver {
  status: Status;
  superseded = false;
  readonly #store: Store;
  readonly #clock: Clock;
  readonly #claim: Pick<Batch, 'table' | 'version'>;
  readonly #hooks: SaverHooks;
  #unsaved: Additions;
  /** Those of the write that is under way. */
  #writing = NOTHING;
  #waiting: Callback[] = [];
  #wanted = false;
  #busy = false;
  #failing = false;
  #retry: Promise<void> = Promise.resolve();
  #nextRetry: Cancel | null = null;
  readonly #onClose = new Set<Callback>();
  #closed = false;

  constructor(
    store: Store,
    clock: Clock,
    from: Pick<Batch, 'table'> & Pick<LoadedNight, 'version' | 'unsaved'>,
    hooks: SaverHooks,
  ) {
    this.#store = store;
    this.#clock = clock;
    this.#claim = { table: from.table, version: from.version };
    this.#unsaved = { ...NOTHING, ...from.unsaved };
    this.#hooks = hooks;
    this.status = store.database.lasting ? 'fine' : 'unavailable';
  }

  /** Has these go with the next save. */
  add(more: Partial<Additions>): void {
    this.#unsaved = combined(this.#unsaved, { ...NOTHING, ...more });
  }

  /** Saves all that has happened so far, and then calls back. Callbacks keep their order. */
  save(then?: Callback): void {
    if (then) this.#waiting.push(then);
    this.#wanted = true;
    if (this.#busy) return;
    this.#busy = true;
    void Promise.resolve().then(() => this.#drain());
  }

  /** As `save`, but it also resolves if the saver is closed first. */
  released(): Promise<void> {
    return new Promise((resolve) => {
      if (this.#closed) return resolve();
      this.#onClose.add(resolve);
      this.save(() => (this.#onClose.delete(resolve), resolve()));
    });
  }

  /** Whether all that has happened so far is now in lasting storage. */
  async stored(): Promise<boolean> {
    if (this.#failing) await this.#tryAgain();
    await this.released();
    return this.status === 'fine' && !this.superseded;
  }

  /** A match's steps up to `last`, whether or not storage has taken them. It may have gaps. */
  async log(match: number, last = Infinity): Promise<LogEntry[]> {
    const unsaved = [...this.#writing.log, ...this.#unsaved.log].filter(
      (entry) => entry.match === match,
    );
    const { id } = this.#hooks.current().night;
    const stored = await this.#patiently(this.#store.log(id, match)).catch(() => []);
    const byStep = new Map([...stored, ...unsaved].map((entry) => [entry.step, entry]));
    return [...byStep.values()].filter(({ step }) => step <= last).sort((a, b) => a.step - b.step);
  }

  /** What the store holds, less what is about to go. Null if it cannot be read. */
  async keepsakes(): Promise<StoredKeepsake[] | null> {
    if (this.#failing && this.status !== 'full') return null;
    const stored = await this.#patiently(this.#store.keepsakes()).catch(() => null);
    const going = [...this.#writing.discarded, ...this.#unsaved.discarded];
    return stored?.filter((one) => !going.some((gone) => isSameKeepsake(gone, one))) ?? null;
  }

  close(): void {
    this.#closed = true;
    this.#nextRetry?.();
    for (const resolve of this.#onClose) resolve();
  }

  async #drain(): Promise<void> {
    while (this.#wanted && !this.#closed) {
      const waiting = this.#waiting;
      [this.#waiting, this.#wanted] = [[], false];
      try {
        const releasing = this.#hooks.releasing();
        if (!this.#failing) await this.#write();
        const release = releasing instanceof Promise ? await releasing : releasing;
        if (!this.#closed) release(waiting);
      } catch (error) {
        console.error(error);
      }
    }
    this.#busy = false;
  }

  /** One at a time, and never in the way of play. */
  #tryAgain(): Promise<void> {
    this.#nextRetry?.();
    return (this.#retry = this.#retry.then(async () => {
      if (this.#failing && !this.#closed) await this.#write();
    }));
  }

  async #write(): Promise<void> {
    const additions = (this.#writing = this.#unsaved);
    this.#unsaved = NOTHING;
    const batch = Object.assign({ saved: this.#hooks.current() }, this.#claim, additions);
    let outcome: Awaited<ReturnType<Store['save']>> | Exclude<Status, 'fine'>;
    try {
      outcome = await this.#patiently(this.#store.save(batch));
    } catch (error) {
      outcome = (error as Error | null)?.name === 'QuotaExceededError' ? 'full' : 'unavailable';
    }
    const trouble = outcome === 'full' || outcome === 'unavailable' ? outcome : null;
    this.#writing = NOTHING;
    if (trouble || outcome === 'superseded') this.#unsaved = combined(additions, this.#unsaved);
    if (this.#closed) return;
    this.superseded = outcome === 'superseded';
    if (this.superseded) return this.#hooks.superseded();
    this.#failing = trouble !== null;
    this.#nextRetry?.();
    if (trouble) this.#nextRetry = this.#clock.after(RETRY_MS, () => void this.#tryAgain());
    if (outcome === 'diverged') this.#hooks.diverged();
    const status = trouble ?? (this.#store.database.lasting ? 'fine' : 'unavailable');
    // The change of status is saved in its turn, and with it all that happened during a retry.
    if (status !== this.status) this.#hooks.status((this.status = status));
  }

  #patiently<T>(work: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const cancel = this.#clock.after(PATIENCE_MS, () => {
        this.#store.database.reconnect();
        reject(new Error('Storage does not answer'));
      });
      void work.then(resolve, reject).then(cancel);
    });
  }
}

function combined(earlier: Additions, later: Additions): Additions {
  const stays = (kept: StoredKeepsake): boolean =>
    !later.discarded.some((gone) => isSameKeepsake(gone, kept)) &&
    !later.kept.some(
      (next) => isSameKeepsake(next, kept) && descends(next.revision, kept.revision),
    );
  return {
    log: [...earlier.log, ...later.log].slice(-MOST_UNSAVED),
    kept: [...earlier.kept.filter(stays), ...later.kept],
    discarded: [...earlier.discarded, ...later.discarded],
    people: [
      ...earlier.people.filter(({ id }) => later.people.every((one) => one.id !== id)),
      ...later.people,
    ],
  };
}
