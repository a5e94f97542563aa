type Fields = Record<string, unknown>;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The entries that `freezeEntries` has made. Something that is merely frozen is still copied. */
const frozen = new WeakSet<object>();

/**
 * Freezes what a list holds, so that no step need copy or compare it again. It is for a list that
 * grows all night: call it after adding to that. To change an entry, put another in its place.
 */
export function freezeEntries(list: object[]): void {
  list.forEach((entry, index) => {
    if (!frozen.has(entry)) frozen.add((list[index] = deeplyFrozen(copy(entry))));
  });
}

function deeplyFrozen<T>(value: T): T {
  if (typeof value === 'object' && value !== null) Object.values(value).forEach(deeplyFrozen);
  return Object.freeze(value);
}

/** A deep copy of plain JSON. It runs on every action, and is ten times quicker than the built-in. */
export function copy<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  return (Array.isArray(value) ? copyOfList(value) : copyOfRecord(value as Fields)) as T;
}

function copyOfList(list: readonly unknown[]): unknown[] {
  const items = list.slice();
  let shares: boolean | undefined;
  for (let index = 0; index < items.length; index++) {
    const item = items[index];
    if (typeof item !== 'object' || item === null) continue;
    shares ??= frozen.has(item);
    if (!shares || !frozen.has(item)) items[index] = copy(item);
  }
  return items;
}

function copyOfRecord(record: Fields): Fields {
  let fields: Fields = {};
  for (const key in record) {
    // To assign this one would change the copy's prototype.
    if (key === '__proto__') fields = { ...fields, [key]: copy(record[key]) };
    else fields[key] = copy(record[key]);
  }
  return fields;
}

/** Whether two values are the same JSON. Key order and `undefined` fields make no difference. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) {
    return Array.isArray(b) && a.length === b.length && a.every((item, i) => same(item, b[i]));
  }
  if (!isRecord(a) || !isRecord(b)) return false;
  for (const key in a) if (!same(a[key], b[key])) return false;
  for (const key in b) if (b[key] !== undefined && a[key] === undefined) return false;
  return true;
}

/** Unwraps what the rules know to be there. If they are wrong, the action fails and is undone. */
export function must<T>(value: T | null | undefined, what = 'a value'): T {
  if (value === undefined || value === null) throw new Error(`Expected ${what}`);
  return value;
}
