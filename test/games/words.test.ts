import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { cardText } from '../../examples/odd-socks/src/cards.ts';
import { indexOf, languagesIn, wordFolders } from '../../scripts/word-folders.js';
import { tidyText } from '../../src/engine/action.ts';
import { markGuess, phrasings, sharesWord, wordsOf } from '../../src/packs/guesses/index.ts';
import { MAX_ENTRY_LENGTH } from '../../src/packs/index.ts';
import { isRude } from '../../src/room/model/rude.ts';

/** Holds every language's words to what the rules and the screens rely on. See docs/word-languages.md. */

const LONGEST_IDEA = 24;
const LONGEST_NAME_TRIED = 'Maximiliane';
const LONGEST_CARD = 56;

const filesIn = (folder) =>
  languagesIn(folder).map((tag) => [tag, JSON.parse(readFileSync(join(folder, `${tag}.json`)))]);
const list = (least, entry = v.string()) => v.pipe(v.array(entry), v.minLength(least));
const blanked = v.pipe(v.string(), v.regex(/^[^…]*…[^…]*$/));
const faultsIn = (schema, words) =>
  v.safeParse(schema, words).issues?.map((issue) => `${v.getDotPath(issue)}: ${issue.message}`);

/** Japanese letters are twice as wide. */
const widthOf = (text) => text.replace(/[\u3000-\u9fff]/g, 'xx').length;

function expectFit(entries, wordLanguage, longest) {
  const night = { settings: { rudeFilter: true, wordLanguage }, allowed: [] };
  const untidy = entries.filter((entry) => entry === '' || tidyText(entry) !== entry);
  const long = entries.filter((entry) => widthOf(entry) > longest);
  const rude = entries.filter((entry) => isRude(night, entry));
  expect({ untidy, long, rude }).toEqual({ untidy: [], long: [], rude: [] });
}

function twinsIn(entries, areTwins = (a, b) => a.toLowerCase() === b.toLowerCase()) {
  return entries.flatMap((a, at) =>
    entries.slice(0, at).flatMap((b) => (areTwins(a, b) ? `${a} = ${b}` : [])),
  );
}

test.each(wordFolders())('the index of %s is as `npm run words` makes it', async (folder) => {
  for (const [path, text] of await indexOf(folder)) {
    expect(existsSync(path) && readFileSync(path, 'utf8')).toBe(text);
  }
});

test.each(['src/games/who-where', 'src/games/pen-pitch', 'examples/odd-socks/src'])(
  'every file of words in %s is named for a language',
  (game) => {
    const files = readdirSync(join(game, 'words')).filter((name) => name.endsWith('.json'));
    expect(files.sort()).toEqual(
      languagesIn(join(game, 'words'))
        .map((tag) => `${tag}.json`)
        .sort(),
    );
  },
);

describe.each(filesIn('src/games/who-where/words'))('Who? Where? in %s', (tag, words) => {
  test('has 150 Whos and 150 Wheres that fit', () => {
    expect(faultsIn(v.strictObject({ who: list(150), where: list(150) }), words)).toBeUndefined();
    expectFit([...words.who, ...words.where], tag, LONGEST_IDEA);
  });

  test('has no idea that would be a right guess at another', () => {
    for (const ideas of [words.who, words.where]) {
      // A plural keeps its first letter, so only those that share one need be tried.
      const initial = (idea) => phrasings(wordsOf(idea, tag), tag).at(-1)[0][0];
      const initials = new Map(ideas.map((idea) => [idea, initial(idea)]));
      const areTwins = (a, b) =>
        initials.get(a) === initials.get(b) && markGuess(a, b, tag) === 'match';
      expect(twinsIn(ideas, areTwins)).toEqual([]);
    }
  });
});

describe.each(filesIn('src/games/pen-pitch/words'))('Pen Pitch in %s', (tag, words) => {
  const kinds = ['needAPen', 'fantasy', 'occupations', 'places', 'plain'];

  test('has 200 different traits of five kinds, and the parts to make more', () => {
    const schema = v.strictObject({
      traits: v.strictObject(Object.fromEntries(kinds.map((kind) => [kind, list(25)]))),
      nouns: list(30),
      likenesses: list(2, blanked),
      syllables: list(2, list(6)),
      feelings: list(6, blanked),
    });
    expect(faultsIn(schema, words)).toBeUndefined();
    const traits = Object.values(words.traits).flat();
    expect(traits.length).toBeGreaterThanOrEqual(200);
    const lists = [traits, words.nouns, words.likenesses, words.feelings, ...words.syllables];
    expect(lists.flatMap((entries) => twinsIn(entries))).toEqual([]);
  });

  test('offers nothing that a player could not send', () => {
    const filled = (forms, fillings) =>
      forms.flatMap((form) => fillings.map((filling) => form.replace('…', filling)));
    const invented = words.syllables.reduce((starts, next) =>
      starts.flatMap((start) => next.map((syllable) => start + syllable)),
    );
    const made = [
      ...filled(words.likenesses, words.nouns),
      ...filled(words.feelings, [LONGEST_NAME_TRIED]),
    ];
    expectFit([...Object.values(words.traits).flat(), ...made, ...invented], tag, MAX_ENTRY_LENGTH);
  });
});

describe.each(filesIn('examples/odd-socks/src/words'))('Odd Socks in %s', (tag, words) => {
  test('has 70 different things and doings, and a way to join them', () => {
    const card = v.pipe(v.string(), v.includes('{thing}'), v.includes('{doing}'));
    const schema = v.strictObject({ card, things: list(70), doings: list(70) });
    expect(faultsIn(schema, words)).toBeUndefined();
    expect([...twinsIn(words.things), ...twinsIn(words.doings)]).toEqual([]);
  });

  test('has cards that fit', () => {
    const longest = (entries) => entries.reduce((a, b) => (widthOf(b) > widthOf(a) ? b : a));
    const cards = [
      ...words.things.map((thing) => ({ thing, doing: longest(words.doings) })),
      ...words.doings.map((doing) => ({ thing: longest(words.things), doing })),
    ];
    expectFit(
      cards.map((card) => cardText({ ...card, form: words.card })),
      tag,
      LONGEST_CARD,
    );
  });

  test('would refuse any half of a card as a clue to it', () => {
    const halves = [...words.things, ...words.doings];
    expect(halves.filter((half) => !sharesWord(half, half, tag))).toEqual([]);
  });
});
