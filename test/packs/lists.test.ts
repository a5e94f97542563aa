import { describe, expect, test } from 'vitest';
import { PEN_PITCH_PACKS } from '../../src/games/pen-pitch/pack-kind.ts';
import { WHO_WHERE_PACKS } from '../../src/games/who-where/pack-kind.ts';
import { inEnglish } from '../../src/language/worded-error.ts';
import { columnsOf } from '../../src/packs/columns.ts';
import { LABELS } from '../../src/packs/fault.ts';
import { withHeadingsIn } from '../../src/packs/kinds.ts';
import { readPack } from '../../src/packs/read.ts';

const lines = (text) => text.replaceAll(' / ', '\n');
const read = (text, reading?) => {
  const pack = readPack(WHO_WHERE_PACKS, lines(text), reading);
  return { ...pack, notes: pack.notes.map(inEnglish) };
};
const traits = (text, reading?) => readPack(PEN_PITCH_PACKS, lines(text), reading);
const columns = (text, reading?) => columnsOf(WHO_WHERE_PACKS, lines(text), reading)!;

function faultIn(reader) {
  try {
    reader();
  } catch (error) {
    return error;
  }
  throw new Error('It was read without a fault');
}

const both = { who: ['Gran', 'Bob'], where: ['Oslo', 'Rome'] };

test.each([
  'Who words,Where words / Gran,Oslo / Bob,Rome',
  'List of places;Character names / Oslo;Gran / Rome;Bob',
  'Timestamp,Who is it?,Where are they? / 9:01,Gran,Oslo / 9:02,Bob,Rome',
  'Name,Place / Gran,Oslo / Bob,Rome',
  'Who,Location / Gran,Oslo / Bob,Rome',
  'Name,Person,Place / Ann,Gran,Oslo / Ann,Bob,Rome',
  'Who,Where, / Gran,Oslo, / Bob,Rome,ask Mum',
  'Who\tWhere / Gran\tOslo / Bob\tRome\task Mum',
  'Who,Where,Type / Gran,Oslo,person / Bob,Rome,person',
  'Word,Category / Gran,Person / Oslo,Place / Bob,Person / Rome,Place',
  'Word,Category / Gran\t,Person / Oslo,Place / Bob,Ｐｅｒｓｏｎ / Rome,Place',
  'Gran,Person / Oslo,Place / Bob,Person / Rome,Place',
  'id,type,by,word / 1,people,Ann,Gran / 2,places,Ann,Oslo / 3,people,Al,Bob / 4,places,Al,Rome',
  'Person: Gran / Person: Bob / Place: Oslo / Place: Rome',
  'Who,Gran,Bob / Where,Oslo,Rome',
  'Who words / Gran / Bob / Where words / Oslo / Rome',
  '[Who] / Gran / Bob / [Where] / Oslo / Rome',
  '## People / - Gran / - Bob / --- / ## Places / - Oslo / - Rome',
  'Who, / Gran,hi / Bob, / Where, / Oslo, / Rome,',
  '| Who | Where | / |---|:---| / | Gran | Oslo | / | Bob | Rome |',
  '{"who": ["Gran", "Bob"], "where": ["Oslo", "Rome"]}',
  '{"format": 1, "lists": {"people": ["Gran", "Bob"], "places": ["Oslo", "Rome"]}}',
  '[{"who": "Gran", "where": "Oslo"}, {"where": "Rome", "who": "Bob"}]',
  '{"who": "Gran", "where": "Oslo"} / {"who": "Bob", "where": "Rome"}',
  '[["Who", "Where"], ["Gran", "Oslo"], ["Bob", "Rome"]]',
  '{"Gran": "person", "Bob": "person", "Oslo": "place", "Rome": "place"}',
  '{"who": [{"name": "Gran"}, {"name": "Bob"}], "where": [{"name": "Oslo"}, {"name": "Rome"}]}',
])('%s is two Whos and two Wheres', (text) => expect(read(text).lists).toEqual(both));

test.each([
  '[ / "sleepy", / "royal" / ]',
  '["sleepy","royal"]',
  '[ / "sleepy", / "royal", / ]',
  '{"description": "Some words", "adjs": ["sleepy", "royal"]}',
  '[{"word": "sleepy", "uses": 3}, {"word": "royal", "uses": 1}]',
  'Trait, / sleepy, / royal,ask Mum',
  'Trait list / Trait,Notes / sleepy,x / royal,y',
])('%s is two traits', (text) => expect(traits(text).lists.trait).toEqual(['sleepy', 'royal']));

test('a word in a JSON list is never taken for a header, a comment or two entries', () => {
  const words = ['shy', 'idea', '# one', 'tall, dark', '- odd'];
  expect(traits(JSON.stringify(words)).lists.trait).toEqual(words);
});

