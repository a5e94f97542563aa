import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Chance } from '../../../src/engine/chance.ts';
import { listings as games } from '../../../src/games/index.ts';
import { openReplay } from '../../../src/room/replay/replay.ts';
import { openStore } from '../../../src/room/storage/browser-store.ts';
import { Journal } from '../../../src/room/storage/journal.ts';
import { MemoryDatabase, MemoryStore } from '../../../src/room/storage/memory-store.ts';
import { importNight } from '../../../src/room/storage/night-file.ts';
import { Disk } from '../disk.ts';
import { openRig } from '../rig.ts';
import { listingOf, listings } from '../toy-games.ts';

const add = (points) => ({ type: 'add', points });

async function playing(game = 'race', disk = new Disk()) {
  const rig = await openRig({ store: disk.store() });
  const [ann, bo] = await rig.join('Ann', 'Bo');
  await rig.start(game);
  return { disk, rig, ann, bo };
}

const storedScores = async (disk, rig) =>
  (await disk.store().load(rig.room.id)).matches[1].snapshot.state.scores;

test('after one failed save, a disk that takes 400 ms is found to be fine, with no move to prompt it', async () => {
  const { disk, rig, ann } = await playing();
  disk.fault = 'UnknownError';
  await ann.do(add(3));
  expect(rig.room.view.storage).toBe('unavailable');
  disk.fault = null;
  disk.delay = () => new Promise((resolve) => rig.clock.after(400, resolve));
  await rig.wait(3000);
  expect([rig.room.view.storage, await storedScores(disk, rig)]).toEqual([
    'fine',
    { s1: 3, s2: 0 },
  ]);
});

test('saving resumes after a write that never answers', async () => {
  const { disk, rig, ann } = await playing();
  disk.delay = () => new Promise(() => undefined);
  await ann.do(add(3));
  disk.delay = () => undefined;
  await rig.wait(2000);
  expect([rig.room.view.storage, await storedScores(disk, rig)]).toEqual([
    'fine',
    { s1: 3, s2: 0 },
  ]);
});

test('a connection to IndexedDB that is cut is opened again, and no save fails', async () => {
  const opened = vi.spyOn(indexedDB, 'open');
  const store = openStore('cut');
  const saved = await (await playing()).disk.store().allNights();
  const save = () => store.save({ saved: saved[0].saved, table: 'one', version: null });
  await save();
  opened.mock.results[0].value.result.close();
  expect(await save()).toBe('saved');
  expect((await openStore('cut').allNights())[0].saved).toEqual(saved[0].saved);
  opened.mockRestore();
});

test('of two tables on one night, the earlier stands down without confirming another move', async () => {
  const { disk, rig, ann } = await playing();
  const second = await openRig({ store: disk.store(), resume: rig.room.id });
  const answered = vi.fn();
  void ann.act(add(3)).then(answered);
  await rig.wait(1000);
  expect([rig.room.superseded, second.room.superseded, answered.mock.calls]).toEqual([
    true,
    false,
    [],
  ]);
  expect(await storedScores(disk, rig)).toEqual({ s1: 0, s2: 0 });
});

test('a night that is deleted under its table is stored again at the next move', async () => {
  const { disk, rig, ann } = await playing();
  await disk.store().forget(rig.room.id);
  await ann.do(add(3));
  expect(await storedScores(disk, rig)).toEqual({ s1: 3, s2: 0 });
});

test('only the fields that a rule reads are logged', async () => {
  const { rig, ann } = await playing();
  await ann.do({ type: 'note', text: `hello${' '.repeat(50_000)}`, junk: 'x'.repeat(10_000) });
  expect((await rig.store.log(rig.room.id, 1))[1].input).toEqual({
    kind: 'action',
    seat: 's1',
    action: { type: 'note', text: 'hello' },
  });
});

test('a log too big for the night’s file is named, and the small replays stay', async () => {
  const { disk, rig, ann } = await playing();
  for (const game of ['duel', 'talk']) {
    await ann.do(add(10));
    await rig.start(game);
  }
  await ann.do(add(10));
  const [, step] = await rig.store.log(rig.room.id, 2);
  const swollen = JSON.stringify({
    ...step,
    input: { ...step.input, action: 'x'.repeat(20_000_000) },
  });
  await disk.transact('readwrite', async ({ put }) => put('log', [rig.room.id, 2, 1], swollen));
  const { text, leftOut } = await rig.room.exportNight();
  const store = new MemoryStore();
  const other = await openRig({ store, resume: await importNight(text, store, listings) });
  expect([leftOut, await other.room.replayable()]).toEqual([['duel'], [1, 3]]);
});

test('a replay is whole although storage filled before its end, and is not offered once steps are lost', async () => {
  const { disk, rig, ann, bo } = await playing();
  await ann.do(add(1));
  disk.fault = 'QuotaExceededError';
  await bo.do(add(10));
  expect((await openReplay(await rig.room.exportReplay(1), listings)).unverifiable).toBeNull();
  disk.fault = null;
  await rig.until(rig.room.isStored());
  await disk.transact('readwrite', async ({ remove }) => remove('log', [rig.room.id, 1, 2]));
  expect(await rig.room.replayable()).toEqual([]);
  await expect(rig.room.exportReplay(1)).rejects.toThrow('Not all of that match was saved');
});

