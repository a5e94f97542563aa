import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { memoryLinks } from '../../../src/net/links/memory.ts';
import { hashOfToken } from '../../../src/room/protocol/credentials.ts';
import { decodeSections } from '../../../src/room/protocol/sections.ts';
import { HeldCopy } from '../../../src/room/spare/copy/held-copy.ts';
import { openCopy } from '../../../src/room/spare/copy/open-copy.ts';
import { sorted } from '../../../src/room/spare/copy/rebuild.ts';
import { readRoll, secretFrom, uncover } from '../../../src/room/spare/copy/roll.ts';
import { sealAddress } from '../../../src/room/spare/handover/address.ts';
import { listenersEnd } from '../../../src/room/spare/handover/meeting.ts';
import { coverOf, coversOf } from '../../../src/room/spare/seal.ts';
import { asFiles, Party } from './party.ts';

const FIVE = ['Ann', 'Bo', 'Cy', 'Di', 'Ed'];

/** What these phones could read of a copy, by putting all that they have together. */
async function readBy(phones, { roll: signed, pieces, slips } = phones[0].copy) {
  const roll = readRoll(signed);
  const shares = phones.flatMap(
    ({ copy, token }) => uncover(roll, copy.seat, coversOf(token, roll.salt)) ?? [],
  );
  if (shares.length === 0) return null;
  return openCopy(roll, await secretFrom(shares), [{ pieces, slips }], () => undefined);
}

const spareBytes = ({ heard }) =>
  heard.flatMap(decodeSections).reduce((sum, { bytes }) => sum + (bytes?.length ?? 0), 0);

test('more than half can read the copy, and no fewer', async () => {
  const party = await Party.of(FIVE.slice(0, 4), { game: 'race' });
  const [ann, bo, cy] = party.phones;
  await cy.do({ type: 'note', text: 'zebra' });
  await ann.do({ type: 'add', points: 1 });
  expect(Buffer.concat(ann.heard).includes('zebra')).toBe(false);
  expect([await readBy([ann]), await readBy([ann, bo])]).toEqual([null, null]);
  const open = JSON.stringify(await readBy([ann, bo, cy]));
  expect(open).toContain('zebra');
  const passes = (await party.room.store.people()).flatMap(({ phones }) => phones);
  const never = [party.room.secret, party.room.key, cy.token, ...passes.map(({ pass }) => pass)];
  expect(never.filter((secret) => open.includes(secret))).toEqual([]);
});

test('whoever was alone at first can read nothing from after the next came', async () => {
  const party = await Party.of(['Ann']);
  const [ann] = party.phones;
  const { roll } = ann.copy;
  const bo = await party.join('Bo');
  const { pieces, slips } = ann.copy;
  const open = JSON.stringify(await readBy([ann], { roll, pieces, slips }));
  expect([open.includes('Ann'), open.includes(hashOfToken(bo.token))]).toEqual([true, false]);
});

test('whoever is left alone learns nothing that would open the copy when the other is back', async () => {
  const party = await Party.of(['Ann', 'Bo']);
  const [ann, bo] = party.phones;
  await party.settled(bo.client.command({ type: 'quit' }));
  const open = JSON.stringify(await readBy([ann]));
  expect([open.includes('Ann'), open.includes(hashOfToken(bo.token))]).toEqual([true, false]);
});

test('a dozen changes of mind alter nothing in when or how much another phone is sent', async () => {
  const sizesAfter = async (notes) => {
    const party = await Party.of(['Ann', 'Bo', 'Cy'], { game: 'race' });
    const [ann, bo, cy] = party.phones;
    cy.heard.length = 0;
    for (const text of notes) await bo.do({ type: 'note', text });
    expect(cy.heard).toEqual([]);
    await cy.do({ type: 'note', text: 'mine' });
    await ann.do({ type: 'add', points: 1 });
    await party.sendAway(ann);
    return cy.heard.map(({ length }) => length);
  };
  const none = await sizesAfter([]);
  expect(await sizesAfter(['a word of some considerable length'])).toEqual(none);
  expect(await sizesAfter([...'abcdefghijkl'])).toEqual(none);
});

