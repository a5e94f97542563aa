import * as Y from 'yjs';
import { diff, patched, type Patch } from './patch.ts';

/**
 * A JSON value in a Yjs document: one map from paths to values. The empty path holds the value as
 * it was when the document began, and longer paths hold what has changed since.
 */

export interface Change {
  /** A snapshot starts a fresh document; an update follows on from the last change. */
  kind: 'snapshot' | 'update';
  bytes: Uint8Array;
}

/**
 * A whole number as itself, and any other value as JSON text, which is read faster than Yjs's own
 * encoding. Null for one that is gone.
 */
type Written = number | string | null;

/** What a document's history may grow by before it is worth starting afresh. */
const SLACK_BYTES = 1600;
/** About what an overwritten value leaves behind in a snapshot. */
const TOMBSTONE_BYTES = 4;
/** Marks a document's last update. Both ends then begin another, from the value that both have. */
const LAST = '.';

/** A document whose first write is `start`. Only a snapshot needs that, so elsewhere null stands in. */
function begun(gc: boolean, start: Written = null): Y.Doc {
  const doc = new Y.Doc({ guid: '', gc });
  // There is one writer, and a small id makes every update a dozen bytes shorter.
  doc.clientID = 1;
  doc.getMap().set('', start);
  return doc;
}

/** As `begun`, for a document that is given the writer's updates. */
function reading(gc: boolean, start?: Written): Y.Doc {
  return Object.assign(begun(gc, start), { clientID: 2 });
}

/** The only writer of a value. The values that it is given must never be changed afterwards. */
export class Source<T = unknown> {
  #value: T;
  /** The value when the document began. */
  #start!: T;
  #doc!: Y.Doc;
  #map!: Y.Map<Written>;
  #slack = 0;
  #update: Uint8Array = new Uint8Array();
  #snapshot: Change | null = null;

  constructor(value: T) {
    this.#value = value;
    this.#begin();
  }

  get value(): T {
    return this.#value;
  }

  /** What a replica needs in order to join. */
  snapshot(): Change {
    if (this.#snapshot) return this.#snapshot;
    const whole = reading(true, JSON.stringify(this.#start));
    Y.applyUpdate(whole, Y.encodeStateAsUpdate(this.#doc, Y.encodeStateVector(whole)));
    return (this.#snapshot = { kind: 'snapshot', bytes: Y.encodeStateAsUpdateV2(whole) });
  }

  /** Starts a fresh document, with no trace of earlier values. */
  restart(value: T): Change {
    this.#value = value;
    this.#begin();
    return this.snapshot();
  }

  /** Gives what replicas need in order to follow, or null if nothing changed. */
  set(value: T, patches: readonly Patch[] = diff(this.#value, value)): Change | null {
    this.#value = value;
    if (patches.length === 0) return null;
    this.#snapshot = null;
    this.#doc.transact(() => {
      for (const [path, next] of patches) this.#write(path, next);
      if (this.#slack <= 0) this.#map.set(LAST, null);
    });
    if (this.#slack <= 0) this.#begin();
    return { kind: 'update', bytes: this.#update };
  }

  #begin(): void {
    this.#start = this.#value;
    this.#doc = begun(true);
    this.#map = this.#doc.getMap();
    this.#doc.on('update', (update) => (this.#update = update));
    this.#snapshot = null;
    this.#slack = SLACK_BYTES;
  }

  #write(path: string, next: unknown): void {
    this.#slack -= TOMBSTONE_BYTES + (this.#map.has(path) ? 0 : path.length + 8);
    const inside = `${path}/`;
    for (const key of this.#map.keys()) if (key.startsWith(inside)) this.#map.delete(key);
    this.#map.set(path, writtenFor(next));
  }
}

/** Follows a source. Parts of `value` that a change did not touch keep their identity. */
export class Replica<T = unknown> {
  #value: T | undefined;
  #doc: Y.Doc | undefined;
  #changedPaths: Iterable<string> = [];

  /** Undefined until the first snapshot. */
  get value(): T | undefined {
    return this.#value;
  }

  apply({ kind, bytes }: Change): void {
    if (kind === 'snapshot') return this.#load(bytes);
    if (!this.#doc) throw new Error('An update came before any snapshot');
    this.#changedPaths = [];
    Y.applyUpdate(this.#doc, bytes);
    const map = this.#doc.getMap<Written>();
    this.#value = patched(this.#value, patchesAt(map, this.#changedPaths)) as T;
    if (map.has(LAST)) this.#follow(reading(false));
  }

  #follow(doc: Y.Doc): void {
    this.#doc = doc;
    doc.getMap().observe(({ keysChanged }) => (this.#changedPaths = keysChanged));
  }

  #load(snapshot: Uint8Array): void {
    // The source starts afresh often enough that collecting deleted values would save nothing.
    const doc = new Y.Doc({ guid: '', gc: false });
    const map = doc.getMap<Written>();
    Y.applyUpdateV2(doc, snapshot);
    this.#follow(doc);
    // Outer paths come first, and a list's items in order.
    const paths = [...map.keys()].sort((a, b) => a.length - b.length || (a < b ? -1 : 1));
    const loaded = patched(undefined, patchesAt(map, paths));
    this.#value = patched(this.#value, diff(this.#value, loaded)) as T;
  }
}

function writtenFor(value: unknown): Written {
  if (value === undefined) return null;
  // Adding zero turns minus zero into the zero that JSON would carry.
  return Number.isInteger(value) ? (value as number) + 0 : JSON.stringify(value);
}

function patchesAt(map: Y.Map<Written>, paths: Iterable<string>): Patch[] {
  const patches: Patch[] = [];
  for (const path of paths) {
    if (path === LAST) continue;
    const written = map.get(path);
    if (written === null) patches.push([path]);
    else if (typeof written === 'string') patches.push([path, JSON.parse(written)]);
    else if (written !== undefined) patches.push([path, written]);
  }
  return patches;
}
