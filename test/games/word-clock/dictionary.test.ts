import { expect, test } from 'vitest';
import { commonWords, isEnglish } from '../../../src/games/word-clock/dictionary.ts';
import { ALPHABET } from '../../../src/games/word-clock/tiles.ts';
import { isWord, wordsOfLength } from '../../../src/games/word-clock/words/word-list.ts';

test.each(['A', 'I', 'O', 'QI', 'HELL', 'COLOR', 'COLOUR', 'AARDVARK', 'ZYZZYVAS', 'A BIG CAT'])(
  '%s is English',
  (text) => expect(isEnglish(text)).toBe(true),
);

test.each(['B', 'CS', 'XQZT', 'BIG XQZT', 'I AM A CAT', 'B MINOR'])('%s is not', (text) =>
  expect(isEnglish(text)).toBe(false),
);

test('every word that a hint or a bot can give is one that the rules accept', () => {
  for (let length = 1; length <= 12; length++) {
    const offered = [...wordsOfLength('everyday', length), ...wordsOfLength('familiar', length)];
    expect(offered.filter((word) => !isWord(word))).toEqual([]);
  }
});

test('hints keep off coarse and obscure words', () => {
  const offered = commonWords(ALPHABET.repeat(4), 4, new Set()).concat(
    wordsOfLength('familiar', 4),
  );
  expect(offered).toContain('TIME');
  for (const word of ['DAMN', 'CRAP', 'PIMP', 'QOPH']) expect(offered).not.toContain(word);
});

test('a hint needs a tile for each letter, and prefers a word that would score', () => {
  expect(commonWords('EGX', 3, new Set())).toEqual([]);
  expect(commonWords('EGG', 3, new Set(['EGG']))).toEqual(['EGG']);
  expect(commonWords('NO', 2, new Set(['NO']))).toEqual(['ON']);
});
