import { expect, test } from 'vitest';
import { inEnglish } from '../../../src/language/worded-error.ts';
import { openReplay } from '../../../src/room/replay/replay.ts';
import { askTheWay } from '../../../src/room/spare/handover/the-way.ts';
import { MemoryStore } from '../../../src/room/storage/memory-store.ts';
import { asFiles, Party } from './party.ts';

const FIVE = ['Ann', 'Bo', 'Cy', 'Di', 'Ed'];
const online = ({ view }) =>
  view.people.filter(({ presence }) => presence === 'online').map(({ name }) => name);

test('a phone takes over in mid-match, with the same seats, hands, timers, history and scores', async () => {
  const party = await Party.of(['Ann', 'Bo', 'Cy'], { game: 'race' });
  const [ann, bo, cy] = party.phones;
  await ann.do({ type: 'add', points: 10 });
  await party.start('race');
  await ann.do({ type: 'wind' });
  await party.wait(12_000);
  await ann.do({ type: 'add', points: 3 });
  await cy.do({ type: 'roll' });
  await bo.do({ type: 'note', text: 'zebra' });
  const old = party.room;
  const [snapshot, { scores }, history] = [old.snapshot, old.view, await bo.client.history()];

  const asker = await party.takeOver(ann, bo);
  const { room } = party;
  expect(asker.carried.hosting).toBe('host');
  expect(room.code).not.toBe(old.code);
  expect(online(room)).toEqual(['Ann', 'Bo', 'Cy']);
  expect(room.snapshot.state).toEqual(snapshot.state);
  expect(room.view.scores).toEqual(scores);
  expect(bo.client.hand.hand.note).toBe('zebra');
  expect(await party.settled(bo.client.history())).toEqual(history);
  expect(room.timer('bell').remaining).toBeLessThanOrEqual(18_000);
  expect(room.timer('bell').remaining).toBeGreaterThanOrEqual(12_000);

  await bo.do({ type: 'add', points: 10 });
  const replays = await Promise.all(
    [1, 2].map(async (match) => openReplay(await room.exportReplay(match), party.listings)),
  );
  expect(replays.map(({ unverifiable }) => unverifiable)).toEqual([null, null]);
  expect(replays.map(({ replay }) => replay.tableChanges)).toEqual([undefined, [3]]);
});

test('a tap that the old table never answered is done once at the new', async () => {
  const party = await Party.of(['Ann', 'Bo'], { game: 'race' });
  const [ann, bo] = party.phones;
  party.room.close();
  const answer = ann.client.act({ type: 'add', points: 4 });
  await party.takeOver(bo, ann);
  expect(await answer).toBeNull();
  expect(party.room.snapshot.state.scores).toEqual({ s1: 4, s2: 0 });
});

test('a secret move is kept even from a phone that was not quick enough to agree', async () => {
  const party = await Party.of(['Ann', 'Bo', 'Cy'], { game: 'race' });
  const [ann, bo, cy] = party.phones;
  await cy.do({ type: 'note', text: 'zebra' });
  await party.takeOver(ann, bo);
  expect(cy.client.hand.hand.note).toBe('zebra');
});

test('an absent phone loses only its own last secret moves, and finds the new table by itself', async () => {
  const party = await Party.of(['Ann', 'Bo', 'Cy'], { game: 'race' });
  const [ann, bo, cy] = party.phones;
  await cy.do({ type: 'note', text: 'before' });
  await ann.do({ type: 'add', points: 1 });
  await cy.do({ type: 'note', text: 'after' });
  await bo.do({ type: 'note', text: 'later still' });
  party.room.close();
  await party.sendAway(cy);
  await party.takeOver(ann, bo);
  cy.away = false;
  party.load(cy);
  await party.wait(5000);
  expect([bo, cy].map(({ client }) => client.hand.hand.note)).toEqual(['later still', 'before']);
});

test('a phone that was away when the key changed still counts, and its old copy is topped up', async () => {
  const party = await Party.of(['Ann', 'Bo']);
  const [ann, bo] = party.phones;
  await party.sendAway(bo);
  const cy = await party.join('Cy');
  await party.start('race');
  await ann.do({ type: 'add', points: 2 });
  party.room.close();
  await party.sendAway(cy);
  bo.away = false;
  const asker = await party.takeOver(bo, ann);
  expect(asker.refused).toEqual([]);
  expect(party.room.snapshot.state.scores.s1).toBe(2);
});

