import { describe, expect, test } from 'vitest';
import { closedUp, formatterOf } from '../../src/language/format.ts';
import { named, sentence, worded } from '../../src/language/sentence.ts';
import { stretch } from '../../src/language/stretch.ts';
import { bestOf, canonicalTag, directionOf, ownNameOf } from '../../src/language/tags.ts';
import { inEnglish, sentenceOf, WordedError } from '../../src/language/worded-error.ts';

const [english, german, arabic] = ['en', 'de', 'ar'].map(formatterOf);

test('joined sentences keep their space, except in Japanese', () => {
  expect(closedUp('勝ち！ 次へ。 Ann Lee')).toBe('勝ち！次へ。Ann Lee');
  expect(closedUp('You win! Go on.')).toBe('You win! Go on.');
});
const fenced = (name) => `\u2068${name}\u2069`;

describe('a message', () => {
  test('writes its numbers and lists as its language does', () => {
    const values = { names: ['Ann', 'Bo', 'Cy'], points: -1234.5 };
    expect(english.text('{names}: {points}', values)).toBe('Ann, Bo and Cy: −1,234.5');
    expect(german.text('{names}: {points}', values)).toBe('Ann, Bo und Cy: −1.234,5');
    expect(english.text('{points}', { points: -0 })).toBe('0');
  });

  test('takes each of Arabic’s six plural forms, with the digits that the TV has', () => {
    const forms = ['zero', 'one', 'two', 'few', 'many', 'other'];
    const message = `{count, plural, ${forms.map((form) => `${form} {# ${form}}`).join(' ')}}`;
    expect([0, 1, 2, 3, 11, 100, 103].map((count) => arabic.text(message, { count }))).toEqual([
      '0 zero',
      '1 one',
      '2 two',
      '3 few',
      '11 many',
      '100 other',
      '103 few',
    ]);
  });

  test('fences off a name that reads the other way, and no other', () => {
    expect(english.text('{a}, {b}', { a: 'ليلى', b: 'Zoë' })).toBe(`${fenced('ليلى')}, Zoë`);
    expect(arabic.text('{a}، {b}', { a: 'ليلى', b: '美咲' })).toBe(`ليلى، ${fenced('美咲')}`);
    expect(english.list(['דן', 'Bo'])).toBe(`${fenced('דן')} and Bo`);
  });

  test('selects by a value as it was given, and not as it is shown', () => {
    expect(arabic.text('{side, select, left {يسار} other {؟}}', { side: 'left' })).toBe('يسار');
    expect(german.text('{n, plural, =1000 {genau {n}} other {#}}', { n: 1000 })).toBe(
      'genau 1.000',
    );
  });

  test('leaves what a player typed as text', () => {
    const name = "{count} <b>'#'</b>";
    expect(english.text('{count, plural, other {{name} has #}}', { name, count: 2 })).toBe(
      `${name} has 2`,
    );
  });

  test('keeps a template apart from its text', () => {
    const [picture, b] = [{ picture: true }, (inside) => ({ bold: inside })];
    expect(english.parts('<b>Roll</b> {picture}', { picture, b })).toEqual([
      { bold: ['Roll'] },
      ' ',
      picture,
    ]);
  });

  test('is 40% longer in the pseudo-language, whose only plain vowels are its values’', () => {
    expect(stretch('Roll again')).toHaveLength(14);
    const text = formatterOf('en-XA').text('{names} roll again', { names: ['Bo', 'Di'] });
    expect(text.match(/[aeiou]/g)).toEqual(['o', 'i']);
  });
});

describe('a language', () => {
  test.each([
    [['pt-PT'], 'pt-BR'],
    [['PT_br'], 'pt-BR'],
    [['de-CH', 'en'], 'de'],
    [['nl', 'es-419', 'es'], 'es'],
    [['es-MX'], 'es-MX'],
    [['nl', ''], undefined],
  ])('for a browser that asks for %j is %s', (wanted, best) => {
    expect(bestOf(['en', 'de', 'es', 'es-MX', 'pt-BR'], wanted)).toBe(best);
  });

  test.each([
    ['DE', 'de'],
    [' pt_br ', 'pt-BR'],
    ['zh-hant-tw', 'zh-Hant-TW'],
    ['iw', 'he'],
    ['german', undefined],
    ['xx', undefined],
    ['de-u-nu-arab', undefined],
    ['../de', undefined],
  ])('that is given as %j has the tag %s', (given, tag) => expect(canonicalTag(given)).toBe(tag));

  test('has a direction, and a name of its own', () => {
    expect(['ar', 'he-IL', 'en-XB', 'arn', 'en'].map(directionOf)).toEqual([
      'rtl',
      'rtl',
      'rtl',
      'ltr',
      'ltr',
    ]);
    expect(['es', 'ja'].map(ownNameOf)).toEqual(['Español', '日本語']);
  });
});

describe('a sentence', () => {
  const remark = sentence('It should say {names}.', {
    names: { either: [named('Who'), named('Where')] },
  });
  const said = sentence('Line {line}: {remark}', { line: '3', remark });

  test('is plain data, which another screen words with all that is inside it', () => {
    const own = {
      'Line {line}: {remark}': 'Zeile {line}: {remark}',
      'It should say {names}.': 'Es muss {names} heißen.',
      Who: 'Wer',
      Where: 'Wo',
    };
    expect(worded(JSON.parse(JSON.stringify(said)), (text) => [own[text], german])).toBe(
      'Zeile 3: Es muss Wer oder Wo heißen.',
    );
  });

  test('is an error’s message, in English', () => {
    const error = new WordedError(said, { cause: 1 });
    expect(error).toMatchObject({ message: 'Line 3: It should say Who or Where.', cause: 1 });
    expect(sentenceOf(error)).toBe(said);
  });

  test('is made for an error that has none, and reads no blank in its cause or in a name', () => {
    expect(inEnglish(sentenceOf(new TypeError('{x} <y')))).toBe('Something went wrong: {x} <y');
    expect(inEnglish(sentence('{title}!', { title: named('Fill the {blank') }))).toBe(
      'Fill the {blank!',
    );
  });
});
