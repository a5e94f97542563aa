import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { tidyText } from '../../src/engine/action.ts';
import { inEnglish } from '../../src/language/worded-error.ts';
import { decodeText } from '../../src/platform/decode-text.ts';
import { PackFault } from '../../src/packs/fault.ts';
import { PEN_PITCH_PACKS } from '../../src/games/pen-pitch/pack-kind.ts';
import { WHO_WHERE_PACKS } from '../../src/games/who-where/pack-kind.ts';
import { listNamed } from '../../src/packs/headings.ts';
import { openPack, packKeepsake, pickedPack } from '../../src/packs/pack.ts';
import { packToCsv, readPack } from '../../src/packs/read.ts';

const fixture = (name) =>
  readFileSync(new URL(`../games/packs/fixtures/${name}`, import.meta.url), 'utf8');
const read = (file, kind = WHO_WHERE_PACKS) => readPack(kind, decodeText(Buffer.from(file)));
const traits = (file) => read(file, PEN_PITCH_PACKS).lists.trait;

function faultIn(file, kind?) {
  try {
    read(file, kind);
  } catch (error) {
    if (error instanceof PackFault) return error;
    throw error;
  }
  throw new Error('It was read without a fault');
}

const clean = fixture('who-where.csv');
const family = {
  who: ['Grandma Zoë', 'Rex the dog', 'Uncle "Big" Al', 'Señor Gómez', 'the postman'],
  where: ['Paris, France', 'the café', 'O’Hare airport', 'garden shed'],
};
const separated = (by) => clean.replace(/,(?! )/g, by);
const utf16 = (text) => Buffer.from(text, 'utf16le');

describe('a file gives the same pack as a clean one', () => {
  test.each([
    ['as it is', clean],
    ['in UTF-8 with a byte order mark', `\ufeff${clean}`],
    ['in UTF-16', utf16(`\ufeff${separated('\t')}`)],
    ['in big-endian UTF-16', utf16(`\ufeff${clean}`).swap16()],
    ['in UTF-16 with no byte order mark', utf16(clean)],
    ['in Windows-1252', Buffer.from(clean.replace('’', '\x92'), 'latin1')],
    ['with accents apart from their letters', clean.normalize('NFD')],
    ['with CRLF', clean.replaceAll('\n', '\r\n')],
    ['with CR', clean.replaceAll('\n', '\r')],
    ['with mixed line endings', clean.replace('\n', '\r\n').replace('café\n', 'café\r')],
    ['with semicolons', separated(';')],
    ['with semicolons and bare commas', separated(';').replace('"Paris, France"', 'Paris, France')],
    ['with tabs', separated('\t')],
    ['with spaces round its commas', separated(' , ')],
    ['with a sep= line', `sep=;\n${separated(';')}`],
    ['with a title above the header', `Who? Where? at our place\nmade in May, by us\n\n${clean}`],
    ['with a title that looks like a header', `Who, where\n${clean}`],
    ['with its header in capitals', clean.replace('Who,Where', 'WHOS,"where?"')],
    ['with blank rows and duplicates', `${clean}\n,\n \nREX THE DOG,The Café\n`],
    ['with empty columns on both sides', clean.replace(/^(.+)$/gm, ',$1,,')],
    ['with its header repeated', clean + clean],
    ['copied with its fences', `\`\`\`csv\n${clean}\`\`\`\n`],
  ])('%s', (_, file) => expect(read(file).lists).toEqual(family));
});

test.each([
  ['parts under headings', fixture('sections.txt')],
  [
    'a bulleted note',
    '# Party\n# Who\n- Grandma Zoë\n- Rex the dog\n## Where\n1. Paris, France\n2. the café',
  ],
  [
    'labelled rows',
    'Kind;Word\nwho;Grandma Zoë\nWhere;Paris, France\nWHO;Rex the dog\nwhere;the café',
  ],
  ['labelled lines', 'Who: Grandma Zoë\nWho: Rex the dog\nWhere: Paris, France\nWhere: the café'],
  [
    'other words for the headings',
    'Place\tCharacter\nParis, France\tGrandma Zoë\nthe café\tRex the dog',
  ],
])('Whos and Wheres can be %s', (_, file) => {
  expect(read(file).lists).toEqual({
    who: family.who.slice(0, 2),
    where: family.where.slice(0, 2),
  });
});

test('traits need no header, and under one a comma needs no quotes', () => {
  const expected = ['on mute', 'tall, dark and handsome', 'blasé', 'the boss’s favourite'];
  const file = fixture('pen-pitch.csv');
  for (const variant of [file, file.replace('Trait\n', ''), file.replaceAll('"', '')]) {
    expect(traits(variant)).toEqual(expected);
  }
  expect(traits('"Big" and loud\n#1 fan\n__proto__')).toEqual([
    '"Big" and loud',
    '#1 fan',
    '__proto__',
  ]);
});

test('the notes say all that was left out', () => {
  expect(
    read('Our words\nWho,Where,Added by\nwolf,lake,Ann\n\nWolf,hill,Bo').notes.map(inEnglish),
  ).toEqual([
    'Skipped above the header: “Our words”.',
    'Columns not used: “Added by”.',
    'Line 5: Dropped a duplicate.',
  ]);
});

