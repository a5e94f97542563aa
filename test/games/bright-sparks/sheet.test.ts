import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { QUESTIONS } from '../../../examples/bright-sparks/src/sheet.ts';
import { isSameAnswer } from '../../../examples/bright-sparks/src/spelling.ts';
import english from '../../../examples/bright-sparks/src/words/en.json' with { type: 'json' };
import { toCsv } from '../../../src/packs/csv.ts';
import { tableOf } from '../../../src/packs/typed/cells.ts';
import { readRows } from '../../../src/packs/typed/read.ts';
import { readWorkbook } from '../../../src/packs/workbook.ts';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
const read = (text) => readRows(QUESTIONS, text).rows;
const answersIn = (text) => read(text).map(({ answer, wrong = [] }) => [answer, ...wrong].join());

test('a sheet gives its questions in order, and reads back the same from its export', () => {
  const rows = read(fixture('birthday.csv').toString());
  expect(rows.map(({ answer, wrong }) => [answer, wrong])).toEqual([
    ['Leeds', ['Lima', 'Oslo', 'Paris, France']],
    ['Zoë', ['Bob', 'Renée']],
    ['1971', ['1969', '1973', '1975']],
    ['Biscuit', undefined],
    ['False', ['True']],
    ['£250', ['£2.50', '£25', '£900']],
  ]);
  expect(read(toCsv(tableOf(QUESTIONS, rows)))).toEqual(rows);
});

// It was written by Python's XlsxWriter.
test('a workbook with a title, lettered options, truth values and a picture in a cell', async () => {
  const [sheet] = await readWorkbook(QUESTIONS, new Uint8Array(fixture('birthday.xlsx')));
  expect(answersIn(sheet.text)).toEqual(['Biscuit,Crumpet,Scone', 'Ouagadougou', 'False,True']);
  expect(read(sheet.text)[0].picture).toEqual({ pictureId: 'image1.png' });
});

test.each([
  'Question,A,B,C,Answer\nPet?,Dog,Cat,Hen,b\nTwo?,3,1,2,C',
  'Question,Option 1,Option 2,Option 3,Correct\nPet?,Dog,Cat,Hen,2\nTwo?,3,1,2,3',
  'Question,Option 1,Option 2,Option 3,Correct\nPet?,Dog,Cat,Hen,cat\nTwo?,3,1,2,2',
  'Question - max 120 characters,Answer 1,Answer 2,Answer 3,Time limit (sec),Correct answer(s)\nPet?,Dog,Cat,Hen,20,2\nTwo?,3,1,2,20,3',
  'Q\tRight\tIncorrect\tIncorrect\nPet?\tCat\tDog\tHen\nTwo?\t2\t3\t1',
  '[{"question":"Pet?","correct_answer":"Cat","incorrect_answers":["Dog","Hen"]},{"question":"Two?","correct_answer":2,"incorrect_answers":[3,1]}]',
])('the rest of a sheet says whether "2" is an answer or a place: %j', (text) => {
  expect(answersIn(text)).toEqual(['Cat,Dog,Hen', '2,3,1']);
});

test('options that mostly lack the answer are the wrong ones', () => {
  const text = 'Question,Answer,Option 1,Option 2\nPet?,Cat,Dog,Hen\nTwo?,2,3,1\nFish?,Cod,Ox,Emu';
  expect(answersIn(text)).toEqual(['Cat,Dog,Hen', '2,3,1', 'Cod,Ox,Emu']);
});

test('beside Q, A is the answer', () => {
  expect(read('Q,A\nPet?,Cat')).toEqual([{ question: 'Pet?', answer: 'Cat' }]);
});

test.each([
  ['Two?,3,1,2,2', 'could be an option or its place'],
  ['Pet?,Dog,Cat,Hen,Cat\nFish?,Cod,Eel,Gar,Eal', 'Line 3: The answer is “Eal”, which is not one'],
  ['Pet?,Dog,Cat,Hen,"1,2"', 'only one can be right'],
  ['Pet?,Dog,Cat,Cat,B', '“Cat” is both the right answer and a wrong one'],
  ['Pet?,Dog,Cat,Both A and B,C', 'the answers are shuffled'],
])('%j is refused and not guessed at', (rows, why) => {
  expect(() => read(`Question,A,B,C,Answer\n${rows}`)).toThrow(why);
});

test.each([
  ['the beatles!', 'Beatles', true],
  ['ZOE', 'Zoë', true],
  ['1000', '1,000', true],
  ['seven', '7', true],
  ['everest', '(Mount) Everest', true],
  ['mount everest', '(Mount) Everest', true],
  ['UK', 'Britain / UK', true],
  ['Ireland', 'Iceland', false],
  ['35', '3.5', false],
  ['4', '-4', false],
  ['C', 'C#', false],
  ['AC', 'AC/DC', false],
  ['?', '!', false],
])('typing %j for %j counts: %s', (given, written, counts) => {
  expect(isSameAnswer(given, written, 'en', english)).toBe(counts);
});

test.each([
  ['1.000', '1000', 'de', true],
  ['1 000', '1.000', 'de', true],
  ['1\u202f000,5', '1000.5', 'fr', true],
  ['1.234,5', '1,234.5', 'en', true],
  ['3,5', '3.5', 'en', true],
  ['3.5', '3,5', 'es', true],
  ['3,142', '3.142', 'en', true],
  ['1.000', '1,000', 'en', true],
  ['1’000’000', '1.000.000', 'de', true],
  ['١٩٦٩', '1969', 'ar', true],
  ['۴۲', '42', 'en', true],
  ['٣٫٥', '3.5', 'ar', true],
  ['١٬٠٠٠', '1000', 'ar', true],
  ['１，０００', '1000', 'ja', true],
  ['35', '3,5', 'de', false],
  ['3142', '3,142', 'de', false],
  ['3142', '3.142', 'en', false],
  ['125', '0,125', 'en', false],
  ['1', '1.000', 'de', false],
])('the number %j for %j in %s counts: %s', (given, written, language, counts) => {
  expect(isSameAnswer(given, written, language, english)).toBe(counts);
});

test.each([
  ['Italie', 'L’Italie', ["l'"]],
  ['قمر', 'القَمَر', ['ال-']],
  ['ぱんだ', 'パンダ', []],
  ['21', 'vingt-et-un', []],
])('%j is %j, given the language’s articles and numbers', (given, written, articles) => {
  const numbers = Object.assign(Array(22).fill('x'), { 21: 'vingt et un' });
  expect(isSameAnswer(given, written, 'fr', { articles, and: 'et', numbers })).toBe(true);
});

test('a lone yes or true in another language is given its opposite', () => {
  const sheet = 'Question,Answer\nChat?,VRAI\nHund?,nein\n猫?,はい';
  expect(answersIn(sheet)).toEqual(['Vrai,Faux', 'Nein,Ja', 'はい,いいえ']);
});