test('a screen with no seat takes over after a reload of the table, and then is lost in its turn', async () => {
  const party = await Party.of(['Ann', 'Bo', 'Cy'], { game: 'race' });
  const [ann, bo, cy] = party.phones;
  await ann.do({ type: 'add', points: 1 });
  party.room.close();
  party.room = await party.open(party.room.store, party.room.id);
  await party.wait(3000);
  await party.lose();
  const asker = await party.ask();
  expect(bo.lookout.ask).toMatchObject({ name: null, mark: asker.mark, need: 2 });
  await party.agree(bo, cy);
  expect((await party.carryOn(asker)).view.hosting).toBe('table');
  await bo.do({ type: 'add', points: 2 });

  await party.takeOver(cy, ann);
  await cy.do({ type: 'add', points: 10 });
  const { replay, unverifiable } = await openReplay(
    await party.room.exportReplay(1),
    party.listings,
  );
  expect([unverifiable, replay.tableChanges]).toEqual([null, [1, 2]]);
});

test('a lone player needs nobody', async () => {
  const party = await Party.of(['Ann'], { game: 'drop-in' });
  await party.phones[0].do({ type: 'add', points: 2 });
  await party.takeOver(...party.phones);
  expect(party.room.snapshot.state.scores).toEqual({ s1: 2 });
});

test('the world in play and tonight’s belongings come across, and nobody else’s things', async () => {
  const store = new MemoryStore();
  const earlier = await Party.of(['Zed'], { store, game: 'saga' });
  await earlier.phones[0].do({ type: 'lead', key: 'zeds' });
  await earlier.room.keep({ shelf: 'packs', key: 'private', title: 'Private', value: ['x'] });
  earlier.room.close();

  const party = await Party.of(['Ann', 'Bo'], { store, game: 'saga' });
  const [ann, bo] = party.phones;
  await ann.do({ type: 'lead', key: 'anns' });
  await ann.do({ type: 'travel', days: 3 });
  const asker = await party.takeOver(bo, ann);
  await ann.do({ type: 'travel', days: 1 });

  const kept = await asker.store.keepsakes();
  expect(kept.map(({ title }) => title).sort()).toEqual(['Day 4', 'anns']);
  expect((await asker.store.people()).map(({ name }) => name).sort()).toEqual(['Ann', 'Bo']);
  expect(await asker.store.nights()).toHaveLength(1);

  // The old host takes the night back, and with it the later world, in place of the earlier.
  const back = await party.ask(undefined, store);
  const offer = await party.settled(party.room.succession.visit(party.town.dial(party.room.code)));
  await party.settled(offer.accept());
  await party.carryOn(back);
  const worlds = (await store.keepsakes()).filter(({ shelf }) => shelf === 'worlds');
  expect(worlds.map(({ title }) => title)).toContain('Day 4');
  expect(worlds.map(({ title }) => title)).not.toContain('Day 3');
});

test('a table is moved on purpose, and the phones follow with no tap', async () => {
  const listings = asFiles('its rules');
  const party = await Party.of(['Ann', 'Bo', 'Cy'], { game: 'race', listings });
  const [ann, bo] = party.phones;
  await ann.do({ type: 'wind' });
  await bo.do({ type: 'note', text: 'zebra' });
  const old = party.room;
  const asker = await party.ask();
  expect(party.phones.map(({ lookout }) => lookout.ask)).toEqual([null, null, null]);

  const offer = await party.settled(old.succession.visit(party.town.dial(old.code)));
  expect(offer.ask.mark).toBe(asker.mark);
  await party.settled(offer.accept());
  expect(old.succession.movedTo).toBe(asker.identity.code);
  expect(asker.carried.attached).toEqual({ race: 'its rules' });
  const room = await party.carryOn(asker);
  expect([online(old), online(room)]).toEqual([[], ['Ann', 'Bo', 'Cy']]);
  expect(room.view.match.paused).toBe(false);
  expect(bo.client.hand.hand.note).toBe('zebra');
  expect(room.timer('bell').remaining).toBeLessThanOrEqual(21_000);
});

test('a screen that cannot take the night says why, and the table keeps it', async () => {
  const party = await Party.of(['Ann', 'Bo'], { game: 'race' });
  const { room, town } = party;
  const store = new MemoryStore();
  store.add = () => Promise.reject(new Error('No room here.'));
  const asker = await party.ask(undefined, store);
  const offer = await party.settled(room.succession.visit(town.dial(room.code)));
  await expect(offer.accept()).rejects.toThrow('could not take the party over');
  expect(inEnglish(asker.failure)).toContain('No room here.');
  await party.wait(3000);
  expect([room.succession.movedTo, online(room)]).toEqual([undefined, ['Ann', 'Bo']]);
});