describe('what is ambiguous is asked about', () => {
  const readings = (file, kind) =>
    faultIn(file, kind).readings.map((reading) => readPack(kind, file, reading).lists);

  test('two columns with no header', () => {
    expect(faultIn('\nwolf,lake').message).toMatch(/^Line 2: “wolf,lake” has no heading/);
    expect(readings('wolf,lake', WHO_WHERE_PACKS)).toEqual([
      { who: ['wolf'], where: ['lake'] },
      { who: ['lake'], where: ['wolf'] },
      { who: ['wolf,lake'], where: [] },
      { who: [], where: ['wolf,lake'] },
    ]);
  });

  test('a comma in a bare list of traits', () => {
    expect(faultIn('shy\ntall, dark', PEN_PITCH_PACKS).message).toBe(
      'Line 2: “tall, dark” could be one entry or several.',
    );
    expect(readings('shy\ntall, dark', PEN_PITCH_PACKS)).toEqual([
      { trait: ['shy', 'tall, dark'] },
      { trait: ['shy', 'tall', 'dark'] },
    ]);
  });
});

test.each([
  [
    'a bare comma',
    'Who,Where\n"two\nlines",x\nwolf,Paris, France',
    /^Line 4: There are 3 cells.*“Paris, France”.*quotes/,
  ],
  [
    'an open quote',
    'Who,Where\r\nwolf,lake\r\n"cat,hill\r\nowl,barn',
    /^Line 3: A quote is not closed/,
  ],
  ['a long entry', `Who\nwolf\n${'x'.repeat(41)}`, /^Line 3:.* 40 characters/],
  [
    'an unknown label',
    'who,wolf\nwhere,lake\nwho,cat\nwhen,noon',
    /^Line 4: It says “when” where it should say Who or Where/,
  ],
  ['a lost letter', 'Who\nZo\ufffd', /^Line 2:.* a letter was lost/],
  [
    'two encodings',
    Buffer.concat([Buffer.from('Who\nZoë\n'), Buffer.from('café', 'latin1')]),
    /^Line 3:.* a letter was lost/,
  ],
  [
    'two encodings, the older first',
    Buffer.concat([Buffer.from('Who\ncafé\n', 'latin1'), Buffer.from('Zoë\n')]),
    /^Line 3:.* a letter was lost/,
  ],
  ['a workbook', 'PK\x03\x04…', /spreadsheet.*Save it as CSV/],
  ['a picture', Buffer.from([0x89, 0x50, 0, 0, 0, 13, 7]), /not text/],
  ['a header alone', 'Who,Where\n', /no words under the header on line 1/],
  ['nothing', ' \n', /no words/],
])('%s gets a message that names the cause', (_, file, message) => {
  expect(faultIn(file).message).toMatch(message);
});

test('a pack holds 10,000 entries and no more', () => {
  const pack = (count) => `Trait\n${Array.from({ length: count }, (_, at) => `t${at}`).join('\n')}`;
  expect(traits(pack(10_000))).toHaveLength(10_000);
  expect(faultIn(pack(10_001), PEN_PITCH_PACKS).message).toMatch(/^Line 10002:.* limit of 10,000/);
});

test('an exported pack keeps formulas as text', () => {
  expect(packToCsv(PEN_PITCH_PACKS, { trait: ['=1+1'] })).toBe(`\ufeff"Trait"\r\n"'=1+1"\r\n`);
});

test('whatever is exported is read back the same, unless it is a heading', () => {
  const piece = fc.constantFrom(...'ab"\',;|:=-#é ', '1. ', 'who', 'Where', 'trait', '```');
  const entry = fc
    .array(piece, { maxLength: 5 })
    .map((pieces) => tidyText(pieces.join('')))
    .filter(
      (text) =>
        text !== '' && ![WHO_WHERE_PACKS, PEN_PITCH_PACKS].some((kind) => listNamed(kind, text)),
    );
  const list = fc.uniqueArray(entry, {
    minLength: 1,
    maxLength: 5,
    selector: (text) => text.toLowerCase(),
  });
  const survives = (kind, lists) => expect(read(packToCsv(kind, lists), kind).lists).toEqual(lists);
  const property = fc.property(list, list, (who, where) => {
    survives(WHO_WHERE_PACKS, { who, where });
    survives(PEN_PITCH_PACKS, { trait: who });
  });
  fc.assert(property, { seed: 1, numRuns: Number(process.env.RUNS ?? 200) });
});

test('a pack kept in format 1 opens, and one from a later format is not misread', () => {
  const kept = JSON.parse(fixture('kept-pack-v1.json'));
  const lists = { who: ['Grandma Zoë', 'Rex the dog'], where: ['Paris, France'] };
  expect(pickedPack([kept], WHO_WHERE_PACKS, 'pack:family')).toEqual(lists);
  expect(packKeepsake(WHO_WHERE_PACKS, 'Family', lists)).toEqual(kept);
  expect(openPack({ ...kept, value: { ...kept.value, format: 2 } })).toBeNull();
});
