import * as v from 'valibot';
import { sentence, type Sentence } from '../../../language/sentence.ts';
import { descends, nextRevision, type Revision } from '../../model/keeping/keepsakes.ts';
import { parseAll, type Database, type Transaction } from '../database.ts';
import { Journal } from '../journal.ts';
import { freshHex } from '../portable.ts';
import type { Store } from '../store.ts';
import { NewerFile, parseBody, readFile, writeFile } from '../stored-file.ts';
import { club } from './club.ts';
import { CannotKeep, Folder, NotLetIn, type Ask } from './folder.ts';
import { games } from './games.ts';
import { keepsakes } from './keepsakes.ts';
import { COPY_FILE, fileName, type Id, type Kind } from './kind.ts';
import { nights } from './nights.ts';

/** How a thing stood when this browser and the laptop last agreed on it. It is wiped with the rest. */
interface Mark {
  id: Id;
  /** Of the file. */
  tag: string;
  /** Counts each browser's writes of the file. */
  revision: Revision;
  /** Of the thing here. Null if it was deleted, and empty if the file is known to be behind. */
  stamp: string | null;
  /** The file cannot be read, and is to be set aside when it is next written. */
  damaged?: true;
}

/** A file holds a thing, or null for one that was deleted, so that other browsers delete it too. */
interface Filed {
  id: Id;
  revision: Revision;
  thing: unknown;
}

/** What came of a round. */
export interface Round {
  outcome: 'done' | 'not-let-in' | 'out-of-reach';
  /** Whether anything here has changed. */
  received: boolean;
  /** What the host should know. Damage is told of for as long as the page lasts. */
  trouble: Sentence | null;
}

const DAMAGED = sentence(
  'Part of the laptop’s copy is damaged, and was left out. What this browser holds is unharmed.',
);
const NEWER = sentence(
  'A newer Parlour has saved to the laptop’s copy. Update this one to get everything from it.',
);

/**
 * Keeps a browser's storage and the laptop's folder alike. Whichever of the two has moved on since
 * they last agreed is followed; where both have, both are kept. Any number of browsers, ports and
 * tabs may share one folder.
 */
export class LaptopCopy {
  readonly #database: Database;
  readonly #folder: Folder;
  readonly #kinds: readonly Kind[];
  readonly #random: () => string;
  #listed = false;
  /** Files that this page leaves alone. */
  readonly #avoided = new Set<string>();
  /** Files that it has merged. One that diverges again is being played in two places at once. */
  readonly #merged = new Set<string>();
  #round: Round = { outcome: 'done', received: false, trouble: null };
  #damage: Sentence | null = null;
  #last = Promise.resolve(this.#round);

  constructor(store: Store, ask: Ask, random = freshHex) {
    const journal = new Journal();
    this.#database = store.database;
    this.#folder = new Folder(ask);
    this.#kinds = [club(), keepsakes(journal), games(), nights(store, journal, random)];
    this.#random = random;
  }