test('a guest whose phone was the table can uncover nobody’s share at the next', async () => {
  const party = await Party.of(FIVE, { game: 'race' });
  const { store, id } = party.room;
  await party.takeOver(...party.phones);
  const { members } = (await store.load(id)).night;
  const roll = readRoll(party.phones[0].copy.roll);
  const shares = members.map(({ seat, tokens, shareKey }) =>
    uncover(
      roll,
      seat,
      [shareKey, ...tokens].map((known) => coverOf(known, roll.salt)),
    ),
  );
  expect(shares).toEqual(FIVE.map(() => null));
  const open = JSON.stringify(await readBy(party.phones));
  const { night } = await party.room.store.load(party.room.id);
  expect(night.members.map(({ shareKey }) => open.includes(shareKey))).toEqual(
    FIVE.map(() => false),
  );
});

test('a removed guest’s share is worthless', async () => {
  const party = await Party.of(['Ann', 'Bo', 'Cy']);
  const [ann, bo, cy] = party.phones;
  await party.sendAway(bo);
  await party.sendAway(cy);
  await party.order({ type: 'remove', seat: cy.client.seat });
  expect(await readBy([ann, cy])).toBeNull();

  await party.lose();
  bo.away = cy.away = false;
  const asker = await party.ask(cy);
  await party.agree(bo, cy);
  expect([asker.carried, asker.refused]).toEqual([null, [{ name: 'Cy', flaw: 'no-share' }]]);
  await party.agree(ann);
  const room = await party.carryOn(asker);
  expect(room.view.people.map(({ name }) => name)).toEqual(['Ann', 'Bo']);
  expect(cy.code).not.toBe(room.code);
});

test('a damaged copy, a stale one and a wrong share are refused by name, and the others are used', async () => {
  const party = await Party.of([...FIVE, 'Flo']);
  const [ann, bo, cy, di, ed] = party.phones;
  await party.sendAway(di);
  party.room.close();
  party.room = await party.open(party.room.store, party.room.id);
  await party.wait(3000);
  await party.join('Gus');
  await party.start('race');
  await ann.do({ type: 'add', points: 3 });
  party.room.close();
  di.away = false;
  const damage = ({ copy }, place) => {
    const { pieces } = copy;
    pieces.at(place)[5] ^= 1;
    Object.defineProperty(copy, 'pieces', { value: pieces });
  };
  damage(ann, -1);
  damage(bo, 0);
  cy.copy.roll[100] ^= 1;
  party.load(Object.assign(ed, { token: 'not the token of this seat' }));

  await party.lose();
  const asker = await party.ask(ann);
  await party.agree(...party.phones);
  expect(Object.fromEntries(asker.refused.map(({ name, flaw }) => [name, flaw]))).toEqual({
    ...{ Ann: 'damaged-copy', Bo: 'damaged-copy', Cy: 'damaged-copy' },
    ...{ Di: 'stale-copy', Ed: 'wrong-share' },
  });
  expect((await party.carryOn(asker)).snapshot.state.scores.s1).toBe(3);
});

test('a night that one phone has made up is not taken for the real one', async () => {
  const party = await Party.of(['Ann', 'Bo', 'Cy'], { game: 'race' });
  const [ann, bo, cy] = party.phones;
  const other = await Party.of(['Forger']);
  await party.lose();
  Object.assign(ann.copy, other.phones[0].copy);
  party.load(Object.assign(ann, { token: other.phones[0].token }));
  await party.wait(23_000);
  const asker = await party.ask();
  await party.agree(ann);
  expect(asker.carried).toBeNull();
  await party.agree(bo, cy);
  expect((await party.carryOn(asker)).view.people).toHaveLength(3);
});

test('neither a phone nor a table follows an address that comes without proof', async () => {
  const party = await Party.of(['Ann', 'Bo']);
  const { room, town, phones } = party;
  let calls = 0;
  town.listen(room.code, (link) => {
    const line = listenersEnd(link);
    const address = sealAddress({ code: 'XXXX', key: '' }, 'a guess', room.code);
    const terms = { salt: '', need: 2, seats: ['s1', 's2'] };
    line.onMessage = () => (calls++, line.send({ type: 'carried', address, terms }));
  });
  room.cutOff = [];
  for (const { link } of phones) link.close();
  await party.wait(5000);
  await party.settled(room.succession.visit(town.dial(room.code)));
  expect(calls).toBeGreaterThan(2);
  expect([room.succession.movedTo, phones[0].code]).toEqual([undefined, room.code]);
});

