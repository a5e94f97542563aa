import { named, sentence } from '../../language/sentence.ts';
import { PackFault, excerpt, type Reading } from '../fault.ts';
import { bare, listNamed, NAMED_COLUMNS } from '../headings.ts';
import { headingsOf, type Field, type RowKind } from '../kinds.ts';
import {
  HEADER_ROWS,
  inOrder,
  likeliest,
  SAMPLE_LENGTH,
  type Layout,
  type Table,
} from '../layout.ts';
import { DELIMITERS, filled, firstRows, type Row } from '../rows.ts';
import { sourceOf, type Source } from '../source.ts';

export const PICTURE_FILE = /\.(?:jpe?g|png|webp|gif|avif|bmp|svg|heic|tiff?|[ew]mf)$/i;

const ROWS_SEEN = 2100;
/** A cell in quotes, or else one that only begins with a quote, which a spreadsheet copies as it is. */
const OPENS_WITH_QUOTE = /(^|\t)(?:"(?:[^"]|""){0,2000}"(?= *(?:\t|$))|("[^\t\n]*))/gm;
/** What tells one of a field's columns from the next: "Wrong 2", "Option B". */
const SERIAL = /(?:\d|[\s_-][a-h])[.):]?$/i;
/** Advice after a heading: "Question - max 120 characters". */
const ADVICE = /\s[-–—]\s.*|\s*\([^()]*\)/g;

export function rowSourceOf(kind: RowKind, given: string): Source {
  const source = sourceOf(headingsOf(kind), given, { spread: true });
  const lines = source.text.slice(0, SAMPLE_LENGTH).split('\n').filter(Boolean);
  if (lines.filter((line) => line.includes('\t')).length <= lines.length / 2) return source;
  const text = source.text.replace(OPENS_WITH_QUOTE, (whole, before: string, cell?: string) =>
    cell ? `${before}"${cell.replaceAll('"', '""')}"` : whole,
  );
  return { ...source, text };
}

/** Works out which column is which field. The host's reading overrules all but its delimiter. */
export function rowLayoutOf(kind: RowKind, source: Source, reading?: Reading): Layout {
  const sample = source.text.slice(0, SAMPLE_LENGTH);
  const tables = DELIMITERS.map((delimiter) => ({
    delimiter,
    rows: firstRows(sample, delimiter, HEADER_ROWS),
  }));
  const found = source.header === 'none' ? null : headed(kind, tables);
  const { delimiter, rows } = found?.table ?? likeliest(tables);
  const top = found?.header ?? rows.find((row) => filled(row) > 1) ?? rows[0] ?? null;
  const header = (reading?.headed ?? (found !== null || source.header === 'first')) ? top : null;
  const columns = reading?.columns ?? withPictureColumns(kind, source, delimiter, found);
  const layout = { delimiter, header, columns, rest: reading?.rest };

  const lacking = kind.fields.filter(({ id, optional }) => !optional && !columns.includes(id));
  if (lacking.length === 0) return layout;
  const names = lacking.map(({ label }) => named(label));
  if (!top) return { ...layout, question: new PackFault(sentence('There are no rows in this.')) };
  const message =
    found || reading
      ? sentence('No column is marked as {names}. Say which is which.', { names })
      : source.at(
          top.line,
          sentence('“{text}” has no heading above it to say which column is which.', {
            text: excerpt(top.cells.join(' ')),
          }),
        );
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  const fields = kind.fields
    .flatMap((field) => Array<Field>(field.type === 'texts' ? field.most : 1).fill(field))
    .slice(0, width);
  const offer = {
    label: inOrder([...new Set(fields)].map(({ label }) => named(label))),
    ...{ split: true, headed: header !== null, columns: fields.map(({ id }) => id) },
  };
  const fits = !found && !reading && lacking.every((field) => fields.includes(field));
  return { ...layout, question: new PackFault(message, fits ? [offer] : [], true) };
}

interface Headed {
  table: Table;
  header: Row;
  columns: (string | null)[];
}

/** The first of the rows that name most fields. One that names none that is needed is no header. */
function headed(kind: RowKind, tables: Table[]): Headed | null {
  let [best, bestRank]: [Headed | null, number] = [null, 0];
  for (const table of tables) {
    const full = table.rows.find((row) => filled(row) > 1);
    for (const header of table.rows) {
      const columns = fieldsUnder(kind, header.cells);
      const known = kind.fields.filter(({ id }) => columns.includes(id));
      const needed = known.filter(({ optional }) => !optional).length;
      // Far down, a lone "Answer" is more likely somebody's answer.
      if (needed === 0 || (known.length === 1 && header !== (full ?? table.rows[0]))) continue;
      const rank = needed * 100 + known.length + Number(full !== undefined) / 2;
      if (rank > bestRank) [best, bestRank] = [{ table, header, columns }, rank];
    }
  }
  return best;
}

/** A field of several texts takes every column that names it, and any other field its surest. */
function fieldsUnder(kind: RowKind, header: string[]): (string | null)[] {
  const all = headingsOf(kind);
  const several = kind.fields.filter(({ type }) => type === 'texts');
  const cells = header
    .slice(0, NAMED_COLUMNS)
    .map((cell) => cell.replace(ADVICE, '').replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2'));
  const columns = cells.map((cell): string | null => {
    const stem = SERIAL.test(cell) ? bare(cell.replace(SERIAL, '')) : '';
    // "Answer" is one thing, and "Answer 1" is one of several.
    const field =
      several.find(({ hints }) => hints?.includes(stem)) ??
      listNamed({ ...all, lists: several }, cell) ??
      listNamed({ ...all, lists: several }, stem);
    return field?.id ?? null;
  });
  const hasWords = (at: number): boolean => !/[#№]/.test(cells[at] ?? '');
  // Beside "Q", a lone "A" is the answer, and not the first of several options.
  const isFree = (at: number): boolean =>
    !columns[at] ||
    (several.some(({ id }) => id === columns[at]) &&
      columns.filter((id) => id === columns[at]).length === 1 &&
      !SERIAL.test(cells[at] ?? ''));
  for (const field of kind.fields.filter((one) => !several.includes(one))) {
    // Its own name is surest, then its aliases in the order given.
    for (const name of [field.id, field.label, ...field.aliases].map(bare)) {
      const at = cells.findIndex(
        (cell, at) => isFree(at) && hasWords(at) && [name, `${name}s`].includes(bare(cell)),
      );
      if (at >= 0 && !columns.includes(field.id)) columns[at] = field.id;
    }
  }
  return columns;
}

/** A column of nothing but pictures' names holds the pictures, whatever is above it. */
function withPictureColumns(
  { fields }: RowKind,
  { text }: Source,
  delimiter: string | null,
  found: Headed | null,
): (string | null)[] {
  const field = fields.find(({ type }) => type === 'picture');
  if (!found || !field) return found?.columns ?? [];
  const rows = firstRows(text, delimiter, ROWS_SEEN).filter(({ line }) => line > found.header.line);
  const width = Math.min(NAMED_COLUMNS, Math.max(0, ...rows.map(({ cells }) => cells.length)));
  const columns = [...found.columns];
  for (let at = 0; at < width; at++) {
    const cells = columns[at] ? [] : rows.flatMap(({ cells }) => cells[at] || []);
    if (cells.length > 0 && cells.every((cell) => PICTURE_FILE.test(cell))) columns[at] = field.id;
  }
  return Array.from(columns, (column) => column ?? null);
}
