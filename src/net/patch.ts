/** Puts a value at a path such as `/pockets/s1`; with no value, removes what is there. */
export type Patch = [path: string, value?: unknown];

type Container = Record<string, unknown>;

function isContainer(value: unknown): value is Container {
  return typeof value === 'object' && value !== null;
}

/** The patches that turn one JSON value into another. None is inside another's path. */
export function diff(before: unknown, after: unknown): Patch[] {
  const patches: Patch[] = [];
  if (before !== after) collect(before, after, '', patches);
  return patches;
}

function collect(before: unknown, after: unknown, path: string, patches: Patch[]): void {
  if (
    !isContainer(before) ||
    !isContainer(after) ||
    Array.isArray(before) !== Array.isArray(after)
  ) {
    patches.push(after === undefined ? [path] : [path, after]);
  } else if (Array.isArray(before) && Array.isArray(after)) {
    collectList(before, after, path, patches);
  } else {
    for (const key in after) {
      if (before[key] !== after[key])
        collect(own(before, key), after[key], step(path, key), patches);
    }
    for (const key in before) {
      if (before[key] !== undefined && !hasOwn(after, key)) patches.push([step(path, key)]);
    }
  }
}

/** A list that shrank, or mostly changed, costs less to send whole than item by item. */
function collectList(before: unknown[], after: unknown[], path: string, patches: Patch[]): void {
  const mark = patches.length;
  let changed = 0;
  const most = isContainer(after[0]) ? after.length : after.length / 8;
  let whole = after.length < before.length;
  for (let index = 0; index < after.length && !whole; index++) {
    if (before[index] === after[index]) continue;
    const count = patches.length;
    collect(before[index], after[index] ?? null, `${path}/${index}`, patches);
    changed += patches.length - count;
    whole = changed > most;
  }
  if (!whole) return;
  patches.length = mark;
  patches.push([path, after]);
}

/** The patched value. It shares with `value` every part that did not change. */
export function patched(value: unknown, patches: Iterable<Patch>): unknown {
  const root: Container = { '': value };
  const copies = new Set<unknown>();
  for (const [path, next] of patches) {
    const keys = path.split('/').map(unescape);
    const last = keys.pop() as string;
    let parent = root;
    for (const key of keys) {
      let child = own(parent, key);
      if (!isContainer(child)) throw new Error(`There is nothing at ${path} to change`);
      if (!copies.has(child)) {
        child = Array.isArray(child) ? child.slice() : { ...child };
        copies.add(child);
        parent[key] = child;
      }
      parent = child as Container;
    }
    if (last === '__proto__') throw new Error('A key cannot be called __proto__');
    if (Array.isArray(parent) && !(Number(last) >= 0 && Number(last) <= parent.length)) {
      throw new Error(`There is no such place in a list as ${path}`);
    }
    if (next === undefined) delete parent[last];
    else parent[last] = next;
  }
  return root[''];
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
