import { strFromU8, unzipSync, zipSync, type Unzipped } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { sentence, type Sentence } from '../language/sentence.ts';
import { PackFault } from './fault.ts';
import { listNamed } from './headings.ts';
import type { PackKind, RowKind } from './kinds.ts';
import { tabbed } from './rows.ts';
import { asShown, picturesBySheet } from './typed/sheet-parts.ts';

const MAX_UNPACKED_MB = 20;
const MAX_PARTS = 2000;
/** The library makes every cell from A1 to the last that is used, however few of them are filled. */
const MAX_CELLS = 3_000_000;
const MAX_TEXT_LENGTH = 5_000_000;

const ADDRESS = /<(?:\w+:)?(c|row)\s(?:[^<>]*\s)?r\s*=\s*["']([^"'<>]*)/g;

export interface Sheet {
  name: string;
  /** Its cells, as text for `readPack`. */
  text: string;
  /** The files that its cells name, by those names. */
  pictures?: Record<string, Uint8Array>;
}

/**
 * The sheets of an .xlsx file that have anything in them. The libraries are large, so a page
 * imports this only once it has a workbook to read.
 */
export async function readWorkbook(kind: PackKind | RowKind, bytes: Uint8Array): Promise<Sheet[]> {
  const illustrated = 'fields' in kind && kind.fields.some(({ type }) => type === 'picture');
  let tables: Table[];
  try {
    const parts = 'fields' in kind ? asShown(measured(bytes)) : measured(bytes);
    // The library would inflate any amount, so it is handed what has been measured, uncompressed.
    const sheets = await readXlsxFile(zipSync(parts, { level: 0 }).slice().buffer);
    let length = 0;
    tables = sheets.map(({ sheet, data }) => {
      const rows = data.map((row) => row.map(textOf));
      // One long text can be shared by every cell.
      for (const row of rows) for (const cell of row) length += cell.length + 1;
      if (length > MAX_TEXT_LENGTH) throw tooLarge(sentence('It holds too much text.'));
      return { name: sheet, rows };
    });
    if (illustrated) tables = withPictures(tables, parts, bytes);
  } catch (error) {
    throw error instanceof PackFault ? error : damaged();
  }
  const used = tables.filter(({ rows }) => rows.some((row) => row.some(Boolean)));
  if (used.length === 0) throw new PackFault(sentence('There are no words in this workbook.'));
  const sheets = 'fields' in kind ? used : joined(kind, used);
  return sheets.map(({ rows, ...sheet }) => ({ ...sheet, text: tabbed(rows) }));
}

interface Table extends Omit<Sheet, 'text'> {
  rows: string[][];
}

/** A picture becomes a file, named at the end of the row that it lies on. */
function withPictures(tables: Table[], parts: Unzipped, bytes: Uint8Array): Table[] {
  const placed = picturesBySheet(parts);
  const paths = new Set([...placed.values()].flat().map(({ path }) => path));
  const files = unzipWithin(bytes, (name) => paths.has(name));
  return tables.map(({ name, rows }) => {
    const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
    const pictures: Table['pictures'] = {};
    for (const { row, path } of placed.get(name) ?? []) {
      const [file, called, cells] = [files[path], path.replace(/.*\//, ''), rows[row]];
      if (!file || !cells) continue;
      pictures[called] = file;
      while (cells.length < width) cells.push('');
      cells.push(called);
    }
    return { name, rows, pictures };
  });
}

function tooLarge(why: Sentence): PackFault {
  return new PackFault(
    // Translators: {why} is a whole sentence.
    sentence('This workbook is too large for a pack. {why} Copy the words and paste them here.', {
      why,
    }),
  );
}

function damaged(): PackFault {
  return new PackFault(
    sentence(
      'This workbook is damaged. Save it again from your spreadsheet, or paste the words here.',
    ),
  );
}

/** Parts of a zip, within the limits. fflate inflates no more of a part than the size it claims. */
export function unzipWithin(bytes: Uint8Array, wants: (name: string) => boolean): Unzipped {
  let [size, count] = [0, 0];
  return unzipSync(bytes, {
    filter(part) {
      const wanted = wants(part.name);
      if (wanted) size += Math.max(part.size, part.originalSize);
      if (++count > MAX_PARTS)
        throw tooLarge(sentence('It has over {count, number} parts.', { count: MAX_PARTS }));
      if (size > MAX_UNPACKED_MB * 1024 * 1024)
        throw tooLarge(sentence('It unpacks to over {size} MB.', { size: MAX_UNPACKED_MB }));
      return wanted;
    },
  });
}

/** A workbook's XML. */
function measured(bytes: Uint8Array): Unzipped {
  const parts = unzipWithin(bytes, (name) => /\.(?:xml|rels)$/.test(name));
  if (!parts['xl/workbook.xml']) {
    throw new PackFault(
      sentence(
        'This file is not an Excel workbook. Save it as .xlsx or CSV, or paste the words here.',
      ),
    );
  }
  const cells = Object.values(parts).reduce((sum, part) => sum + extentOf(strFromU8(part)), 0);
  if (cells > MAX_CELLS) throw tooLarge(sentence('It has cells very far from its first.'));
  return parts;
}

/** How many rows and cells a sheet spans. */
function extentOf(xml: string): number {
  if (!xml.includes('sheetData')) return 0;
  let [rows, filledRows, columns] = [0, 0, 0];
  for (const [, tag, address = ''] of xml.matchAll(ADDRESS)) {
    const [, letters, row] = /^([A-Z]{0,3})(\d{1,7})$/.exec(address) ?? [];
    if (letters === undefined) throw damaged();
    rows = Math.max(rows, Number(row));
    if (tag === 'row') continue;
    filledRows = rows;
    const column = [...letters].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);
    columns = Math.max(columns, column);
  }
  return rows + filledRows * columns;
}

function textOf(cell: unknown): string {
  if (typeof cell === 'string') return cell;
  // A spreadsheet shows 15 digits, which hides the error in a sum such as 0.1 + 0.2.
  if (typeof cell === 'number') return String(Number(cell.toPrecision(15)));
  // A truth value, or a date, which comes out as 2024-05-01.
  return cell === null ? '' : JSON.stringify(cell).replace(/"|T00:00:00\.000Z/g, '');
}

/** Sheets of one column that are named after a list, as "Who" and "Where", are one table. */
function joined(kind: PackKind, tables: Table[]): Table[] {
  const lists = tables.flatMap((table) => {
    const list = listNamed(kind, table.name);
    if (!list || table.rows.some((row) => row.filter(Boolean).length > 1)) return [];
    const words = table.rows.map((row) => row.join(''));
    // A sheet that has headings of its own says more than its name does.
    const heading = listNamed(kind, words.find(Boolean) ?? '');
    if (heading && heading !== list) return [];
    return [
      { table, column: [list.label, ...words.slice(heading ? words.findIndex(Boolean) + 1 : 0)] },
    ];
  });
  if (lists.length === 0) return tables;
  const length = Math.max(...lists.map(({ column }) => column.length));
  const rows = Array.from({ length }, (_, at) => lists.map(({ column }) => column[at] ?? ''));
  const name = lists.map(({ table }) => table.name).join(' and ');
  return [{ name, rows }, ...tables.filter((table) => !lists.some((list) => list.table === table))];
}