test('a move costs as little to store late in a match as early, its keepsakes included', async () => {
  const { disk, ann } = await playing('saga');
  const costs = [];
  for (let round = 0; round < 4; round++) {
    const before = disk.written;
    for (let move = 0; move < 250; move++) await ann.do({ type: 'travel', days: 1 });
    costs.push((disk.written - before) / 250);
  }
  expect(Math.max(...costs)).toBeLessThan(1.5 * costs[0]);
  expect(costs[0]).toBeLessThan(2000);
});

test('Word Clock with 16 players writes under 4 MB in its second hour', async () => {
  const game = await games.find(({ about }) => about.id === 'word-clock').load();
  const disk = new Disk();
  const rig = await openRig({
    store: disk.store(),
    listings: [listingOf(game)],
    pace: 1,
    seed: 'hours',
  });
  const [ann] = await rig.join('Ann');
  for (let bots = 0; bots < 15; bots++) await rig.ask({ type: 'add-bot' });
  // On Party it would end after a quarter of an hour.
  await rig.ask({ type: 'pick', game: game.id });
  await rig.ask({ type: 'preset', preset: 'classic' });
  await rig.start(game.id);
  await rig.ask({ type: 'holdup', seat: ann.seat, choice: 'stand-in' });
  await rig.wait(3_600_000);
  const [written, steps] = [disk.written, rig.room.snapshot.step];
  await rig.wait(3_600_000);
  expect(rig.room.snapshot.step - steps).toBeGreaterThan(500);
  expect(disk.written - written).toBeLessThan(4_000_000);
});

test('a value comes back from its journal as the same JSON, down to the order of its keys', async () => {
  const key = fc.constantFrom('a', 'b', 'c', '1', '2', 'a/b', '~', '__proto__');
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.nat(2),
      fc.constant(null),
      fc.array(tie('value'), { maxLength: 3 }),
      tie('record'),
    ),
    record: fc.array(fc.tuple(key, tie('value')), { maxLength: 4 }).map(Object.fromEntries),
  }));
  await fc.assert(
    fc.asyncProperty(fc.array(value, { minLength: 2 }), async (values) => {
      const [database, journal] = [new MemoryDatabase(), new Journal()];
      let head;
      for (const one of values) {
        head = await database.transact('readwrite', async (tx) => ({
          version: journal.write(tx, ['k'], head, { one }),
        }));
        const read = await database.transact('readonly', async (tx) =>
          new Journal().read(tx, ['k'], head),
        );
        expect(JSON.stringify(read)).toBe(JSON.stringify({ one }));
      }
    }),
    { seed: 3, numRuns: 500 },
  );
});

test('a list that loses either end is not stored again, and comes back as it was left', async () => {
  const [disk, journal] = [new Disk(), new Journal()];
  const deck = Array.from({ length: 200 }, (_, card) => ({ card }));
  let head;
  const write = async (value) => {
    const before = disk.written;
    head = await disk.transact('readwrite', async (tx) => ({
      version: journal.write(tx, ['k'], head, value),
    }));
    expect(await disk.transact('readonly', (tx) => new Journal().read(tx, ['k'], head))).toEqual(
      value,
    );
    return disk.written - before;
  };
  await write({ deck });
  expect(await write({ deck: structuredClone(deck.slice(3)) })).toBeLessThan(40);
  expect(await write({ deck: structuredClone(deck.slice(3, -2)) })).toBeLessThan(40);
  await write({ deck: deck.slice(10, 20) });
});

test('the end of a match costs as little to store late in a night as early', async () => {
  const { disk, rig, ann } = await playing();
  const costs = [];
  for (let match = 0; match < 6; match++) {
    const before = disk.written;
    await ann.do(add(10));
    costs.push(disk.written - before);
    await rig.start('race');
  }
  expect(costs.at(-1)).toBeLessThan(1.1 * costs[1]);
  expect((await disk.store().hall()).map(({ matches }) => matches.length)).toEqual([6]);
});

test('a file that is opened twice gives fresh chance and fresh ids each time', async () => {
  const { rig, ann } = await playing();
  const inMatch = await rig.file();
  await ann.do(add(10));
  const afterMatch = await rig.file();
  const store = new MemoryStore();
  const draws = [];
  for (let times = 0; times < 2; times++) {
    const open = async (file) =>
      openRig({ store, resume: await importNight(file, store, listings) });
    const [during, after] = [await open(inMatch), await open(afterMatch)];
    await (await after.claim('s1')).ask({ type: 'pick', game: 'saga' });
    await after.ask({ type: 'start' });
    const { seed, drawn } = during.room.snapshot;
    draws.push(
      new Chance(seed, drawn).between(0, 1e9),
      after.room.snapshot.seed,
      after.room.snapshot.state.key,
      after.room.id,
    );
    await (await during.claim('s1')).do(add(10));
    expect(await openReplay(await during.room.exportReplay(1), listings)).toMatchObject({
      reseededAt: 1,
      unverifiable: null,
    });
  }
  expect(new Set(draws).size).toBe(8);
  expect(afterMatch).not.toContain((await rig.store.load(rig.room.id)).night.nextSeed.secret);
});
