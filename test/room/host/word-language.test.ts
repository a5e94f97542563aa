import { expect, test } from 'vitest';
import { highestWins, rulebook, withWords, wordStock } from '../../../src/engine/index.ts';
import { openReplay } from '../../../src/room/replay/replay.ts';
import { checkGame, inEveryWordLanguage } from '../../../src/testing/check.ts';
import { openRig } from '../rig.ts';
import { Party } from '../spare/party.ts';

const { action, game } = rulebook();
const GREETINGS = { en: 'hello', de: 'hallo', 'pt-BR': 'olá' };

/** A game as a device that has fetched none of its words has it. */
function fresh(wordLanguages = Object.keys(GREETINGS), greetings = GREETINGS) {
  const fetched = [];
  const file = (tag) => async () => (fetched.push(tag), { default: greetings[tag] });
  const stock = wordStock(Object.fromEntries(wordLanguages.map((tag) => [tag, file(tag)])));
  const about = { id: 'greet', title: 'Greet', minPlayers: 2, maxPlayers: 3, wordLanguages };
  const rules = game({
    ...about,
    fetchWords: stock.fetch,
    setup: () => ({ said: [] }),
    actions: {
      say: action({}, ({ said }, _, table) => {
        if (said.push(stock.in(table.wordLanguage).trim()) === 2) table.finish();
      }),
    },
    waitingOn: (_, { seats }) => seats,
    tableView: ({ said }) => said,
    handView: () => null,
    legal: ({ awaited }) => (awaited ? [{ type: 'say' }] : []),
    scorable: ({ said }) => said.length > 0,
    result: ({ said }, circle) => highestWins(circle.each(() => said.length)),
  });
  return { fetched, rules, listings: [{ about, load: (language) => withWords(rules, language) }] };
}

const choose = (wordLanguage) => ({ type: 'settings', settings: { wordLanguage } });

test.each([
  ['de', 'de'],
  ['pt', 'pt-BR'],
  ['ja', 'en'],
  [undefined, 'en'],
])('a room that is opened in %s plays in %s, and fetches no other', async (opened, played) => {
  const { listings, fetched } = fresh();
  const rig = await openRig({ listings, wordLanguage: opened });
  const [ann] = await rig.join('Ann', 'Bo');
  await rig.start('greet');
  await ann.do({ type: 'say' });
  expect([ann.hand.view, fetched]).toEqual([[GREETINGS[played]], [played]]);
});

test('only the captain chooses, and only a language’s tag', async () => {
  const rig = await openRig(fresh());
  const [ann, bo] = await rig.join('Ann', 'Bo');
  expect(await bo.ask(choose('de'))).toBe('captain-only');
  expect(await ann.ask(choose('__proto__'))).toBe('malformed-command');
  expect(await ann.ask(choose('de'))).toBeNull();
  expect(bo.view.settings.wordLanguage).toBe('de');
});

test('a match keeps its language through a change of mind, a reload and a replay', async () => {
  const { listings } = fresh();
  const rig = await openRig({ listings, wordLanguage: 'de' });
  const [ann] = await rig.join('Ann', 'Bo');
  await rig.start('greet');
  await ann.do({ type: 'say' });
  await ann.ask(choose('pt-BR'));
  const reloaded = fresh();
  listings[0] = reloaded.listings[0];
  await rig.reload();
  await rig.wait(10_000);
  await ann.do({ type: 'say' });
  expect([rig.room.snapshot.state.said, reloaded.fetched]).toEqual([['hallo', 'hallo'], ['de']]);
  expect(ann.view.settings.wordLanguage).toBe('pt-BR');

  const replay = await rig.room.exportReplay(1);
  expect((await openReplay(replay, fresh().listings)).unverifiable).toBeNull();
  expect((await openReplay(replay, fresh(['en']).listings)).unverifiable).toBe('newer-rules');
});

test('a phone that takes the table over fetches the match’s words', async () => {
  const party = await Party.of(['Ann', 'Bo'], fresh());
  const [ann, bo] = party.phones;
  await party.settled(party.room.command(choose('de')));
  await party.start('greet');
  await ann.do({ type: 'say' });
  const { listings, fetched } = fresh();
  party.listings = listings;
  await party.takeOver(ann, bo);
  await bo.do({ type: 'say' });
  expect([party.room.snapshot.state.said, fetched]).toEqual([['hallo', 'hallo'], ['de']]);
});

test('the checks find a fault that only one language has', async () => {
  const { rules } = fresh(undefined, { ...GREETINGS, de: 7 });
  const { fault } = checkGame(rules, await inEveryWordLanguage(rules));
  expect(fault.match.wordLanguage).toBe('de');
});
