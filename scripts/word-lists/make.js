// Makes Word Clock's word lists: `node scripts/word-lists/make.js [LANGUAGE…]`.
import { readFileSync, writeFileSync } from 'node:fs';
import { runnerImport } from 'vite';
import { english } from './english.js';
import { packed } from './graph.js';
import { eachForm, noticeOf, SOURCES } from './hunspell.js';

const game = new URL('../../src/games/word-clock/', import.meta.url);
const load = async (file) => (await runnerImport(new URL(file, game).pathname)).module;
const { HOURS, lettersOf } = await load('tiles.ts');
const { about } = await load('about.ts');

/** The words in `common/` are model-written, and are all that a bot proposes in their language. */
function commonIn(language) {
  return readFileSync(new URL(`common/${language}.txt`, import.meta.url), 'utf8')
    .trim()
    .split(/\s+/);
}

async function listsFor(language) {
  if (language === 'en') return english();
  const everyday = commonIn(language);
  const source = SOURCES[language];
  if (!source) return { all: [], everyday, familiar: [] };

  const guesses = new Set(
    Object.entries(source.endings).flatMap(([ending, others]) =>
      everyday
        .filter((word) => word.endsWith(ending) && word.length > 3)
        .flatMap((word) =>
          others.split(' ').map((other) => word.slice(0, word.length - ending.length) + other),
        ),
    ),
  );
  for (const word of everyday) guesses.delete(word);
  const [all, familiar] = [[...everyday, ...source.short.split(' ')], []];
  await eachForm(source, (word) => {
    if (word.length > 2 && word.length <= HOURS) all.push(word);
    if (guesses.has(word)) familiar.push(word);
  });
  return { licence: noticeOf(source), all, everyday, familiar };
}

const wanted = process.argv.slice(2);
for (const language of wanted.length > 0 ? wanted : about.wordLanguages) {
  const { licence, ...tiers } = await listsFor(language);
  const list = { licence };
  for (const [tier, words] of Object.entries(tiers)) {
    const tiles = new Set(
      words.map((word) => lettersOf(word, language)).filter(({ length }) => length <= HOURS),
    );
    console.log(language, tier, tiles.size);
    list[tier] = packed(tiles);
  }
  writeFileSync(new URL(`words/${language}.json`, game), `${JSON.stringify(list, null, 2)}\n`);
  if (licence) writeFileSync(new URL(`words/licences/${language}.txt`, game), `${licence}\n`);
}
