import { describe, expect, it } from 'vitest';
import { aboutOf, CardSchema, plainAbout } from '../../src/added/card.ts';
import { readGameFile } from '../../src/added/file.ts';
import { checked } from '../../src/added/shapes.ts';
import { range } from '../../src/engine/figures.ts';
import { presetOptions } from '../../src/engine/shelf/presets.ts';
import { listings } from '../../src/games/index.ts';
import { decodeText } from '../../src/platform/decode-text.ts';
import { writeFile } from '../../src/room/storage/stored-file.ts';
import { altered, fixture } from './fixture.ts';

const builtIn = listings.map(({ about }) => about);
const read = (text: string) => readGameFile(text, builtIn);

describe('a game file', () => {
  it('of the first format opens, with its rules apart from what phones get', () => {
    const { card, screens, table } = read(fixture());
    expect(card).toMatchObject({ about: { id: 'nosy', title: 'Nosy' }, edition: '1.0.0' });
    expect(Object.values(screens.assets)).toEqual([expect.stringMatching(/^data:image\/svg/)]);
    expect(JSON.stringify(table)).toContain('ONLY-THE-TABLE-KNOWS');
    expect(JSON.stringify([card, screens])).not.toContain('ONLY-THE-TABLE-KNOWS');
  });

  it.each([
    ['with a byte-order mark and CRLF', (text) => Buffer.from(`\ufeff${text.trim()}\r\n`)],
    ['as UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['indented', (text) => Buffer.from(JSON.stringify(JSON.parse(text), null, 2))],
  ])('is the same when an editor has saved it %s', async (_, saved) => {
    expect(read(await decodeText(saved(fixture())))).toEqual(read(fixture()));
  });

  it('is the same when an editor has saved it as ANSI', async () => {
    const text = altered(({ card }) => (card.maker = '美咲 🎲 Zoë'));
    expect(read(await decodeText(Buffer.from(text, 'latin1'))).card.maker).toBe('美咲 🎲 Zoë');
  });

  it.each([
    ['is empty', () => '', 'This file is empty.'],
    ['is something else', () => '<!doctype html>', 'This is not a Parlour game.'],
    [
      'is a night',
      () => writeFile({ format: 'parlour-night', version: 1 }, {}),
      'This is not a Parlour game. It is a night.',
    ],
    ['is cut short', () => fixture().slice(0, -900), 'This game is cut short or damaged.'],
    ['has been edited', () => fixture().replace('every door', 'any door'), 'it has changed since'],
    ['is over 20 MB', () => fixture() + ' '.repeat(20e6), 'over the limit of 20 MB'],
    [
      'is for a newer kit',
      () => fixture().replace('"version":1', '"version":2'),
      'a newer Parlour',
    ],
    [
      'has a built-in game’s id',
      () => altered(({ card }) => (card.about.id = 'jackpot')),
      'belongs to the built-in Jackpot',
    ],
    [
      'asks for another game’s keepsakes',
      () => altered(({ card }) => card.about.belongings.push('eternal-quest-parties')),
      'Its shelf “eternal-quest-parties” must begin with “nosy/”',
    ],
    [
      'has a colour that would be fetched',
      () => altered(({ card }) => (card.cover.palette.surface = 'url(x)')),
      'damaged at card.cover.palette.surface',
    ],
    [
      'has a picture that would be fetched',
      () => altered(({ screens }) => (screens.assets = { a: 'a.png' })),
      'damaged at screens.assets.a',
    ],
  ])('that %s is refused, with the cause', (_, text, cause) => {
    expect(() => read(text())).toThrow(cause);
  });
});

it.each(builtIn)('a card of $title would give the lobby the game’s own answers', (about) => {
  const card = checked(CardSchema, {
    about: plainAbout(about),
    maker: '',
    edition: '',
    cover: null,
  });
  const answers = (one) =>
    range(one.minPlayers, one.maxPlayers).map((players) => {
      const party = presetOptions(one, 'party', players);
      return [party, typeof one.minutes === 'function' ? one.minutes(players, party) : one.minutes];
    });
  expect(answers(aboutOf(card))).toEqual(answers(about));
  const byPack = ({ options = {} }) =>
    Object.values(options).map(({ minutes }) => [1, 40, 41].map((rows) => minutes?.(rows)));
  expect(byPack(aboutOf(card))).toEqual(byPack(about));
});
