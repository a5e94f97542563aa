import { sentence, type Sentence } from '../language/sentence.ts';
import { PackFault, excerpt } from './fault.ts';

/** How JSON begins. `[Who]`, which is a heading, does not. */
const OPENING = /^\s*(?:\[\s*(?:["'[{\]]|\d+\s*,)|\{\s*["'}]|[[{][ \t]*\n)/;
const DEEPEST = 8;

/** Stands for a list or a record where a word should be. */
export const NESTED = '{…}';

export interface JsonTable {
  rows: string[][];
  /** Whether the first row is the keys. A list of lists may have a header of its own. */
  header: 'first' | 'none' | 'unknown';
  notes: Sentence[];
}

/** JSON as rows, or null if the text is not JSON. With `spread`, a record's list fills several cells. */
export function jsonTable(text: string, spread = false): JsonTable | null {
  if (!OPENING.test(text)) return null;
  const value = parse(text);
  if (Array.isArray(value)) return listTable(value, spread);
  const fields = fieldsOf(value);
  const lists = fields.filter((field): field is [string, unknown[]] => Array.isArray(field[1]));
  const [only, second] = lists;
  // With no list in it, the keys are the words: { "Gran": "person" }.
  if (!only) return { rows: fields.map((field) => field.map(cellOf)), header: 'none', notes: [] };
  const unused = fields.filter(([, field]) => !Array.isArray(field)).map(([key]) => key);
  const notes =
    unused.length > 0
      ? [sentence('Not lists, so not used: “{keys}”.', { keys: excerpt(unused.join(', ')) })]
      : [];
  if (!second && only[1].some(isNested)) return { ...listTable(only[1], spread), notes };
  if (second && lists.every(([, list]) => list.every(isNested))) {
    // Lists of records, as in { "who": [{ "name": "Gran" }] }, are one table with the key as a label.
    const labelled = lists.flatMap(([category, list]) =>
      list.map((record) => ({ ...(record as object), category })),
    );
    return { ...listTable(labelled, spread), notes };
  }
  const length = lists.reduce((most, [, list]) => Math.max(most, list.length), 0);
  refuseVast(length, lists.length);
  const rows = Array.from({ length }, (_, at) => lists.map(([, list]) => cellOf(list[at])));
  return { rows: [lists.map(([key]) => key), ...rows], header: 'first', notes };
}

/** JSON as it should be, with a comma left before a closing bracket, or with a value a line. */
function parse(text: string): unknown {
  const lines = text.split('\n').filter((line) => line.trim() !== '');
  let cause: unknown;
  for (const attempt of [
    text,
    text.replace(/,(?=\s*[\]}][\s,\]}]*$)/gm, ''),
    `[${lines.join()}]`,
  ]) {
    try {
      return JSON.parse(attempt);
    } catch (error) {
      cause ??= error;
    }
  }
  throw new PackFault(
    sentence(
      'This looks like JSON, but a quote, comma or bracket is missing or wrong ({cause}). Mend it, or paste the words one to a line.',
      { cause: (cause as Error).message },
    ),
  );
}

function listTable(items: unknown[], spread: boolean): JsonTable {
  if (!items.some(isNested))
    return { rows: items.map((item) => [cellOf(item)]), header: 'none', notes: [] };
  if (items.every(Array.isArray)) {
    return { rows: items.map((row) => row.map(cellOf)), header: 'unknown', notes: [] };
  }
  // A bare word among records gets a column of its own.
  const cellsOf = (item: object): [string, unknown][] =>
    fieldsOf(item).flatMap(([key, field]): [string, unknown][] =>
      spread && Array.isArray(field)
        ? field.map((one, at) => [`${key} ${at + 1}`, one])
        : [[key, field]],
    );
  const records = items.map((item) => new Map(isNested(item) ? cellsOf(item) : [['word', item]]));
  const keys = [...new Set(records.flatMap((record) => [...record.keys()]))];
  refuseVast(records.length, keys.length);
  const rows = records.map((record) => keys.map((key) => cellOf(record.get(key))));
  return { rows: [keys, ...rows], header: 'first', notes: [] };
}

function refuseVast(rows: number, columns: number): void {
  if (rows * columns > 1_000_000)
    throw new PackFault(
      sentence('This JSON is too large for a pack. Copy out the words that you want.'),
    );
}

/** An object's fields, and those of the objects in it, each under its innermost key. */
function fieldsOf(value: unknown, depth = 0): [key: string, value: unknown][] {
  return Object.entries(value as object).flatMap(([key, field]: [string, unknown]) =>
    isNested(field) &&
    !Array.isArray(field) &&
    depth < DEEPEST &&
    Object.values(field).some(Array.isArray)
      ? fieldsOf(field, depth + 1)
      : [[key, field]],
  );
}

function isNested(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function cellOf(value: unknown): string {
  if (typeof value === 'string') return value;
  if (!isNested(value)) return value === null || value === undefined ? '' : JSON.stringify(value);
  return NESTED;
}
