/**
 * Puts a value at a path such as `/pockets/s1`; with no value, removes what is there. With `end`,
 * the value is an index, and the list at the path is cut down to that stretch.
 */
export type Patch = [path: string, value?: unknown, end?: number];

/** Up to here, copying a container again costs less than keeping track of the copies. */
const FEW_PATCHES = 3;

type Container = Record<string, unknown>;

function isContainer(value: unknown): value is Container {
  return typeof value === 'object' && value !== null;
}

/**
 * The patches that turn one JSON value into another. None is inside another's path. With `ordered`,
 * they also give each record its keys in the same order, which a game's rules may go by. Those
 * are for applying in turn, so they may cut a list down and need not hold what is left of it.
 */
export function diff(before: unknown, after: unknown, { ordered = false } = {}): Patch[] {
  const patches: Patch[] = [];
  if (before !== after) collect(before, after, '', patches, ordered);
  return patches;
}

function collect(
  before: unknown,
  after: unknown,
  path: string,
  patches: Patch[],
  ordered: boolean,
): void {
  if (
    !isContainer(before) ||
    !isContainer(after) ||
    Array.isArray(before) !== Array.isArray(after)
  ) {
    patches.push(after === undefined ? [path] : [path, after]);
  } else if (Array.isArray(before) && Array.isArray(after)) {
    collectList(before, after, path, patches, ordered);
  } else if (
    hasOwn(before, '__proto__') ||
    hasOwn(after, '__proto__') ||
    (ordered && isReordered(before, after))
  ) {
    patches.push([path, after]);
  } else {
    const mark = patches.length;
    let fields = 0;
    for (const key in after) {
      fields++;
      const field = after[key];
      if (before[key] !== field && !isSameList(before[key], field))
        collect(own(before, key), field, step(path, key), patches, ordered);
    }
    for (const key in before) {
      if (before[key] !== undefined && !hasOwn(after, key)) patches.push([step(path, key)]);
    }
    // When every field is replaced outright, one patch does the work of them all.
    if (fields > 1 && patches.length - mark === fields && replacesAll(after, patches, mark)) {
      patches.length = mark;
      patches.push([path, after]);
    }
  }
}

/** A state is copied for every step, so most of its lists are new and hold the same things. */
function isSameList(before: unknown, after: unknown): boolean {
  if (!Array.isArray(before) || !Array.isArray(after) || before.length !== after.length)
    return false;
  for (let at = 0; at < after.length; at++) if (before[at] !== after[at]) return false;
  return true;
}

/** Whether patching field by field, which adds new keys last, would give another order. */
function isReordered(before: Container, after: Container): boolean {
  const [old, wanted] = [Object.keys(before), Object.keys(after)];
  if (
    old.length === wanted.length &&
    old.every((key, at) => key === wanted[at] && before[key] !== undefined)
  )
    return false;
  const given: Container = {};
  for (const key of old) if (before[key] !== undefined && after[key] !== undefined) given[key] = 0;
  for (const key of wanted) if (after[key] !== undefined) given[key] = 0;
  const keys = Object.keys(given);
  return wanted.filter((key) => after[key] !== undefined).some((key, at) => key !== keys[at]);
}

function replacesAll(after: Container, patches: Patch[], mark: number): boolean {
  return Object.values(after).every((field, index) => patches[mark + index]?.[1] === field);
}

/** A list that shrank, or mostly changed, costs less to send whole than item by item. */
function collectList(
  before: unknown[],
  after: unknown[],
  path: string,
  patches: Patch[],
  ordered: boolean,
): void {
  const mark = patches.length;
  if (ordered && after.length > 0 && after.length < before.length) {
    const from = [0, before.length - after.length].find((start) =>
      after.every((item, at) => diff(before[start + at], item, { ordered }).length === 0),
    );
    if (from !== undefined) return void patches.push([path, from, from + after.length]);
  }
  let changed = 0;
  const most = isContainer(after[0]) ? after.length : after.length / 8;
  let whole = after.length < before.length;
  for (let index = 0; index < after.length && !whole; index++) {
    if (before[index] === after[index]) continue;
    const count = patches.length;
    collect(before[index], after[index] ?? null, `${path}/${index}`, patches, ordered);
    changed += patches.length - count;
    whole = changed > most;
  }
  if (!whole) return;
  patches.length = mark;
  patches.push([path, after]);
}

/** The patched value. It shares with `value` every part that did not change. */
export function patched(value: unknown, patches: readonly Patch[]): unknown {
  let result = value;
  const copies = patches.length > FEW_PATCHES ? new Set<unknown>() : null;
  for (const patch of patches) result = put(result, patch, 0, copies);
  return result;
}

/** Follows a patch's path on from the slash at `at`, copying each container on the way. */
function put(current: unknown, patch: Patch, at: number, copies: Set<unknown> | null): unknown {
  const [path, next] = patch;
  if (at >= path.length) return valueAfter(current, patch);
  if (!isContainer(current)) throw new Error(`There is nothing at ${path} to change`);
  const slash = path.indexOf('/', at + 1);
  const end = slash < 0 ? path.length : slash;
  const name = path.slice(at + 1, end);
  const mine = copies?.has(current);
  if (Array.isArray(current)) {
    const index = Number(name);
    if (!(index >= 0 && index <= current.length)) throw noSuchPlace(path);
    const items = mine ? current : current.slice();
    copies?.add(items);
    items[index] = put(current[index], patch, end, copies);
    return items;
  }
  const key = unescape(name);
  if (key === '__proto__') throw noSuchPlace(path);
  const fields = mine ? current : { ...current };
  copies?.add(fields);
  if (slash >= 0) fields[key] = put(own(current, key), patch, end, copies);
  else if (next === undefined) delete fields[key];
  else fields[key] = valueAfter(current[key], patch);
  return fields;
}

function valueAfter(current: unknown, patch: Patch): unknown {
  const end = patch[2];
  return end === undefined ? patch[1] : (current as unknown[]).slice(patch[1] as number, end);
}

function noSuchPlace(path: string): Error {
  return new Error(`There can be no such place as ${path}`);
}

function hasOwn(container: Container, key: string): boolean {
  return Object.prototype.hasOwnProperty.call(container, key);
}

function own(container: Container, key: string): unknown {
  return hasOwn(container, key) ? container[key] : undefined;
}

function step(path: string, key: string): string {
  const plain = !key.includes('/') && !key.includes('~');
  return `${path}/${plain ? key : key.replace(/~/g, '~0').replace(/\//g, '~1')}`;
}

function unescape(key: string): string {
  return key.includes('~') ? key.replace(/~1/g, '/').replace(/~0/g, '~') : key;
}
