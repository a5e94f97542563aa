import { describe, expect, test } from 'vitest';
import { LISTS } from '../../../src/room/model/rude-words/lists.ts';
import { isRude } from '../../../src/room/model/rude.ts';

const LANGUAGES = Object.keys(LISTS);
const stops = (wordLanguage, text) =>
  isRude({ settings: { rudeFilter: true, wordLanguage }, allowed: [] }, text);
const listed = (text) => text.split(/\s*[,\n]\s*/);

/** Model-labelled. */
const RUDE = listed(`fucking hell, Hijo de PUTA, ¡coño!, espèce d’enculé, Scheißkerl, Arschloch
  caralho, チンコ, ﾁﾝｺ, おまえ死ね, يا شَرموطة, الشرموطه, cumpleaños de mierda, パチンコとちんこ`);
const ORDINARY =
  listed(`cono, computadora, disputa, cumpleaños, análisis, Concha, député, en retard, assiette
  pissenlit, cul-de-sac, Schinken, Fackel, Ärmelkanal, Barsch, Marschall, dicke Katze, Assunção, Fagundes
  pede, semente, assoviado, pique-nique, パチンコ, ファックス, グレープ, ユニセックス, キッチンコーナー, ちんちん電車, やくそく, 聞きちがい
  مكسور, زبدة, كسكس, خريطة, Ana, João, Zoë, さくら, محمد`);

describe.each(LANGUAGES)('with the words in %s', (language) => {
  test('what is rude in any language is stopped', () => {
    expect(RUDE.filter((text) => !stops(language, text))).toEqual([]);
  });

  test('the ordinary words and names of every language pass', () => {
    expect(ORDINARY.filter((text) => stops(language, text))).toEqual([]);
  });

  test('its list is of plain words, and each rude one is stopped', () => {
    const { rude, rudeHere, ordinary } = LISTS[language];
    const odd = [...rude, ...rudeHere, ...ordinary].filter(
      (one) => !/^\*?[\p{L} -]+\*?$/u.test(one),
    );
    const missed = [...rude, ...rudeHere].filter(
      (one) => !stops(language, one.replaceAll('*', '')),
    );
    expect({ odd, missed }).toEqual({ odd: [], missed: [] });
  });
});

test.each([
  ['café con leche', ['fr']],
  ['a bite to eat', ['fr']],
  ['dick und dünn', ['en']],
  ['gato negro', ['en']],
  ['Cu', ['pt-BR']],
  ['sh1t', ['en']],
])('"%s" is stopped only where it is rude', (text, where) => {
  expect(LANGUAGES.filter((language) => stops(language, text))).toEqual(where);
});

test('a night from before word languages has the English filter', () => {
  expect([stops(undefined, 'sh1t'), stops(undefined, 'con')]).toEqual([true, false]);
});
