import { sentence } from '../../language/sentence.ts';
import { WordedError } from '../../language/worded-error.ts';
import type { LogEntry } from '../match/log.ts';
import { removalsIn, type Page } from '../model/club/page.ts';
import type { StoredKeepsake } from '../model/keeping/keepsakes.ts';
import { membersOf, NIGHT_VERSION, type Night } from '../model/night.ts';
import type { Person } from '../model/people.ts';
import type { Hosting } from '../protocol/views.ts';
import { parseAll, type Database } from './database.ts';
import { putGame, readGames, removeGame, restoreGame, type StoredGame } from './games.ts';
import { enterNight, readPages, writePage } from './hall.ts';
import { Journal } from './journal.ts';
import {
  nightHead,
  nightHeads,
  putLog,
  putNight,
  readNight,
  removeNight,
  writeNight,
  type NightHead,
  type SavedNight,
  type WholeNight,
} from './nights.ts';
import { amendPeople, readPeople, restorePeople } from './people.ts';
import { discardKeepsake, readKeepsakes, restoreKeepsake, writeKeepsake } from './shelves.ts';

/** What is saved along with a night. */
export interface Additions {
  log: readonly LogEntry[];
  kept: readonly StoredKeepsake[];
  discarded: readonly StoredKeepsake[];
  people: readonly Person[];
}

/** What is written together, or not at all. None of it is changed afterwards. */
export interface Batch extends Partial<Additions> {
  saved: SavedNight;
  /** Names the table that is writing. */
  table: string;
  /** Of the night when that table loaded it. */
  version: string | null;
}

export interface LoadedNight extends SavedNight {
  version: string | null;
  /** Of a night from a file that storage would not take. */
  unsaved?: Partial<Additions>;
}

/** A line in the home page's list of nights to resume. */
export interface NightSummary {
  id: string;
  code: string;
  savedAt: number;
  hosting: Hosting | null;
  names: string[];
  /** The game that is under way, if any. */
  game: string | null;
  matches: number;
  /** The code of the table that took the night from this one. */
  movedTo?: string;
}

/** How many of each kind a backup added. `beside` counts keepsakes that are now here twice. */
export interface Restored {
  nights: number;
  keepsakes: number;
  beside: number;
}

/** `diverged`: saved, but a keepsake had moved on. `superseded`: another table has the night, and nothing was saved. */
export type SaveOutcome = 'saved' | 'diverged' | 'superseded';

/** Where a table keeps its nights, its keepsakes and its people. Any number of tabs may share one. */
export class Store {
  readonly database: Database;
  readonly #journal = new Journal();
  readonly #unstored = new Map<string, LoadedNight>();
  #lastHead?: NightHead;

  constructor(database: Database) {
    this.database = database;
  }

