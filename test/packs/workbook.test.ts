import { readFileSync } from 'node:fs';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { WHO_WHERE_PACKS } from '../../src/games/who-where/pack-kind.ts';
import { inEnglish } from '../../src/language/worded-error.ts';
import { readPack } from '../../src/packs/read.ts';
import { readWorkbook } from '../../src/packs/workbook.ts';

// The fixtures were written by Python's XlsxWriter.
const fixture = (name) =>
  new Uint8Array(readFileSync(new URL(`../games/packs/fixtures/${name}`, import.meta.url)));
const open = (bytes) => readWorkbook(WHO_WHERE_PACKS, bytes);
const workbook = fixture('who-where.xlsx');

const SHEET = 'xl/worksheets/sheet1.xml';
const withParts = (parts) => zipSync({ ...unzipSync(workbook), ...parts }, { level: 1 });
const sheetOf = (rows) => strToU8(`<worksheet><sheetData>${rows}</sheetData></worksheet>`);

test('a workbook gives each sheet that has words, with its text, numbers and formulas as shown', async () => {
  const sheets = await open(workbook);
  expect(sheets.map(({ name }) => name)).toEqual(['Party', 'Shopping']);
  const { lists, notes } = readPack(WHO_WHERE_PACKS, sheets[0].text);
  expect({ lists, notes: notes.map(inEnglish) }).toEqual({
    lists: {
      who: ['Grandma Zoë', 'Uncle "Big" Al', '# 1 fan'],
      where: ['Paris, France', '1984', 'the café'],
    },
    notes: ['Skipped above the header: “Our words”.', 'Columns not used: “Added”.'],
  });
});

test('sheets that are named after the lists are one pack', async () => {
  const [sheet, ...others] = await open(fixture('two-sheets.xlsx'));
  expect(readPack(WHO_WHERE_PACKS, sheet.text).lists).toEqual({
    who: ['Gran', 'Bob'],
    where: ['Oslo'],
  });
  expect(others).toEqual([]);
});

/** A zip whose directory says that every part is 100 bytes long. */
function understated(zip) {
  const bytes = Buffer.from(zip);
  for (let at = 0; (at = bytes.indexOf('PK\x01\x02', at + 1)) > 0;)
    bytes.writeUInt32LE(100, at + 24);
  return new Uint8Array(bytes);
}

const bomb = withParts({ [SHEET]: new Uint8Array(21 * 1024 * 1024).fill(32) });
const shared = Array.from(
  { length: 600 },
  (_, at) => `<row r="${at + 1}"><c r="A${at + 1}" t="s"><v>0</v></c></row>`,
);

test.each([
  ['cut short', workbook.slice(0, 2000), /damaged/],
  ['with a broken sheet', withParts({ [SHEET]: strToU8('<worksheet><sheetData><row') }), /damaged/],
  [
    'that is some other zip',
    zipSync({ 'word/document.xml': strToU8('<a/>') }),
    /not an Excel workbook/,
  ],
  ['that unpacks to too much', bomb, /unpacks to over 20 MB/],
  ['that lies about its size', understated(bomb), /damaged/],
  [
    'with a cell in the far corner',
    withParts({ [SHEET]: sheetOf('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>') }),
    /very far/,
  ],
  ['with a row past the last', withParts({ [SHEET]: sheetOf('<row r="1e12"></row>') }), /damaged/],
  [
    'with one long text in every cell',
    withParts({
      [SHEET]: sheetOf(shared.join('')),
      'xl/sharedStrings.xml': strToU8(
        `<sst>${`<si><t>${'x'.repeat(10_000)}</t></si>`.repeat(20)}</sst>`,
      ),
    }),
    /too much text/,
  ],
])('a workbook %s is refused, with the cause', async (_, bytes, message) => {
  await expect(open(bytes)).rejects.toThrow(message);
});
