import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { toCsv } from '../../src/packs/csv.ts';
import { packKeepsake, pickedRows } from '../../src/packs/index.ts';
import { withHeadingsIn } from '../../src/packs/kinds.ts';
import { archiveOf, openArchive } from '../../src/packs/typed/archive.ts';
import { tableOf } from '../../src/packs/typed/cells.ts';
import { readRows } from '../../src/packs/typed/read.ts';
import { readWorkbook } from '../../src/packs/workbook.ts';
import { ANIMALS } from './animals.ts';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
const rowsOf = (text, reading?) => readRows(ANIMALS, text, reading).rows;

function faultOf(text) {
  try {
    rowsOf(text);
  } catch (fault) {
    return fault;
  }
  throw new Error('It was read');
}

const WALRUS = { name: 'Walrus', kilos: 900.5, diet: 'Meat', clue: ['Tusks', 'Wet, cold'] };

test.each([
  'Animal,Kilos,Diet,Clue 1,Clue 2\nWalrus,900.5,Meat,Tusks,"Wet, cold"',
  '\ufeffOur zoo;;\r\n\r\nCLUE A;Weight (kg);Creature;CLUE B;diet\r\nTusks;900,5; Walrus ;Wet, cold;meat\r\n;;;;\r\n',
  'No.\tAnimal\tKilos\tDiet\tClues\tClues\n1\tWalrus\t900.5\tMEAT\tTusks\tWet, cold\n2\t\t\t\t\t',
  '[{ "name": "Walrus", "kilos": 900.5, "diet": "Meat", "clues": ["Tusks", "Wet, cold"] }]',
])('each field is found by its heading and read as its type: %j', (text) => {
  expect(rowsOf(text)).toEqual([WALRUS]);
});

test.each([
  ['Yak;heavy', 'Line 3: “heavy” is under Kilos, which takes a number from 0 to 200000.'],
  ['Yak;1,234', 'Line 3: “1,234” is under Kilos, which takes a number with no mark'],
  ['Yak;', 'Line 3: There is nothing under Kilos.'],
  ['Yak;5;Fish', 'Line 3: “Fish” is under Diet, which takes Meat or Plants.'],
  ['#REF!;5', 'Line 3: There is the spreadsheet’s error #REF! under Animal.'],
  ['Yak;5;;https://example.com/yak.png', 'Parlour fetches nothing from the web'],
])('the row %j is named with its fault, and can be left out', (row, why) => {
  const text = `Animal;Kilos;Diet;Picture\nEmu;40\n${row}`;
  const { message, readings } = faultOf(text);
  expect(message).toContain(why);
  expect(rowsOf(text, readings[0])).toEqual([{ name: 'Emu', kilos: 40 }]);
});

test('pasted cells may begin with a quote, and a tab in a CSV file is only a space', () => {
  const names = (text) => rowsOf(text).map(({ name }) => name);
  expect(names('Animal\tKilos\n"Big" Ox\t5')).toEqual(['"Big" Ox']);
  expect(names('Animal,Kilos\nSea\tcow,4\n"Ox, big",5')).toEqual(['Sea cow', 'Ox, big']);
});

test('with no header it asks before it takes the columns in order', () => {
  const { message, readings } = faultOf('Emu,40\nYak,500');
  expect(message).toContain('has no heading above it');
  expect(rowsOf('Emu,40\nYak,500', readings[0])).toHaveLength(2);
});

test('a pack holds 2,000 rows and no more', () => {
  const sheet = (length) => ['Animal,Kilos', ...Array.from({ length }, (_, at) => `Ox,${at}`)];
  expect(rowsOf(sheet(2000).join('\n'))).toHaveLength(2000);
  expect(faultOf(sheet(2001).join('\n')).message).toContain('limit of 2,000 rows');
});

test('what is exported is read back the same, and runs no formula', () => {
  const rows = [WALRUS, { name: '=1+1', kilos: 1.234, clue: ['', '"Odd"'] }];
  const csv = toCsv(tableOf(ANIMALS, rows));
  expect(csv).not.toMatch(/^"?=/m);
  expect(rowsOf(csv)).toEqual(rows);
  const pictures = { 'a.jpg': new Uint8Array([1, 2]) };
  expect(openArchive(archiveOf(csv, pictures)).pictures).toEqual(pictures);
});

// It was written by Python's XlsxWriter. The second picture hangs just over the top of its row.
test('a workbook gives its cells as they are shown, and each picture to its row', async () => {
  const [, zoo] = await readWorkbook(ANIMALS, new Uint8Array(fixture('animals.xlsx')));
  expect(rowsOf(zoo.text)).toEqual([
    {
      name: 'Walrus',
      kilos: 1200,
      diet: 'Meat',
      clue: ['25%', '£5.00'],
      photo: { pictureId: 'image1.png' },
    },
    { name: 'Zebu', kilos: 0.3, diet: 'Plants', clue: ['3 March', '1 May 2024'] },
    { name: 'Émeu', kilos: 40, clue: ['1/2', '9:30'], photo: { pictureId: 'image2.png' } },
  ]);
  expect(Object.keys(zoo.pictures)).toEqual(['image1.png', 'image2.png']);
});

test('a pack that was kept in format 2 opens whole, and a later format not at all', () => {
  const pack = JSON.parse(fixture('pack-2.json').toString());
  const rows = [{ ...WALRUS, photo: { pictureId: 'f00d' } }];
  expect(pickedRows([pack], ANIMALS, pack.key)).toEqual(rows);
  expect(packKeepsake(ANIMALS, 'Zoo', rows, pack.value.$pictures)).toEqual(pack);
  const later = { ...pack, value: { ...pack.value, format: 3 } };
  expect(pickedRows([later], ANIMALS, pack.key)).toEqual([]);
});

test('headings are read in the language that the editor shows them in, and still in the first', () => {
  const german = { Animal: 'Tier', Kilos: 'Gewicht', Clue: 'Hinweis' };
  const kind = withHeadingsIn(ANIMALS, (label) => german[label] ?? label);
  for (const header of ['GEWICHT;Tier;Hinweis 1;Hinweis 2', 'Kilos;Animal;Clue 1;Clue 2']) {
    expect(readRows(kind, `${header}\n40;Emu;groß;schnell`).rows).toEqual([
      { name: 'Emu', kilos: 40, clue: ['groß', 'schnell'] },
    ]);
  }
});