  save({
    saved,
    table,
    version,
    log = [],
    kept = [],
    discarded = [],
    people = [],
  }: Batch): Promise<SaveOutcome> {
    const { id } = saved.night;
    return this.database.transact('readwrite', async (transaction) => {
      const head = await nightHead(transaction, id, this.#lastHead);
      if (head && head.table !== table && head.version !== version) return 'superseded';
      let outcome: SaveOutcome = 'saved';
      for (const keepsake of discarded) await discardKeepsake(this.#journal, transaction, keepsake);
      for (const keepsake of kept) {
        if (!(await writeKeepsake(this.#journal, transaction, keepsake))) outcome = 'diverged';
      }
      if (people.length > 0) await amendPeople(transaction, people);
      const entered = JSON.stringify([saved.night.records.length, removalsIn(saved.night)]);
      if (entered !== head?.entered) await enterNight(transaction, saved.night);
      const label = { table, entered, savedAt: Date.now() };
      this.#lastHead = writeNight(this.#journal, transaction, saved, label, head);
      putLog(transaction, id, log);
      return outcome;
    });
  }

  /** Takes a night from a file. If storage will not, it is held for `load`, so that it can still be played. */
  async add(saved: SavedNight, additions: Partial<Additions>): Promise<void> {
    await this.save({ saved, table: '', version: null, ...additions }).catch(() =>
      this.#unstored.set(saved.night.id, { ...saved, version: null, unsaved: additions }),
    );
  }

  /** Throws a sentence if the night is from a later Parlour. */
  async load(id: string): Promise<LoadedNight | null> {
    const unstored = this.#unstored.get(id);
    this.#unstored.delete(id);
    const loaded =
      unstored ??
      (await this.database.transact('readonly', async (transaction) => {
        const head = await nightHead(transaction, id);
        return head
          ? { ...(await readNight(this.#journal, transaction, head)), version: head.version }
          : null;
      }));
    if (loaded && loaded.night.version > NIGHT_VERSION) {
      throw new WordedError(
        sentence('That night was saved by a newer Parlour. Update this one to open it.'),
      );
    }
    return loaded;
  }

  /** The latest first, without their logs. */
  allNights(): Promise<Omit<WholeNight, 'log'>[]> {
    return this.database.transact('readonly', async (transaction) => {
      const heads = await nightHeads(transaction);
      const read = heads
        .sort((a, b) => b.savedAt - a.savedAt)
        .map(async (head) => {
          return {
            saved: await readNight(this.#journal, transaction, head),
            savedAt: head.savedAt,
          };
        });
      return Promise.all(read);
    });
  }

  /** The latest first. */
  async nights(): Promise<NightSummary[]> {
    return (await this.allNights()).map(({ saved, savedAt }) => summaryOf(saved.night, savedAt));
  }

  /** Also of a night from a file that storage would not take. */
  async summary(id: string): Promise<NightSummary | undefined> {
    const unstored = this.#unstored.get(id);
    if (unstored) return summaryOf(unstored.night, Date.now());
    return (await this.nights()).find((night) => night.id === id);
  }

  /** Its page of the hall of fame stays. */
  forget(id: string): Promise<void> {
    return this.database.transact('readwrite', async (transaction) =>
      removeNight(this.#journal, transaction, id),
    );
  }

  /** A match's steps, in order. */
  async log(id: string, match: number): Promise<LogEntry[]> {
    return parseAll(
      await this.database.transact('readonly', ({ list }) => list('log', [id, match])),
    );
  }

  keepsakes(): Promise<StoredKeepsake[]> {
    return this.database.transact('readonly', (transaction) =>
      readKeepsakes(this.#journal, transaction),
    );
  }

  people(): Promise<Person[]> {
    return this.database.transact('readonly', readPeople);
  }

  /** Stores the records of people whom the host has merged or forgotten. */
  amend(people: readonly Person[]): Promise<void> {
    return this.database.transact('readwrite', (transaction) => amendPeople(transaction, people));
  }

  hall(): Promise<Page[]> {
    return this.database.transact('readonly', readPages);
  }

  games(): Promise<StoredGame[]> {
    return this.database.transact('readonly', (transaction) => readGames(transaction));
  }

  /** Any that was here under this id becomes its earlier version. */
  addGame(id: string, text: string): Promise<void> {
    return this.database.transact('readwrite', async (transaction) => {
      const [here] = await readGames(transaction, id);
      if (here?.text === text) return;
      putGame(transaction, { id, text, earlier: here?.text ?? null, addedAt: Date.now() });
    });
  }

  removeGame(id: string): Promise<void> {
    return this.database.transact('readwrite', async (transaction) => removeGame(transaction, id));
  }

  /** Adds all of this or none, and replaces nothing. The nights must have ids of their own. */
  restore(
    nights: readonly WholeNight[],
    kept: readonly StoredKeepsake[],
    people: readonly Person[],
    hall: readonly Page[] = [],
    games: readonly StoredGame[] = [],
  ): Promise<Restored> {
    return this.database.transact('readwrite', async (transaction) => {
      const restored = { nights: nights.length, keepsakes: 0, beside: 0 };
      for (const game of games) await restoreGame(transaction, game);
      for (const keepsake of kept) {
        const outcome = await restoreKeepsake(this.#journal, transaction, keepsake);
        if (outcome !== 'known') restored.keepsakes++;
        if (outcome === 'beside') restored.beside++;
      }
      await restorePeople(transaction, people);
      for (const page of hall) await writePage(transaction, page);
      for (const night of nights) await putNight(this.#journal, transaction, night);
      return restored;
    });
  }
}

function summaryOf(night: Night, savedAt: number): NightSummary {
  const { id, code, hosting, phase, records, movedTo } = night;
  const names = membersOf(night).map(({ name }) => name);
  const game = phase.name === 'playing' ? phase.setup.game : null;
  return { id, code, savedAt, hosting, names, game, matches: records.length, movedTo };
}