test('an old table that comes back stands down for good, and what it kept can still be opened', async () => {
  const party = await Party.of(['Ann', 'Bo', 'Cy'], { game: 'race' });
  const [ann, bo, cy] = party.phones;
  const { store, id, code } = party.room;
  await party.sendAway(cy);
  await party.takeOver(ann, bo);

  const old = await party.open(store, id);
  cy.away = false;
  await party.wait(15_000);
  expect(old.succession.movedTo).toBe(party.room.code);
  expect(online(party.room)).toEqual(['Ann', 'Bo', 'Cy']);

  old.close();
  const again = await party.open(store, id);
  expect(again.succession.movedTo).toBe(party.room.code);
  again.succession.stay();
  expect([again.succession.movedTo, again.snapshot.game]).toEqual([undefined, 'race']);
  expect(again.code).not.toBe(code);
});

test('a table that was cut off with a minority stands down when the network mends', async () => {
  const party = await Party.of(['Ann', 'Bo', 'Cy'], { game: 'race' });
  const [ann, bo, cy] = party.phones;
  const old = party.room;
  old.cutOff = [cy];
  for (const { link } of [ann, bo]) link.close();
  await party.wait(23_000);
  const asker = await party.ask(ann);
  await party.agree(ann, bo);
  await party.carryOn(asker);
  expect(online(old)).toEqual(['Cy']);
  old.cutOff = null;
  await party.wait(15_000);
  expect([online(old), online(party.room)]).toEqual([[], ['Ann', 'Bo', 'Cy']]);
});

test('a table that was lost before any phone reached it stands down when it comes back', async () => {
  const party = await Party.of(['Ann', 'Bo', 'Cy'], { game: 'race' });
  const [ann, bo] = party.phones;
  await party.lose();
  const first = await party.ask();
  await party.agree(ann, bo);
  await party.wait(6000);
  first.close();
  const unreached = (party.room = await party.open(first.store, first.carried.id));
  unreached.cutOff = [];
  await party.wait(23_000);
  const second = await party.ask(ann);
  await party.agree(ann, bo);
  await party.carryOn(second);
  unreached.cutOff = null;
  await party.wait(11_000);
  expect(unreached.succession.movedTo).toBe(party.room.code);
});

test.for([0, 1])(
  'the first to join, asleep since, does not carry on from her old copy when phone %i asks',
  async (asking) => {
    const party = await Party.of(['Ann']);
    const [ann] = party.phones;
    await party.sendAway(ann);
    const [bo] = [await party.join('Bo'), await party.join('Cy')];
    await party.lose();
    ann.away = false;
    const [{ listings, random }, store] = [party, new MemoryStore()];
    const { token, name, copy } = party.phones[asking];
    const own = { token, phone: { name, roll: copy.roll } };
    bo.away = party.phones[2].away = true;
    const asker = party.town.ask({ code: party.room.code, store, listings, random, ...own });
    for (let waited = 0; !ann.lookout.ask && waited < 100; waited++) await party.wait(100);
    ann.lookout.agree();
    bo.away = party.phones[2].away = false;
    await party.wait(9000);
    expect([asker.carried, asker.need]).toEqual([null, 2]);
    await party.agree(bo);
    await party.carryOn(Object.assign(asker, { store }));
    expect(online(party.room)).toEqual(['Ann', 'Bo', 'Cy']);
  },
);

test('a majority need not wait for the one phone that reached a table before it was lost', async () => {
  const party = await Party.of(['Ann', 'Bo', 'Cy'], { game: 'race' });
  const [ann, bo, cy] = party.phones;
  await party.lose();
  const first = await party.ask();
  await party.agree(ann, bo);
  await party.wait(6000);
  ann.away = bo.away = true;
  await party.carryOn(first);
  await cy.do({ type: 'add', points: 3 });
  const { state } = party.room.snapshot;
  await party.lose();
  ann.away = bo.away = false;
  const second = await party.ask(ann);
  await party.agree(ann, bo);
  await party.carryOn(second);
  expect(party.room.snapshot.state).toEqual(state);
});

