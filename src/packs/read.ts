import { named, sentence, type Sentence } from '../language/sentence.ts';
import { listLabelled } from './columns.ts';
import { toCsv, unguarded } from './csv.ts';
import { LABELS, PackFault, excerpt, type Reading } from './fault.ts';
import { isPlainHeading, listNamed } from './headings.ts';
import { NESTED } from './json.ts';
import { MAX_ENTRY_LENGTH, type PackKind } from './kinds.ts';
import { layoutOf, readingOf, type Layout } from './layout.ts';
import { Leftovers } from './leftovers.ts';
import type { Lists } from './pack.ts';
import { eachRow, filled, type Row } from './rows.ts';
import { sourceOf, type Source } from './source.ts';

const MAX_ENTRIES = 10_000;

/** What is left of a letter in a file that was saved in two encodings, or twice over. */
const GARBLED = /\ufffd|Ã[¡-º¼-¿ŸœŒ‰‡–„]|â€/;

export interface ReadPack {
  lists: Lists;
  /** All that was left out, in sentences for the preview. */
  notes: Sentence[];
  /** A list is empty while a column is unused, so the host should be shown the columns. */
  doubtful: boolean;
}

/**
 * Reads a pack from text. It throws a `PackFault` rather than guess; if the fault offers readings,
 * call again with the one that the host picks, or with one of their own.
 */
export function readPack(kind: PackKind, given: string, reading?: Reading): ReadPack {
  const source = sourceOf(kind, given);
  const layout = layoutOf(kind, source, reading);
  if (layout.question) throw layout.question;
  const { header, delimiter } = layout;
  const lists = new Map(kind.lists.map(({ id }) => [id, new Map<string, string>()]));
  const left = new Leftovers();
  let entries = 0;

  function add(list: string, entry: string, line: number): void {
    const fault = faultIn(entry);
    if (fault) throw new PackFault(source.at(line, fault));
    const known = lists.get(list);
    if (known?.has(entry.toLowerCase())) return void left.repeats.push(line);
    if (++entries > MAX_ENTRIES) {
      throw new PackFault(
        source.at(
          line,
          sentence(
            'This takes the pack past its limit of {count, number} entries. Split it in two.',
            { count: MAX_ENTRIES },
          ),
        ),
      );
    }
    known?.set(entry.toLowerCase(), entry);
  }

  /** The list of the part that a heading further down has begun. */
  let part: string | undefined;
  eachRow(source.text, delimiter, (row) => {
    const { line, cells } = row;
    if (header && line < header.line) return void left.above.push(row);
    if (line === header?.line) return;
    const heading = source.header === 'unknown' ? partHeaded(kind, layout, row) : undefined;
    part = heading ?? part;
    if (heading || isHeading(kind, source, layout, row)) return;
    refuseExtraCells(source, layout, row);
    const label = labelOf(kind, source, layout, row);
    for (const [at, text] of cells.entries()) {
      const column = at < layout.columns.length ? layout.columns[at] : layout.rest;
      if (text === '' || column === LABELS) continue;
      if (column && label === null) left.unlabelled.push({ line, text });
      else if (column) add(label ?? part ?? column, unguarded(text), line);
      else if (!header?.cells[at]) left.strays.push({ line, text });
    }
  });

  if (entries === 0) throw new PackFault(whyEmpty(source, layout, reading));
  const unused =
    left.strays.length > 0 || header?.cells.some((cell, at) => cell && !layout.columns[at]);
  return {
    lists: Object.fromEntries([...lists].map(([id, known]) => [id, [...known.values()]])),
    notes: left.notes(kind, source, layout),
    doubtful: Boolean(unused) && [...lists.values()].some(({ size }) => size === 0),
  };
}

