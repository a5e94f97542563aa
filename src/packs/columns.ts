import { LABELS, PackFault, type Reading } from './fault.ts';
import { listNamed } from './headings.ts';
import { headingsOf, type PackKind, type RowKind } from './kinds.ts';
import { layoutOf, readingOf, type Layout } from './layout.ts';
import { firstRows } from './rows.ts';
import { sourceOf } from './source.ts';
import { rowLayoutOf, rowSourceOf } from './typed/layout.ts';

const MOST_SHOWN = 26;
const SAMPLES = 3;
const ROWS_SEEN = 11_000;

/** A column, or the rows that have one label. */
export interface Group {
  /** Its heading or its label, which may be blank. */
  title: string;
  samples: string[];
  /** As in `Reading.columns`, or undefined while the host has yet to say. */
  list?: string | null;
}

/** A pack's text as the host is shown it, to say which part is which. */
export interface Columns {
  reading: Reading;
  /** The row that is the header, or would be. */
  top: string[];
  columns: (Group & { at: number })[];
  labels: Group[];
}

/** The list that a row's label means: undefined if neither it nor the host says. */
export function listLabelled(
  kind: PackKind,
  labels: Reading['labels'],
  label: string,
): string | null | undefined {
  return labels?.has(label.toLowerCase())
    ? labels.get(label.toLowerCase())
    : listNamed(kind, label)?.id;
}

/** Null if the text has no columns to show. */
export function columnsOf(
  kind: PackKind | RowKind,
  given: string,
  chosen?: Reading,
): Columns | null {
  try {
    return survey(kind, given, chosen);
  } catch (error) {
    if (error instanceof PackFault) return null;
    throw error;
  }
}

function survey(any: PackKind | RowKind, given: string, chosen?: Reading): Columns | null {
  const kind = headingsOf(any);
  const source = 'fields' in any ? rowSourceOf(any, given) : sourceOf(kind, given);
  const layoutBy = (reading?: Reading): Layout =>
    'fields' in any ? rowLayoutOf(any, source, reading) : layoutOf(kind, source, reading);
  const layout = layoutBy(chosen);
  const reading = readingOf(layout);
  const top = layoutBy({ ...reading, headed: true }).header?.cells;
  if (!top) return null;
  const rows = firstRows(source.text, layout.delimiter, ROWS_SEEN)
    .filter(({ line }) => line > (layout.header?.line ?? 0))
    .map(({ cells }) => cells);
  const samplesOf = (cells: (string | undefined)[]): string[] =>
    cells.flatMap((cell) => cell || []).slice(0, SAMPLES);

  const width = Math.min(MOST_SHOWN, Math.max(top.length, ...rows.map(({ length }) => length)));
  const lists = Array.from({ length: width }, (_, at) =>
    at < reading.columns.length ? (reading.columns[at] ?? null) : (reading.rest ?? null),
  );
  const columns = lists.map((list, at) => ({
    at,
    title: layout.header?.cells[at] ?? '',
    samples: samplesOf(rows.map((cells) => cells[at])),
    list: layout.question && !(list && 'fields' in any) ? undefined : list,
  }));

  const isNamed = ({ title }: Group): boolean => listNamed(kind, title) !== undefined;
  const labelAt = lists.indexOf(LABELS);
  const wordAt = lists.findIndex((list) => list && list !== LABELS);
  const labelOf = (cells: string[]): string => cells[labelAt] ?? '';
  const titles = new Map(rows.map((cells) => [labelOf(cells).toLowerCase(), labelOf(cells)]));
  const labels = [...(labelAt < 0 ? [] : titles)].slice(0, MOST_SHOWN).map(([key, title]) => ({
    title,
    samples: samplesOf(
      rows.filter((cells) => labelOf(cells).toLowerCase() === key).map((cells) => cells[wordAt]),
    ),
    list: listLabelled(kind, reading.labels, title) ?? (chosen && null),
  }));
  return {
    reading: { ...reading, columns: lists },
    top,
    columns: columns.filter(({ samples }) => samples.length > 0),
    // Those that need an answer come first.
    labels: labels.sort((a, b) => Number(isNamed(a)) - Number(isNamed(b))),
  };
}
