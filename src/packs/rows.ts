import Papa from 'papaparse';
import { tidyText } from '../engine/action.ts';
import { sentence, type Sentence } from '../language/sentence.ts';
import { PackFault } from './fault.ts';

export const DELIMITERS = ['\t', ';', ',', '|'];

/** What a list pasted from a document or a notes app has before each entry. */
const BULLET = /^(?:[-*•–]|\d{1,5}[.)])\s/;

export interface Row {
  /** Where it starts in the file, from 1. */
  line: number;
  /** Tidied, with no blank ones at the end. */
  cells: string[];
  /** How many cells it has, with those blank ones. */
  width: number;
}

export function onLine(line: number, remark: Sentence): Sentence {
  // Translators: a line of a file. {remark} is a whole sentence about it.
  return sentence('Line {line}: {remark}', { line: String(line), remark });
}

export function filled({ cells }: Row): number {
  return cells.filter(Boolean).length;
}

/** Rows as text that reads back the same: with tabs, and quotes round all but plain words. */
export function tabbed(rows: string[][]): string {
  const quotes = (cell: string): boolean => !/^(?:\p{L}[\p{L}\p{N} '’.-]*)?$/u.test(cell);
  const tidy = rows.map((row) => row.map(tidyText));
  return Papa.unparse(tidy, { delimiter: '\t', newline: '\n', quotes });
}

/**
 * Calls `take` with each row that is not blank, until it gives false. With no delimiter, a row is
 * a whole line.
 */
export function eachRow(text: string, delimiter: string | null, take: (row: Row) => unknown): void {
  if (delimiter === null) return eachLine(text, take);
  // Papa takes a quote after a space for text, and people type `wolf, "Paris, France"`.
  const tight = text.replace(
    new RegExp(`(^|[${delimiter}]) +"(?!"[^\\n${delimiter}])`, 'gm'),
    '$1"',
  );
  let line = 1;
  let cursor = 0;
  Papa.parse<string[]>(tight, {
    delimiter,
    newline: '\n',
    step({ data, errors, meta }, parser) {
      if (errors.length > 0) {
        throw new PackFault(
          onLine(
            line,
            sentence('A quote is not closed at the end of its cell. Close it, or take it out.'),
          ),
        );
      }
      const cells = data.map(tidyText);
      while (cells.at(-1) === '') cells.pop();
      if (cells.length > 0 && take({ line, cells, width: data.length }) === false) parser.abort();
      line += linesIn(tight.slice(cursor, meta.cursor));
      cursor = meta.cursor;
    },
  });
}

/** A line in quotes loses them, as in a one-column CSV. Any other quote is part of the entry. */
function eachLine(text: string, take: (row: Row) => unknown): void {
  const lines = /(?:[ \t,;]{0,20}"((?:[^"]|""){0,400})"[ \t,;]*|([^\n]*))(?:\n|$)/g;
  let line = 1;
  for (const [whole, inQuotes, bare = ''] of text.matchAll(lines)) {
    const cell = tidyText(
      inQuotes?.replaceAll('""', '"') ?? withoutEmptyCells(bare).replace(BULLET, ''),
    );
    if (cell !== '' && take({ line, cells: [cell], width: 1 }) === false) return;
    line += linesIn(whole);
  }
}

function withoutEmptyCells(line: string): string {
  let end = line.length;
  while (end > 0 && /[\s,;|]/.test(line.charAt(end - 1))) end--;
  return line.slice(0, end).replace(/^[\s,;|]+/, '');
}

function linesIn(text: string): number {
  return text.split('\n').length - 1;
}

/** The first rows, for working out a layout. A broken row ends them. */
export function firstRows(text: string, delimiter: string | null, count: number): Row[] {
  const rows: Row[] = [];
  try {
    eachRow(text, delimiter, (row) => rows.push(row) < count);
  } catch (error) {
    if (!(error instanceof PackFault)) throw error;
  }
  return rows;
}