test('a key from before most of the party came does not put a living table out', async () => {
  const party = await Party.of(['Ann']);
  const [ann] = party.phones;
  const old = party.room;
  await party.sendAway(ann);
  const others = [await party.join('Bo'), await party.join('Cy')];
  for (const phone of others) await party.sendAway(phone);
  Object.assign(old, { cutOff: [] });
  ann.away = false;
  await party.wait(23_000);
  const asker = await party.ask(ann);
  await party.agree(ann);
  await party.carryOn(asker);
  old.cutOff = null;
  await party.wait(11_000);
  expect(old.succession.movedTo).toBeUndefined();
  expect(old.view.news).toMatchObject([{ kind: 'forked' }]);
});

test('a table that seated a newcomer while it was cut off stands down for the half that left', async () => {
  const party = await Party.of(['Ann', 'Bo', 'Cy']);
  const [ann, bo, cy] = party.phones;
  const old = party.room;
  for (const phone of [ann, bo, cy]) await party.sendAway(phone);
  await party.sendAway(await party.join('Di'));
  old.cutOff = [];
  ann.away = bo.away = false;
  await party.wait(23_000);
  const asker = await party.ask(ann);
  await party.agree(ann, bo);
  await party.carryOn(asker);
  old.cutOff = null;
  await party.wait(11_000);
  expect(old.succession.movedTo).toBe(party.room.code);
});

test('junk at the meeting place closes that link, and the asking goes on', async () => {
  const party = await Party.of(['Ann', 'Bo']);
  await party.lose();
  const asker = await party.ask(party.phones[0]);
  const [near, far] = memoryLinks();
  const closed = new Promise((resolve) => (near.onClose = resolve));
  asker.accept(far);
  near.send(Uint8Array.of(0, 1, 2, 3));
  await closed;
  await party.agree(...party.phones);
  expect(asker.carried).not.toBeNull();
});

test('a game’s file, and a pack that is played twice, are sent once and sealed', async () => {
  const party = await Party.of(['Ann', 'Bo']);
  const [ann, bo] = party.phones;
  const noise = () => Array.from({ length: 400 }, party.random).join();
  const [rules, diary] = [noise(), [noise()]];
  party.room.shelve(asFiles(rules));
  await party.room.keep({ shelf: 'worlds', key: 'w', title: 'W', value: { day: 1, diary } });
  await party.order({ type: 'pick', game: 'saga' });
  expect(await party.order({ type: 'option', key: 'world', value: 'w' })).toBeNull();
  await party.start('saga');
  const once = spareBytes(ann);
  expect(once).toBeGreaterThan(25_000);
  await party.order({ type: 'end' });
  await party.start('saga');
  await party.order({ type: 'end' });
  await party.join('Cy');
  party.load(ann);
  await party.wait(1000);
  expect(spareBytes(ann) - once).toBeLessThan(12_000);
  expect(Buffer.concat(ann.heard).includes(rules.slice(0, 30))).toBe(false);
  const asker = await party.takeOver(ann, bo);
  expect(asker.carried.attached).toEqual({ saga: rules });
  expect(party.room.kept[0].value.diary).toEqual(diary);
});

test('the copy that a phone stored under version 1 still opens', async () => {
  const file = new URL('../fixtures/spare/1/race.json', import.meta.url);
  const phones = JSON.parse(readFileSync(file, 'utf8')).map(({ token, taken }) => {
    const copy = new HeldCopy();
    for (const text of taken) copy.take(new Uint8Array(Buffer.from(text, 'base64')));
    return { token, copy };
  });
  const { entries, owed } = await readBy(phones);
  const { contents, matches } = sorted(entries);
  expect(contents.night.members.map(({ name }) => name)).toEqual(['Ann', 'Bo']);
  expect(matches.get(1).at(-1).input.action).toEqual({ type: 'add', points: 3 });
  expect(owed.at(-1).message.action).toEqual({ type: 'note', text: 'zebra' });
});
