import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { backUp, restore } from '../../../src/room/storage/backup.ts';
import { Disk } from '../disk.ts';
import { openRig } from '../rig.ts';

const pack = (...words) => ({ shelf: 'packs', key: 'ours', title: 'Ours', value: words });
const contents = async (store) =>
  (await store.keepsakes())
    .map(({ title, value }) => [title, value.day ?? value.xp ?? value])
    .sort();

/** A host with a pack, a finished match, and a world and a party in mid-match. */
async function host() {
  const store = new Disk().store();
  const rig = await openRig({ store });
  const [ann] = await rig.join('Ann', 'Bo');
  await rig.until(rig.room.keep(pack('a')));
  await rig.start('race');
  await ann.do({ type: 'add', points: 10 });
  await rig.start('saga');
  await ann.do({ type: 'lead', key: 'owls' });
  await ann.do({ type: 'travel', days: 12 });
  return { store, rig, ann, backup: (await backUp(store)).text };
}

test('a backup brings every night, keepsake and person to another browser', async () => {
  const { store: first, rig: old, ann, backup } = await host();
  const store = new Disk().store();
  expect(await restore(backup, store)).toEqual({ nights: 1, keepsakes: 3, beside: 0 });
  expect(await contents(store)).toEqual(await contents(first));
  const [night] = await store.nights();
  expect(night).toMatchObject({
    names: ['Ann', 'Bo'],
    game: 'saga',
    savedAt: (await first.nights())[0].savedAt,
  });
  const rig = await openRig({ store, resume: night.id });
  await (await rig.phone({ passes: ann.passes })).do({ type: 'travel', days: 1 });
  expect(await contents(store)).toEqual([
    ['Day 13', 13],
    ['Ours', ['a']],
    ['owls', 130],
  ]);
  expect(await rig.room.exportReplay(1)).toBe(await old.room.exportReplay(1));
  for (const secret of [ann.token, old.room.key, old.room.secret])
    expect(backup).not.toContain(secret);
});

test('restoring what is here already adds nothing, however often', async () => {
  const { store, backup } = await host();
  const other = new Disk().store();
  await restore(backup, other);
  for (const into of [store, other])
    expect(await restore(backup, into)).toEqual({ nights: 0, keepsakes: 0, beside: 0 });
});

test('restoring replaces nothing, and the later of two revisions is the default', async () => {
  const { store, rig, ann, backup: earlier } = await host();
  await ann.do({ type: 'travel', days: 138 });
  await rig.until(rig.room.keep(pack('b')));
  const later = (await backUp(store)).text;
  const both = [
    ['Day 12 (2)', 12],
    ['Day 150', 150],
    ['Ours (2)', ['a']],
    ['Ours', ['b']],
    ['owls (2)', 120],
    ['owls', 1500],
  ];
  for (const order of [
    [earlier, later],
    [later, earlier],
  ]) {
    const other = new Disk().store();
    await restore(order[0], other);
    expect(await restore(order[1], other)).toEqual({ nights: 1, keepsakes: 3, beside: 3 });
    expect(await contents(other)).toEqual(both);
  }
});

test('a backup that is damaged, or that storage will not take, adds nothing and says why', async () => {
  const { rig, backup } = await host();
  const disk = new Disk();
  const store = disk.store();
  await expect(restore(backup.slice(0, -99), store)).rejects.toThrow('This backup is cut short');
  await expect(restore(backup.replace('owls', 'cows'), store)).rejects.toThrow(
    'changed since it was saved',
  );
  await expect(restore(await rig.file(), store)).rejects.toThrow('It is a night.');
  disk.fault = 'QuotaExceededError';
  await expect(restore(backup, store)).rejects.toThrow('It may be full');
  expect([await store.nights(), await store.keepsakes(), await store.people()]).toEqual([
    [],
    [],
    [],
  ]);
});

test('a backup of version 1 opens whole', async () => {
  const store = new Disk().store();
  const text = readFileSync(
    new URL('../fixtures/backups/1/everything.json', import.meta.url),
    'utf8',
  );
  expect(await restore(text, store)).toEqual({ nights: 1, keepsakes: 3, beside: 0 });
  expect((await store.people()).map(({ name }) => name).sort()).toEqual(['Ann', 'Bo']);
  expect((await store.keepsakes()).map(({ shelf }) => shelf).sort()).toEqual([
    'drop-in-drag-records',
    'eternal-quest-parties',
    'eternal-quest-worlds',
  ]);
});
