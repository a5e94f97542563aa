import { sentence, type Sentence } from '../language/sentence.ts';
import { PackFault, excerpt } from './fault.ts';
import { listNamed } from './headings.ts';
import { jsonTable, type JsonTable } from './json.ts';
import type { PackKind } from './kinds.ts';
import { onLine, tabbed } from './rows.ts';

/** Files that people mistake for text, by how they begin. */
const DOCUMENTS: [mark: string, what: Sentence][] = [
  ['PK\x03\x04', sentence('This file is a spreadsheet, a document or a zip file.')],
  ['%PDF', sentence('This file is a PDF.')],
  ['{\\rtf', sentence('This file is rich text.')],
];

/** Excel's `sep=` line, a screen's colour codes, and Markdown's fences and rules. */
const SCAFFOLDING = /^"?sep=.*|^```\w*$|\p{Cc}\[[\d;]+m|^(?=.*---)[-|:+ ]+$/gimu;

/** A line that begins like a comment and is not one: "# 1 fan", or a row of cells. */
const ENTRY_WITH_HASH = /^# \d{1,2}(?:\s|$)|\t\S|[,;|][^\s,;|]/;

/** What a host gave, as lines of cells. */
export interface Source {
  text: string;
  header: JsonTable['header'];
  /** What was left out on the way. */
  notes: Sentence[];
  /** A remark on one of the lines of `text`, after where the host will find it: "Line 3", or in JSON "Item 2". */
  at(line: number, remark: Sentence): Sentence;
}

export function sourceOf(kind: PackKind, given: string, { spread = false } = {}): Source {
  refuseDocument(given);
  const lines = given
    .replace(/^\ufeff/, '')
    .replace(/\r*\n|[\r\u2028\u2029\x85]/g, '\n')
    .replace(SCAFFOLDING, '')
    .split('\n');
  const isComment = (line: string): boolean =>
    /^(?:#+|\/\/) /.test(line) && !ENTRY_WITH_HASH.test(line) && !listNamed(kind, line);
  const text = lines.map((line) => (isComment(line) ? '' : line)).join('\n');
  const comments = lines.filter(isComment);
  const [first] = comments;
  const skipped = (comment: string): Sentence =>
    onLine(
      lines.indexOf(comment) + 1,
      sentence(
        '{count, plural, one {Skipped the comment “{text}”.} other {Skipped # comments, from “{text}” on.}} To keep one, put it in quotes.',
        { count: comments.length, text: excerpt(comment) },
      ),
    );
  const notes = first ? [skipped(first)] : [];

  const json = jsonTable(text, spread);
  if (!json) return { text, header: 'unknown', notes, at: onLine };
  const keys = Number(json.header === 'first');
  return {
    text: tabbed(json.rows),
    header: json.header,
    notes: [...notes, ...json.notes],
    // Translators: an item of a list in a JSON file. {remark} is a whole sentence about it.
    at: (line, remark) => sentence('Item {item}: {remark}', { item: String(line - keys), remark }),
  };
}

function refuseDocument(given: string): void {
  const known = DOCUMENTS.find(([mark]) => given.startsWith(mark))?.[1];
  if (!known && !given.includes('\0')) return;
  const what = known ?? sentence('This file is not text.');
  throw new PackFault(
    // Translators: {what} is a whole sentence, such as “This file is a PDF.”
    sentence('{what} Save it as CSV or plain text, or copy the words and paste them here.', {
      what,
    }),
  );
}