test('an entry may begin with a hash', () => {
  expect(read('Who,Where / # 1 fan,Oslo / Bob,Rome').lists).toEqual({
    ...both,
    who: ['# 1 fan', 'Bob'],
  });
  expect(traits('shy / # 1 fan / "# one"').lists.trait).toEqual(['shy', '# 1 fan', '# one']);
});

test.each([
  [
    'Who,Where, / Gran,Oslo, / Bob,Rome,ask Mum',
    'Line 3: “ask Mum” is not in a column that is used.',
  ],
  [
    'Who / Gran / # friends, mostly',
    'Line 3: Skipped the comment “# friends, mostly”. To keep one, put it in quotes.',
  ],
  ['Who words,Where words / Gran,Oslo', 'Read as the header: “Who words, Where words”.'],
  ['Rex,Pet / Gran,Person / Oslo,Place', 'Read as the header: “Rex, Pet”.'],
  ['{"about": "ours", "who": ["Gran"]}', 'Not lists, so not used: “about”.'],
  ['{"who": ["Gran", "gran"]}', 'Item 2: Dropped a duplicate.'],
])('%s has a note of what was left out', (text, note) => expect(read(text).notes).toEqual([note]));

test.each([
  ['[ / "sleepy" / "royal" / ]', /^This looks like JSON, but/],
  [`["shy", "${'x'.repeat(41)}"]`, /^Item 2:.* 40 characters/],
  ['[{"word": ["a", "b"]}]', /^Item 1: There is a list or a record/],
  ['[]', /no words/],
])('%s gets a message that names the cause', (text, message) => {
  expect(faultIn(() => traits(text)).message).toMatch(message);
});

describe('the host says which is which', () => {
  test('under a header in another language, below a title', () => {
    const text = 'Unsere Liste / Wo,Notiz,Wer / Oslo,x,Gran / Rome,,Bob';
    expect(faultIn(() => read(text)).message).toMatch(/has no heading/);
    const { reading, top } = columns(text);
    expect(top).toEqual(['Wo', 'Notiz', 'Wer']);
    const chosen = { ...reading, headed: true, columns: ['where', null, 'who'] };
    expect(columns(text, chosen).columns[0]).toEqual({
      at: 0,
      title: 'Wo',
      samples: ['Oslo', 'Rome'],
      list: 'where',
    });
    expect(read(text, chosen)).toMatchObject({
      lists: both,
      notes: [
        'Skipped above the header: “Unsere Liste”.',
        'Read as the header: “Wo, Notiz, Wer”.',
        'Columns not used: “Notiz”.',
      ],
    });
  });

  test('when one row among others happens to name a list', () => {
    expect(faultIn(() => read('Mot,Sorte / Gran,Person / Oslo,Ville')).message).toMatch(
      /no heading/,
    );
  });

  test('when a list is empty and a column unused', () => {
    expect(read('Friend,Place / Gran,Oslo').doubtful).toBe(true);
    expect(read('Who,Where,By / Gran,Oslo,Ann').doubtful).toBe(false);
  });

  test('among categories of their own', () => {
    const text = 'Word,Category / Gran,Person / Bob,Pet / Oslo,Place / Rome,Place / pie,Food';
    expect(faultIn(() => read(text)).message).toMatch(/^Line 3: It says “Pet”/);
    const { reading, labels } = columns(text);
    expect(reading.columns).toEqual(['who', LABELS]);
    expect(labels.map(({ title, list }) => `${title} ${list}`)).toEqual([
      'Pet undefined',
      'Food undefined',
      'Person who',
      'Place where',
    ]);
    const { lists, notes } = read(text, { ...reading, labels: new Map([['pet', 'who']]) });
    expect(lists).toEqual(both);
    expect(notes).toContain('Line 6: “pie” is not in a category that is used.');
  });

  test('when a row has a cell too many', () => {
    const text = 'Who,Where / Gran,Oslo / Bob,Rome,ask Mum';
    const [leaveOut] = faultIn(() => read(text)).readings;
    expect(read(text, leaveOut)).toMatchObject({
      lists: both,
      notes: [expect.stringContaining('ask Mum')],
    });
  });

  test('when one line holds every trait', () => {
    const [, separate] = faultIn(() => traits('shy, bold, odd')).readings;
    expect(traits('shy, bold, odd', separate).lists.trait).toEqual(['shy', 'bold', 'odd']);
  });
});

test.each([
  ['Wer', 'Wo'],
  ['¿Quién?', '¿Dónde?'],
  ['だれ', 'どこ'],
  ['مَن', 'أين'],
])('the headings %s and %s are read where the editor shows them', (Who, Where) => {
  const kind = withHeadingsIn(WHO_WHERE_PACKS, (label) => ({ Who, Where })[label]);
  const { lists, notes } = readPack(kind, lines(`${Where},${Who} / Oslo,Gran / Rome,Bob`));
  expect({ lists, notes }).toEqual({ lists: both, notes: [] });
});
