import { MOST_ROWS } from '../../engine/options.ts';
import { isSentence, sentence, type Sentence } from '../../language/sentence.ts';
import { unguarded } from '../csv.ts';
import { PackFault, excerpt, type Reading } from '../fault.ts';
import type { PackRow, RowKind } from '../kinds.ts';
import { readingOf, type Layout } from '../layout.ts';
import { Leftovers } from '../leftovers.ts';
import { refuseExtraCells } from '../read.ts';
import { eachRow, filled, type Row } from '../rows.ts';
import type { Source } from '../source.ts';
import { rowOf, tidied, type Cells } from './cells.ts';
import { rowLayoutOf, rowSourceOf } from './layout.ts';

export interface ReadRows {
  /** A picture's id is still the name of its file. */
  rows: PackRow[];
  /** All that was left out, in sentences for the preview. */
  notes: Sentence[];
}

/** Reads a pack of rows from text. Like `readPack`, it throws a `PackFault` rather than guess. */
export function readRows(kind: RowKind, given: string, reading?: Reading): ReadRows {
  const source = rowSourceOf(kind, given);
  const layout = rowLayoutOf(kind, source, reading);
  if (layout.question) throw layout.question;
  const left = new Leftovers();
  const typed = cellsUnder(kind, source, layout, left).map(({ line, cells }) => ({
    line,
    row: rowOf(kind, cells),
  }));
  const sound = typed.flatMap(({ row }) => (isSentence(row) ? [] : [row]));
  const rows = new Map<string, PackRow>();
  const faults: Sentence[] = [];
  for (const { line, row } of typed) {
    const tidy = tidied(kind, row, sound);
    const key = JSON.stringify(tidy).toLowerCase();
    if (isSentence(tidy)) faults.push(source.at(line, tidy));
    else if (rows.has(key)) left.repeats.push(line);
    else rows.set(key, tidy);
  }

  const [first] = faults;
  const others = faults.length - 1;
  const fault =
    first && others > 0
      ? // Translators: {first} is a whole sentence, on the first row that has a fault.
        sentence(
          '{first} {count, plural, one {# more row has a fault.} other {# more rows have a fault.}}',
          { first, count: others },
        )
      : first;
  if (fault && (!reading?.lenient || rows.size === 0)) {
    const label = others > 0 ? sentence('Leave those rows out') : sentence('Leave that row out');
    const offer = { ...readingOf(layout), lenient: true, label };
    throw new PackFault(fault, rows.size > 0 ? [offer] : [], rows.size === 0);
  }
  if (rows.size === 0) throw new PackFault(sentence('There are no rows under the header.'));
  const notes = left.notes(null, source, layout);
  return {
    rows: [...rows.values()],
    notes: fault ? [sentence('Left out: {fault}', { fault }), ...notes] : notes,
  };
}

function cellsUnder(
  kind: RowKind,
  source: Source,
  layout: Layout,
  left: Leftovers,
): { line: number; cells: Cells }[] {
  const { header, columns, delimiter } = layout;
  const spelled = ({ cells }: Row): string => cells.join('\n').toLowerCase();
  const found: { line: number; cells: Cells }[] = [];
  eachRow(source.text, delimiter, (row) => {
    const { line } = row;
    if (header && line < header.line) return void left.above.push(row);
    if (header && spelled(row) === spelled(header)) return;
    refuseExtraCells(source, layout, row);
    const cells: Cells = {};
    for (const [at, text] of row.cells.entries()) {
      const field = columns[at];
      if (field) (cells[field] ??= []).push(unguarded(text));
      else if (text !== '' && !header?.cells[at]) left.strays.push({ line, text });
    }
    // A row that is only numbered, ready to be filled in, is as good as blank.
    if (filled({ ...row, cells: Object.values(cells).flatMap((texts) => texts ?? []) }) === 0)
      return;
    if (found.push({ line, cells }) <= MOST_ROWS) return;
    throw new PackFault(
      source.at(
        line,
        sentence(
          '“{text}” takes the pack past its limit of {count, number} rows. Split it in two.',
          { text: excerpt(row.cells.join(' ')), count: MOST_ROWS },
        ),
      ),
    );
  });
  return found;
}
