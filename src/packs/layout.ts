import { named, sentence, type Sentence } from '../language/sentence.ts';
import { PackFault, excerpt, type Offer, type Reading } from './fault.ts';
import { isPlainHeading, listNamed, listsUnder } from './headings.ts';
import type { PackKind } from './kinds.ts';
import { labelledRows } from './labelled.ts';
import { DELIMITERS, filled, firstRows, type Row } from './rows.ts';
import type { Source } from './source.ts';

/** How far down a header may be. A lone word that is lower than this is more likely an entry. */
export const HEADER_ROWS = 30;
const LONE_HEADER_ROWS = 6;
export const SAMPLE_LENGTH = 100_000;

export interface Table {
  /** Null if each line is one entry. */
  delimiter: string | null;
  rows: Row[];
}

export interface Layout extends Pick<Reading, 'columns' | 'rest' | 'labels'> {
  delimiter: string | null;
  header: Row | null;
  /** What the host has to answer before the pack can be read. */
  question?: PackFault;
}

/** Works out how a pack is laid out. The host's reading overrules all but its delimiter. */
export function layoutOf(kind: PackKind, source: Source, reading?: Reading): Layout {
  const sample = source.text.slice(0, SAMPLE_LENGTH);
  const tableBy = (delimiter: string | null): Table => ({
    delimiter,
    rows: firstRows(sample, delimiter, HEADER_ROWS),
  });
  const tables = DELIMITERS.map(tableBy);
  const [table, lines] = [likeliest(tables), tableBy(null)];
  const found =
    recognised(kind, source, [...new Set([table, ...tables, tableBy(':')])], [lines, ...tables]) ??
    unheaded(kind, source, table, lines);
  if (!reading) return found;

  const { split, headed, columns, rest, labels } = reading;
  const delimiter = split ? (found.delimiter ?? table.delimiter) : null;
  const { rows } = tableBy(delimiter);
  const header =
    rows.find(({ line }) => line === found.header?.line) ??
    rows.slice(0, LONE_HEADER_ROWS).find((row) => filled(row) > 1) ??
    rows[0];
  return { delimiter, header: (headed && header) || null, columns, rest, labels };
}

/** The delimiter that splits most rows. A tab is never part of an entry, so any tab settles it. */
export function likeliest(tables: Table[]): Table {
  const merit = ({ delimiter, rows }: Table): number =>
    rows.filter((row) => filled(row) > 1).length * (delimiter === '\t' ? HEADER_ROWS : 1);
  return tables.reduce((best, next) => (merit(next) > merit(best) ? next : best));
}

/** Labels on the rows, or else a header. A full header above the labels makes them mere remarks. */
function recognised(
  kind: PackKind,
  source: Source,
  labelling: Table[],
  tables: Table[],
): Layout | null {
  const header = source.header === 'none' ? null : headed(kind, tables, source.header === 'first');
  for (const aliases of [false, true]) {
    for (const { delimiter, rows } of labelling) {
      const labelled = labelledRows(kind, rows, aliases);
      if (!labelled) continue;
      const above = header?.header && header.header.line < labelled.first.line;
      const full = kind.lists.every(({ id }) => header?.columns.includes(id));
      const own = header?.header?.cells.some((cell) => listNamed(kind, cell, { aliases: false }));
      if (above && (aliases ? full || own : full && header.delimiter === delimiter)) return header;
      return { delimiter, header: labelled.header, columns: labelled.columns };
    }
  }
  return header;
}

/** The first of the rows that name most lists, and name them most plainly. */
function headed(kind: PackKind, tables: Table[], onlyFirst: boolean): Layout | null {
  let best: Layout | null = null;
  let bestRank = 0;
  for (const table of tables) {
    for (const header of table.rows.slice(0, onlyFirst ? 1 : undefined)) {
      const columns = listsUnder(kind, header.cells);
      const rank = rankAsHeader(kind, table, header, columns);
      if (rank > bestRank)
        [best, bestRank] = [{ delimiter: table.delimiter, header, columns }, rank];
    }
  }
  return best;
}

