import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { about } from '../../../examples/bright-sparks/src/about.ts';
import { TOPICS } from '../../../examples/bright-sparks/src/format.ts';
import game from '../../../examples/bright-sparks/src/rules.ts';
import { gistOf } from '../../../examples/bright-sparks/src/spelling.ts';
import { withWords } from '../../../src/engine/index.ts';
import { Trial } from '../../../src/testing/index.ts';

const FOLDER = 'examples/bright-sparks/src/words';
/** Two rounds and a last question. */
const LEAST_IN_A_TOPIC = 11;
const LONGEST = { question: 90, answer: 30 };

/** A kanji or a kana is as wide as two letters. */
const widthOf = (text) => text.replace(/[\u3000-\u9fff\uff00-\uffef]/g, '..').length;
const repeatsIn = (items) => items.filter((item, at) => items.indexOf(item) < at);

const languages = readdirSync(FOLDER).flatMap((name) => /^(.+)\.json$/.exec(name)?.[1] ?? []);

describe.each(languages)('the questions in %s', (language) => {
  const words = JSON.parse(readFileSync(`${FOLDER}/${language}.json`, 'utf8'));
  const lines = Object.values(words.questions).flat();
  const gist = (text) => gistOf(text, language, words);
  const failing = (isGood) => lines.filter((line) => !isGood(...line.split(' | ')));

  test('say how typed answers are read', () => {
    expect(Object.keys(words).sort()).toEqual(['and', 'articles', 'numbers', 'questions']);
    expect(words.numbers.map(gist)).toEqual(Array.from({ length: 21 }, (_, at) => String(at)));
    expect([words.and, ...words.articles].filter((word) => !/^\S+$/.test(word))).toEqual([]);
  });

  test('fill every topic', () => {
    expect(Object.keys(words.questions).sort()).toEqual([...TOPICS].sort());
    expect(TOPICS.filter((topic) => words.questions[topic].length < LEAST_IN_A_TOPIC)).toEqual([]);
  });

  test('each have four different answers', () => {
    const isTidy = (text) => text !== '' && text === text.trim() && !text.includes('|');
    expect(failing((...parts) => parts.length === 5 && parts.every(isTidy))).toEqual([]);
    expect(failing((_, ...answers) => repeatsIn(answers).length === 0)).toEqual([]);
  });

  test('fit a small phone', () => {
    expect(failing((question) => widthOf(question) <= LONGEST.question)).toEqual([]);
    expect(
      failing((_, ...answers) => answers.every((one) => widthOf(one) <= LONGEST.answer)),
    ).toEqual([]);
  });

  test('are all different', () => {
    expect(repeatsIn(lines.map((line) => gist(line.split(' | ')[0])))).toEqual([]);
  });

  test('are on offer, and are the ones that a match asks', async () => {
    expect(about.wordLanguages, 'run `npm run words`').toContain(language);
    const trial = new Trial(await withWords(game, language), {
      players: 2,
      wordLanguage: language,
    });
    const { topic, phase } = trial.expire('pick').table;
    expect(words.questions[topic].map((line) => line.split(' | ')[0])).toContain(phase.asked.text);
  });
});
