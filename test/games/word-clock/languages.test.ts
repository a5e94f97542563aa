import { expect, test } from 'vitest';
import lesson from '../../../components/games/word-clock/lesson.ts';
import { samplesOf } from '../../../components/games/word-clock/samples.ts';
import { playExample } from '../../../src/engine/example.ts';
import { about } from '../../../src/games/word-clock/about.ts';
import { WORDS } from '../../../src/games/word-clock/dictionary.ts';
import wordClock from '../../../src/games/word-clock/rules.ts';
import { faultInName, lettersOf, tilesOf, valueOf } from '../../../src/games/word-clock/tiles.ts';
import { simulate, Trial } from '../../../src/testing/index.ts';

await Promise.all(about.wordLanguages.map(WORDS.fetch));

function begin(wordLanguage, names, options = {}) {
  const trial = new Trial(wordClock, { players: names.length, wordLanguage, options });
  trial.waitingOn.forEach((seat, at) => {
    trial.act(seat, { type: 'sign', name: names[at] });
    trial.act(seat, { type: 'give', letters: lettersOf(names[at], wordLanguage) });
  });
  return trial;
}

test.each([
  ['en', 'Iñaki Müller', 'INAKIMULLER', 17],
  ['es', 'Iñaki Núñez', 'IÑAKINUÑEZ', 40],
  ['es', 'In\u0303aki', 'IÑAKI', 19],
  ['fr', 'François Lebœuf', 'FRANCOISLEBOEUF', 25],
  ['de', 'Jörg Weiß', 'JOERGWEISS', 19],
  ['pt-BR', 'Conceição', 'CONCEICAO', 14],
  ['ja', 'Satō Ｙｕｋｉ', 'SATOYUKI', 10],
  ['ar', 'أَحـمد فاطمة', 'احمدفاطمه', 15],
])('in %s, %s is the tiles %s, worth %i', (language, name, tiles, value) => {
  expect(faultInName(name, language)).toBeNull();
  expect([lettersOf(name, language), valueOf(tiles, language)]).toEqual([tiles, value]);
});

test('a name in another script is to be spelled in the tiles’ own', () => {
  expect(faultInName('Maria', 'ar')).toBe('spell-it-in-arabic');
  expect(faultInName('さくら', 'ja')).toBe('spell-it');
});

test.each(about.wordLanguages)(
  '%s has a tile for each letter, and a sample for each hour',
  (language) => {
    expect(tilesOf(language).size).toBe({ es: 27, ar: 29 }[language] ?? 26);
    samplesOf(language)
      .hours.split(' ')
      .forEach((word, at) => {
        expect([word, word.length]).toEqual([lettersOf(word, language), at + 1]);
      });
  },
);

test('a match goes by its own language’s list and values, and has its own record', () => {
  const trial = begin('es', ['Yolanda Muñoz'], { hints: true });
  for (const text of ['Y', 'MZ', 'UN', 'AÑO']) trial.act('A', { type: 'propose', text });
  expect(trial.hand('A').unlisted).toBe('MZ');
  expect(trial.table.board.words.map(({ points }) => points)).toEqual([4, 2, 10]);
  expect(trial.act('A', { type: 'hint' }).table.hint.exists).toBe(true);
  expect(trial.end().result.feats.map(({ feat }) => feat)).toEqual(['hours-filled-es']);
});

test('with no dictionary, a word goes straight to a vote, and scores even for two', () => {
  const trial = begin('de', ['Jonas', 'Marta'], { hints: true });
  trial.act('A', { type: 'propose', text: 'O' }).wait(30_000);
  expect(trial.table).toMatchObject({ hints: false, board: { words: [] } });
  trial.act('B', { type: 'vote', id: 1, agree: true });
  expect(trial.table.board.words).toMatchObject([{ text: 'O', points: 2 }]);
  trial.act('A', { type: 'propose', text: 'JN' }).act('B', { type: 'vote', id: 2, agree: false });
  expect(trial.table).toMatchObject({ proposals: [], board: { words: { length: 1 } } });
});

test.each(about.wordLanguages.slice(1))('bots fill some hours in %s', (wordLanguage) => {
  const options = { smallParty: true };
  const { stats } = simulate(wordClock, {
    players: 4,
    options,
    wordLanguage,
    games: 2,
    seed: 'bots',
    bots: ['good'],
  });
  expect(stats.hoursPerBoard).toBeGreaterThan(5);
});

test.each(about.wordLanguages)('the lesson’s three words score in %s', (language) => {
  const { words } = playExample(wordClock, lesson.example, language).at(-1).shots.at(-1).view.board;
  expect(words.map(({ text, points }) => points > 0 && text)).toEqual(samplesOf(language).lesson);
});
