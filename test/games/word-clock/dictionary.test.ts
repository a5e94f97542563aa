import { expect, test } from 'vitest';
import { about } from '../../../src/games/word-clock/about.ts';
import { alphabetOf } from '../../../src/games/word-clock/alphabets.ts';
import { commonWords, isListed, WORDS, wordsOf } from '../../../src/games/word-clock/dictionary.ts';
import { lettersOf, tilesOf } from '../../../src/games/word-clock/tiles.ts';

await Promise.all(about.wordLanguages.map(WORDS.fetch));

const ALPHABET = [...tilesOf('en').keys()].join('');

test.each(['A', 'I', 'O', 'QI', 'HELL', 'COLOR', 'COLOUR', 'AARDVARK', 'ZYZZYVAS', 'A BIG CAT'])(
  '%s is English',
  (text) => expect(isListed(text)).toBe(true),
);

test.each(['B', 'CS', 'XQZT', 'BIG XQZT', 'I AM A CAT', 'B MINOR'])('%s is not', (text) =>
  expect(isListed(text)).toBe(false),
);

test.each([
  ['es', 'y año años cantábamos tuviste dijeron luces niñas dámelo', 'b ñ xqzt anio madrid km the'],
  ['fr', 'à y été cœurs chevaux mangeâmes finissions sommes belles', 'b xqzt chevals km kg'],
  ['pt-BR', 'é pão pães corações maçãs fizemos cantávamos gatinho', 'b xqzt pãeses km the'],
])('the list in %s has inflected forms, and no stray letters or symbols', (language, good, bad) => {
  const listed = (words) =>
    words.split(' ').filter((word) => isListed(lettersOf(word, language), language));
  expect(listed(good)).toEqual(good.split(' '));
  expect(listed(bad)).toEqual([]);
});

test.each(about.wordLanguages)(
  'in %s, a bot has words, and any list accepts them all',
  (language) => {
    for (let length = 1; length <= 12; length++) {
      const offered = ['everyday', 'familiar'].flatMap((tier) =>
        wordsOf(tier, language).ofLength(length),
      );
      if (length <= 7) expect(offered).not.toEqual([]);
      const listed = offered.filter((word) => isListed(word, language));
      expect(listed).toHaveLength(alphabetOf(language).byVote ? 0 : offered.length);
    }
  },
);

test('hints keep off coarse and obscure words', () => {
  const offered = commonWords(ALPHABET.repeat(4), 4, new Set()).concat(
    wordsOf('familiar').ofLength(4),
  );
  expect(offered).toContain('TIME');
  for (const word of ['DAMN', 'CRAP', 'PIMP', 'QOPH']) expect(offered).not.toContain(word);
});

test('a hint needs a tile for each letter, and prefers a word that would score', () => {
  expect(commonWords('EGX', 3, new Set())).toEqual([]);
  expect(commonWords('EGG', 3, new Set(['EGG']))).toEqual(['EGG']);
  expect(commonWords('NO', 2, new Set(['NO']))).toEqual(['ON']);
});