/** What is wrong with a cell. `label` is that of its field, if it has one. */
export function faultIn(
  entry: string,
  longest = MAX_ENTRY_LENGTH,
  label?: string,
): Sentence | null {
  if (entry === NESTED) return sentence('There is a list or a record where a word should be.');
  if (entry.length > longest) {
    const [text, count] = [excerpt(entry), longest];
    return label
      ? sentence('“{text}” is too long. The limit under {column} is {count, number} characters.', {
          text,
          column: named(label),
          count,
        })
      : sentence('“{text}” is too long. The limit is {count, number} characters.', { text, count });
  }
  return GARBLED.test(entry)
    ? sentence('In “{text}”, a letter was lost when it was saved. Retype it.', {
        text: excerpt(entry),
      })
    : null;
}

function whyEmpty(source: Source, { header }: Layout, reading?: Reading): Sentence {
  if (reading) return sentence('No words are chosen yet. Say which is which.');
  return header && source.header === 'unknown'
    ? sentence('There are no words under the header on line {line}.', { line: String(header.line) })
    : sentence('There are no words in this.');
}

/** The header over again, or a line such as "# Places" that only says what comes next. */
function isHeading(kind: PackKind, source: Source, { header }: Layout, { cells }: Row): boolean {
  const [first = '', second] = cells;
  if (second === undefined && /^(?:#+|\/\/) /.test(first) && listNamed(kind, first)) return true;
  const spelled = (row: string[]): string => row.join('\n').toLowerCase();
  return header !== null && source.header === 'unknown' && spelled(cells) === spelled(header.cells);
}

/** In a list under one heading, the list that this row names, if it is the heading of another part. */
function partHeaded(kind: PackKind, { header }: Layout, row: Row): string | undefined {
  if (!header || filled(header) > 1 || filled(row) > 1) return undefined;
  const [top, text] = [header.cells.join(''), row.cells.join('')];
  // "Person" heads a part if it is dressed as a heading, or the first was like it. Else it is a Who.
  const dressed = /^#+ |:$/.test(text);
  const several = kind.lists.length > 1;
  const aliases = dressed || (several && !listNamed(kind, top, { aliases: false }));
  const heads = dressed || isPlainHeading(kind, text) || (several && !isPlainHeading(kind, top));
  return heads ? listNamed(kind, text, { aliases })?.id : undefined;
}

/** A cell too many may be a remark or the end of an entry that has a comma, and the host must say. */
export function refuseExtraCells(source: Source, layout: Layout, { line, cells }: Row): void {
  const { columns, header, delimiter, rest } = layout;
  const width = Math.max(columns.length, header?.width ?? 0);
  if (cells.length <= width || rest !== undefined || delimiter === '\t') return;
  const text = excerpt(cells.slice(width - 1).join(`${delimiter} `));
  throw new PackFault(
    source.at(
      line,
      sentence(
        'There are {count, number} cells, and there should be {expected, number}. If “{text}” is one entry, put it in quotes.',
        { count: cells.length, expected: width, text },
      ),
    ),
    [{ ...readingOf(layout), label: sentence('Leave the extra cells out') }],
  );
}

/** The list that a row's label names: null to leave the row out, and undefined if rows have none. */
function labelOf(
  kind: PackKind,
  source: Source,
  layout: Layout,
  { line, cells }: Row,
): string | null | undefined {
  const at = layout.columns.indexOf(LABELS);
  if (at < 0) return undefined;
  const label = cells[at] ?? '';
  const list = listLabelled(kind, layout.labels, label);
  if (list !== undefined || layout.rest !== undefined) return list ?? null;
  const names = { either: kind.lists.map((each) => named(each.label)) };
  const remark = label
    ? sentence('It says “{text}” where it should say {names}.', { text: excerpt(label), names })
    : sentence('It is blank where it should say {names}.', { names });
  throw new PackFault(source.at(line, remark), [
    { ...readingOf(layout), label: sentence('Leave such rows out') },
  ]);
}

/** A pack as a CSV file, which `readPack` reads back to the same lists. */
export function packToCsv({ lists: kinds }: PackKind, lists: Lists): string {
  const columns = kinds.map(({ id }) => lists[id] ?? []);
  const length = Math.max(...columns.map((column) => column.length));
  const rows = Array.from({ length }, (_, at) => columns.map((column) => column[at] ?? ''));
  return toCsv([kinds.map(({ label }) => label), ...rows]);
}