test('a minority gets nothing, and goes back to its table', async () => {
  const party = await Party.of(FIVE, { game: 'race' });
  const [ann, bo, ...rest] = party.phones;
  party.room.cutOff = rest;
  for (const { link } of [ann, bo]) link.close();
  await party.wait(10_000);
  const asker = await party.ask(ann);
  expect(bo.lookout.ask).toBeNull();
  await party.wait(5000);
  await party.agree(...party.phones);
  expect([asker.agreed, asker.need, asker.carried]).toEqual([2, 3, null]);
  party.room.cutOff = null;
  asker.close();
  await party.wait(3000);
  expect(online(party.room)).toEqual(FIVE);
});

test('a phone that has agreed leaves the old table alone, until it takes that back', async () => {
  const party = await Party.of(FIVE, { game: 'race' });
  const [ann, bo] = party.phones;
  await party.lose();
  const asker = await party.ask(ann);
  await party.agree(ann, bo);
  const old = await party.open(party.room.store, party.room.id);
  // The phones could reach it, but it cannot reach the asker.
  old.cutOff = party.phones;
  await party.wait(5000);
  expect(online(old)).toEqual(['Cy', 'Di', 'Ed']);
  bo.lookout.decline();
  await party.wait(3000);
  expect([online(old), asker.agreed]).toEqual([['Bo', 'Cy', 'Di', 'Ed'], 1]);
});

test.each([
  ['a phone', 0],
  ['a new screen', undefined],
])('a table that comes back while %s is asking gets every phone back', async (_, at) => {
  const party = await Party.of(FIVE, { game: 'race' });
  const [ann, bo] = party.phones;
  await party.lose();
  const asker = await party.ask(party.phones[at]);
  await party.agree(ann, bo);
  const old = await party.open(party.room.store, party.room.id);
  await party.wait(5000);
  expect([online(old), asker.carried]).toEqual([FIVE, null]);
});

test('phones that agreed while a living table was out of reach go back when it is not', async () => {
  const party = await Party.of(FIVE, { game: 'race' });
  const [ann, bo, ...rest] = party.phones;
  party.room.cutOff = rest;
  for (const { link } of [ann, bo]) link.close();
  await party.wait(23_000);
  await party.ask(ann);
  await party.agree(ann, bo);
  party.room.cutOff = null;
  await party.wait(31_000);
  expect(online(party.room)).toEqual(FIVE);
});

test('an old table with a majority of newcomers is told that the night goes on elsewhere too', async () => {
  const party = await Party.of(['Ann', 'Bo']);
  const [old, first] = [party.room, [...party.phones]];
  for (const phone of first) await party.sendAway(phone);
  old.cutOff = { includes: (phone) => !first.includes(phone) };
  for (const name of ['Cy', 'Di', 'Ed']) await party.join(name);
  for (const phone of first) phone.away = false;
  await party.wait(23_000);
  const asker = await party.ask(first[0]);
  await party.agree(...first);
  await party.carryOn(asker);
  const told = [];
  old.subscribe(() => told.push(...old.view.news.map(({ kind }) => kind)));
  old.cutOff = null;
  await party.wait(31_000);
  expect([old.succession.movedTo, told.includes('forked')]).toEqual([undefined, true]);
});

test('whoever comes by an old code with no seat is told the new one, two tables later', async () => {
  const party = await Party.of(['Ann', 'Bo', 'Cy']);
  const [ann, bo, cy] = party.phones;
  const dial = party.town.dial(party.room.code);
  expect(await party.settled(askTheWay(dial))).toBeNull();
  await party.sendAway(cy);
  await party.takeOver(ann, bo);
  await party.order({ type: 'remove', seat: cy.client.seat });
  await party.takeOver(bo, ann);
  expect(await party.settled(askTheWay(dial))).toBe(party.room.code);
  cy.away = false;
  await party.wait(3000);
  expect(cy.lookout.elsewhere).toBe(party.room.code);
});

test('of two who ask at once one has the meeting place, and the next can ask when that one gives up', async () => {
  const party = await Party.of(['Ann', 'Bo', 'Cy'], { game: 'race' });
  const [ann, bo, cy] = party.phones;
  await party.lose();
  const first = await party.ask(ann);
  expect(await party.ask(bo)).toBeNull();
  expect(bo.lookout.ask.name).toBe('Ann');
  await party.agree(cy);
  first.close();
  party.town.leave(party.room.code);
  const second = await party.ask(bo);
  await party.agree(bo);
  expect(second.carried).toBeNull();
  await party.agree(cy);
  expect(online(await party.carryOn(second))).toEqual(['Ann', 'Bo', 'Cy']);
});