/** 0 for a row that is no header. */
function rankAsHeader(
  kind: PackKind,
  { delimiter, rows }: Table,
  row: Row,
  columns: (string | null)[],
): number {
  const at = rows.indexOf(row);
  const named = new Set(columns.filter(Boolean)).size;
  const used = row.cells.filter((_, column) => columns[column]);
  const plain = used.every((cell) => isPlainHeading(kind, cell));
  const own = used.some((cell) => listNamed(kind, cell, { aliases: false }));
  if (named === 0 || ((named === 1 || !plain) && at >= LONE_HEADER_ROWS)) return 0;

  // A lone heading tops one column of several only if a spreadsheet plainly wrote them.
  const lone = delimiter !== null && filled(row) === 1;
  const wide =
    rows.slice(at).some((other) => filled(other) > 1) && (row.width > 1 || delimiter === '\t');
  if (lone && !wide) return 0;

  // Under a row as full as itself, "Gran,Person" is more likely an entry and its category.
  const amid = rows.slice(0, at).some((other) => filled(other) >= Math.max(2, filled(row)));
  if (amid && !own && !columns[0] && (lone || named < kind.lists.length)) return 0;

  return named * 8 + Number(own) * 4 + Number(plain) * 2 + Number(lone);
}

/** A plain list of the only thing that the pack holds, or else a question. */
function unheaded({ lists }: PackKind, source: Source, table: Table, lines: Table): Layout {
  const crowded = table.rows.find((row) => filled(row) > 1);
  const { delimiter, rows } = crowded ? table : lines;
  const headed = source.header === 'first';
  const header = (headed && rows[0]) || null;
  const ids = lists.map(({ id }) => id);
  if (ids.length === 1 && !crowded) return { delimiter, header, columns: ids };

  const names = lists.map(({ label }) => named(label));
  const offer = (label: Sentence, split: boolean, columns: string[]): Offer => ({
    label,
    split,
    headed,
    columns,
  });
  const lineByLine = lists.map(({ id, label }) =>
    offer(sentence('Put each line under {column}', { column: named(label) }), false, [id]),
  );
  const byColumn =
    ids.length === 1
      ? [{ ...offer(sentence('They are separate'), true, []), rest: ids[0] }]
      : [
          offer(inOrder(names), true, ids),
          offer(inOrder([...names].reverse()), true, [...ids].reverse()),
        ];
  // A tab is never part of an entry.
  const whole = crowded && delimiter === '\t' ? [] : lineByLine;
  const offers = !crowded
    ? whole
    : ids.length === 1
      ? [...whole, ...byColumn]
      : [...byColumn, ...whole];

  const shown = lines.rows.find(({ line }) => line === crowded?.line) ?? lines.rows[0];
  const text = excerpt(shown?.cells.join(' ') ?? '');
  const why = !shown
    ? sentence('There are no words in this.')
    : headed
      ? sentence('Its keys do not say which is which: {names}.', { names: { either: names } })
      : source.at(
          shown.line,
          ids.length === 1
            ? sentence('“{text}” could be one entry or several.', { text })
            : sentence('“{text}” has no heading above it to say which is which: {names}.', {
                text,
                names: { either: names },
              }),
        );
  return { delimiter, header, columns: [], question: new PackFault(why, shown ? offers : []) };
}

/** "Who, then Where". */
export function inOrder(names: Sentence[]): Sentence {
  // Translators: a button that gives the order of a file’s columns, by their names.
  return names.reduce((first, next) => sentence('{first}, then {next}', { first, next }));
}

/** The reading that gives this layout, for the host to change. */
export function readingOf({ delimiter, header, columns, rest, labels }: Layout): Reading {
  return {
    split: delimiter !== null,
    headed: header !== null,
    columns,
    rest: rest ?? null,
    labels,
  };
}