  /** Takes and sends all that has changed. `playable` is called once all but the nights is in. */
  sync(playable?: () => void): Promise<Round> {
    return (this.#last = this.#last.then(() => ((this.#listed = false), this.#run(playable))));
  }

  /** Sends what has changed here. It asks the server nothing else, unless a file there has moved on. */
  send(): Promise<Round> {
    return (this.#last = this.#last.then(() => this.#run()));
  }

  async #run(playable?: () => void): Promise<Round> {
    const round: Round = (this.#round = { outcome: 'done', received: false, trouble: null });
    const whole = !this.#listed;
    try {
      if (whole) await this.#folder.list();
      this.#listed = true;
      for (const kind of this.#kinds) {
        if (kind === this.#kinds.at(-1)) playable?.();
        if (whole) await this.#receiveAll(kind);
        await this.#sendAll(kind, whole);
      }
    } catch (error) {
      this.#listed = false;
      if (error instanceof NotLetIn) round.outcome = 'not-let-in';
      else if (error instanceof CannotKeep) round.trouble = error.sentence;
      // That includes trouble with the browser's own storage, which is told of elsewhere.
      else round.outcome = 'out-of-reach';
      return round;
    }
    if (!this.#listed && !whole) return this.#run();
    // What could not be sent may be a file that is lost, which only a listing shows.
    if (round.trouble) this.#listed = false;
    return { ...round, trouble: round.trouble ?? this.#damage };
  }

  async #receiveAll(kind: Kind): Promise<void> {
    const marks = await this.#database.transact('readonly', (it) => marksOf(it, kind));
    for (const [name, tag] of [...this.#folder.tags]) {
      const mark = marks.get(name);
      if (!name.startsWith(`${kind.name}-`) || tag === mark?.tag) continue;
      if (this.#avoided.has(name)) continue;
      const filed = this.#parse(kind, name, await this.#folder.read(name));
      if (filed === 'newer') this.#avoided.add(name);
      else if (filed === 'damaged') await this.#noteDamage(kind, name, tag);
      else await this.#receive(kind, name, tag, filed);
    }
  }

  #parse(kind: Kind, name: string, text: string): Filed | 'newer' | 'damaged' {
    const schema = v.object({
      id: v.array(v.string()),
      revision: v.record(v.string(), v.number()),
      thing: v.nullable(kind.schema),
    });
    try {
      const { body, intact } = readFile(COPY_FILE, text);
      const filed = parseBody(COPY_FILE, schema, body);
      if (intact && fileName(kind.name, filed.id) === name) return filed;
    } catch (error) {
      if (error instanceof NewerFile) return ((this.#damage = NEWER), 'newer');
    }
    return ((this.#damage = DAMAGED), 'damaged');
  }

  /** If the thing is here, it is sent afresh. Otherwise its file is left for somebody to mend. */
  #noteDamage(kind: Kind, name: string, tag: string): Promise<void> {
    return this.#database.transact('readwrite', async (transaction) => {
      const mark = await markOf(transaction, kind, name);
      const id =
        mark?.id ?? (await kind.ids(transaction)).find((it) => fileName(kind.name, it) === name);
      if (!id || (!mark && (await kind.stamp(transaction, id)) === null)) return;
      const revision = mark?.revision ?? {};
      putMark(transaction, kind, name, { id, tag, revision, stamp: '', damaged: true });
    });
  }

  async #receive(kind: Kind, name: string, tag: string, filed: Filed): Promise<void> {
    const { id, revision, thing } = filed;
    const damaged = (): void => void (this.#damage = DAMAGED);
    const theirs = thing && ((await kind.fetchParts?.(this.#folder, id, thing, damaged)) ?? thing);
    const outcome = await this.#database.transact('readwrite', async (transaction) => {
      const mark = await markOf(transaction, kind, name);
      const agreed = mark?.revision ?? {};
      const mine = await kind.stamp(transaction, id);
      // This browser's own write is never news to it, even if it did not hear that it was stored.
      const behind = descends({ ...agreed, [await this.#writer(transaction)]: Infinity }, revision);
      const ahead = !behind && mine === (mark?.stamp ?? null) && descends(revision, agreed);
      const apart = !behind && !ahead && theirs !== null;
      if (apart && this.#merged.has(name)) return 'disputed';
      if (ahead) await kind.replace(transaction, id, theirs);
      if (apart) await kind.merge(transaction, id, theirs);
      const stamp = ahead ? await kind.stamp(transaction, id) : '';
      putMark(transaction, kind, name, { id, tag, revision: joined(agreed, revision), stamp });
      return apart ? 'merged' : ahead ? 'followed' : 'kept';
    });
    if (outcome === 'disputed') this.#avoided.add(name);
    if (outcome === 'merged' && kind.name !== 'club') this.#merged.add(name);
    this.#round.received ||= outcome === 'merged' || outcome === 'followed';
  }

  async #sendAll(kind: Kind, whole: boolean): Promise<void> {
    const due = await this.#database.transact('readonly', async (transaction) => {
      const marks = await marksOf(transaction, kind);
      const ids = [...(await kind.ids(transaction)), ...[...marks.values()].map(({ id }) => id)];
      const named = new Map(ids.map((id) => [fileName(kind.name, id), id]));
      const looks = [...named].map(async ([name, id]) => {
        const mark = marks.get(name);
        const stamp = await kind.stamp(transaction, id);
        const lost = whole && stamp !== null && !this.#folder.tags.has(name);
        return lost || stamp !== (mark?.stamp ?? null) ? [{ name, id }] : [];
      });
      return (await Promise.all(looks)).flat();
    });
    for (const { name, id } of due) {
      if (this.#avoided.has(name)) continue;
      await this.#send(kind, name, id, whole).catch((error: Error) => {
        if (!(error instanceof CannotKeep)) throw error;
        // One that is too big must not keep out the rest.
        this.#round.trouble = error.sentence;
      });
    }
  }

  async #send(kind: Kind, name: string, id: Id, listed: boolean): Promise<void> {
    const { mark, stamp, thing, writer } = await this.#database.transact(
      'readwrite',
      async (transaction) => ({
        mark: await markOf(transaction, kind, name),
        stamp: await kind.stamp(transaction, id),
        thing: await kind.read(transaction, id),
        writer: await this.#writer(transaction),
      }),
    );
    const over = listed && !this.#folder.tags.has(name) ? '' : (mark?.tag ?? '');
    const revision = nextRevision(mark?.revision ?? {}, writer);
    let tag: string | null = '';
    if (thing || over) {
      // A file that is in place has all its parts, and so they come before it and go after it.
      if (thing) await kind.sendParts?.(this.#folder, id, thing);
      const text = writeFile(COPY_FILE, { id, revision, thing } satisfies Filed);
      tag = await this.#folder.write(name, text, over, over !== '' && mark?.damaged);
      if (tag === null) return void (this.#listed = false);
      if (!thing) await kind.sendParts?.(this.#folder, id, null);
    }
    const sent = { id, tag, revision, stamp };
    await this.#database.transact('readwrite', async (it) => putMark(it, kind, name, sent));
  }

  /** Names this browser's storage in revisions. Once that is wiped, it is another writer. */
  async #writer({ get, put }: Transaction): Promise<string> {
    const known = await get('heads', ['laptop-writer']);
    const writer = known ?? this.#random().slice(0, 10);
    if (!known) put('heads', ['laptop-writer'], writer);
    return writer;
  }
}

function joined(one: Revision, other: Revision): Revision {
  const counts = Object.entries(other).map(([by, count]) => [by, Math.max(count, one[by] ?? 0)]);
  return { ...one, ...(Object.fromEntries(counts) as Revision) };
}

async function marksOf({ list }: Transaction, kind: Kind): Promise<Map<string, Mark>> {
  const marks = parseAll<Mark>(await list('heads', ['laptop', kind.name]));
  return new Map(marks.map((mark) => [fileName(kind.name, mark.id), mark]));
}

async function markOf({ get }: Transaction, kind: Kind, name: string): Promise<Mark | undefined> {
  const mark = await get('heads', ['laptop', kind.name, name]);
  return mark === undefined ? undefined : (JSON.parse(mark) as Mark);
}

function putMark({ put }: Transaction, kind: Kind, name: string, mark: Mark): void {
  put('heads', ['laptop', kind.name, name], JSON.stringify(mark));
}
