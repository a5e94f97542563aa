import { afterEach, describe, expect, test } from 'vitest';
import { entryLine } from '../../../components/games/eternal-quest/text/entries.ts';
import { bandOf } from '../../../components/games/eternal-quest/text/monsters.ts';
import {
  bossCalled,
  fromFile,
  heroCalled,
  keptTitle,
  partyCalled,
  placeCalled,
} from '../../../components/games/eternal-quest/text/names.ts';
import {
  bossName,
  HERO_NAMES,
  partyName,
  placeName,
} from '../../../src/games/eternal-quest/content/names.ts';
import { spareOf } from '../../../src/games/eternal-quest/parties/party-file.ts';
import { readWorld, worldKeepsake } from '../../../src/games/eternal-quest/world/world-file.ts';
import { setLanguage } from '../../../src/language/catalogue.ts';
import { STRETCHED } from '../../../src/language/tags.ts';
import LONG from './fixtures/v1-long.world.json' with { type: 'json' };
import PARTY from './fixtures/v1.party.json' with { type: 'json' };
import WORLD from './fixtures/v1.world.json' with { type: 'json' };

/** The pseudo-language accents every vowel, so a plain one was not translated. */
const ENGLISH = /[aeiou]/i;

function everyName(make): string[] {
  const names = Array.from({ length: 14 * 14 }, (_, nth) => {
    const picks = [nth % 14, Math.floor(nth / 14)];
    return make((items) => items[picks.shift() % items.length]);
  });
  return [...new Set(names)];
}

afterEach(() => setLanguage('en'));

describe('a name that chance gave', () => {
  test.each([
    ['settlement', placeName, placeCalled, 168, 'Amberford'],
    ['party', partyName, partyCalled, 100, 'The Muddy Boots'],
    ['villain', bossName, bossCalled, 80, 'Morgath'],
  ])(
    'to a %s is stored in English, and made afresh in another language',
    async (_, make, called, count, first) => {
      const stored = everyName(make);
      expect([stored.length, stored[0]]).toEqual([count, first]);
      expect(stored.map(called)).toEqual(stored);
      await setLanguage(STRETCHED);
      expect(stored.map(called).filter((name) => ENGLISH.test(name))).toEqual([]);
      expect(new Set(stored.map(called)).size).toBe(count);
    },
  );

  test('to a hero is written in each language’s own script', async () => {
    const stored = Object.values(HERO_NAMES).flat();
    expect(stored.map(heroCalled)).toEqual(stored);
    await setLanguage(STRETCHED);
    expect(stored.map(heroCalled).filter((name) => ENGLISH.test(name))).toEqual([]);
  });

  test('is known inside the title of a world, a spare and a copy', async () => {
    const places = { '0,0': { name: 'Amberford' } };
    const world = `${fromFile(worldKeepsake({ ...WORLD, places }).title)} (2)`;
    const spare = spareOf({ ...PARTY, name: 'The Lost Owls' }, 'p-spare1').name;
    expect([keptTitle(world), keptTitle(spare)]).toEqual([world, spare]);
    await setLanguage(STRETCHED);
    expect(keptTitle(world) + keptTitle(spare)).not.toMatch(ENGLISH);
  });
});

test('a name that a player gave is left alone', async () => {
  await setLanguage(STRETCHED);
  for (const name of ['Wolf', 'Amber', '{start}ford', '<b>Ham</b> (old)']) {
    for (const called of [placeCalled, partyCalled, bossCalled, heroCalled]) {
      expect(called(name)).toBe(name);
    }
  }
});

test.each([WORLD, LONG])(
  'a version 1 chronicle has no English in another language, but for names and stories',
  async (file) => {
    const { chronicle, places } = readWorld(file);
    expect(chronicle).toEqual(file.chronicle);
    const own = [
      ...Object.values(places).flatMap(({ name, named }) => (named ? name : [])),
      ...chronicle.flatMap(({ text, by, parties = [] }) => [text, by, ...parties]),
      ' and ', // Lists are the browser's.
    ].filter(Boolean);
    await setLanguage(STRETCHED);
    const lines = chronicle.map((entry) =>
      own.reduce((line, words) => line.replace(words, ''), entryLine(entry, places)),
    );
    expect(lines.filter((line) => ENGLISH.test(line))).toEqual([]);
  },
);

test('a band has each kind’s own article and plural', () => {
  expect(bandOf(['wolf', 'ogre', 'wolf', 'dragon'])).toBe('2 Wolves, an Ogre and the Dragon');
});
