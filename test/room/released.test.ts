import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { seedFrom } from '../../src/engine/chance.ts';
import { sealOf } from '../../src/room/model/seed.ts';
import { listings } from '../../src/games/index.ts';
import { MemoryStore } from '../../src/room/storage/memory-store.ts';
import { importNight } from '../../src/room/storage/night-file.ts';
import { NIGHT_VERSION } from '../../src/room/model/night.ts';
import { openReplay } from '../../src/room/replay/replay.ts';
import { openRig } from './rig.ts';
import { playFirstRound, standIn } from './stand-in.ts';

/** Files that released versions wrote. They are never changed: see `make-fixtures.ts`. */
function saved(kind) {
  const folder = new URL(`fixtures/${kind}/`, import.meta.url);
  return readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.json'))
    .map((name) => [name.replaceAll('\\', '/'), readFileSync(new URL(name, folder), 'utf8')]);
}

test("there is a saved night of today's version of every game", async () => {
  const names = saved('nights').map(([name]) => name);
  for (const { about, load } of listings) {
    expect(names).toContain(`${NIGHT_VERSION}/${about.id}-${(await load()).version ?? 1}.json`);
  }
});

test.each(saved('nights'))(
  'the saved night %s opens in mid-match, and plays on',
  async (_, text) => {
    const store = new MemoryStore();
    const rig = await openRig({
      listings,
      store,
      resume: await importNight(text, store, listings),
    });
    const { step, game } = rig.room.snapshot;
    expect(rig.room.view.phase).toBe('playing');
    expect(rig.room.view.people.slice(0, 2).map(({ name }) => name)).toEqual(['Ann', 'Bo']);
    expect((await rig.claim('s1')).hand.hand).not.toBeNull();
    await standIn(rig, 5);
    await playFirstRound(rig, await listings.find(({ about }) => about.id === game).load());
    expect(rig.room.snapshot.step).toBeGreaterThan(step);

    // This throws if the rules have changed and their version has not.
    await rig.ask({ type: 'end' });
    const { moments } = await openReplay(await rig.room.exportReplay(1), listings);
    expect(moments.at(-1).frame.view).toEqual(rig.room.stage.view);
  },
);

test.each(saved('replays'))('the saved replay %s plays to its result', async (_, text) => {
  const { moments, replay } = await openReplay(text, listings);
  expect(replay.players.map(({ name }) => name)).toEqual(['Ann', 'Bo', '美咲']);
  expect(moments.at(-1).frame.result.standings).toHaveLength(3);
});

test('the next match of a night of version 1 is not the one that its file foretold', async () => {
  const [, text] = saved('nights').find(([name]) => name === '1/jackpot-1.json');
  const store = new MemoryStore();
  const seals = [sealOf(JSON.parse(text).body.night.nextSeed)];
  while (seals.length < 3) {
    const rig = await openRig({
      listings,
      store,
      resume: await importNight(text, store, listings),
    });
    seals.push(rig.room.view.nextSeal);
  }
  expect(new Set(seals).size).toBe(3);
});

test('a replay of version 1 with two names swapped is refused', async () => {
  const [, text] = saved('replays').find(([name]) => name.startsWith('1/'));
  const file = JSON.parse(text);
  const [a, b] = file.body.players;
  [a.name, b.name] = [b.name, a.name];
  const forged = JSON.stringify({ ...file, checksum: seedFrom(JSON.stringify(file.body)) });
  await expect(openReplay(forged, listings)).rejects.toThrow(
    'The players are not those who played',
  );
});

test.each(saved('knockouts'))(
  'the saved knockout %s opens in mid-round, and finds a champion',
  async (_, text) => {
    const store = new MemoryStore();
    const rig = await openRig({
      listings,
      store,
      resume: await importNight(text, store, listings),
    });
    const { phase, knockout, finished } = rig.room.view;
    expect([phase, knockout.rounds.length, finished.length]).toEqual(['playing', 3, 1]);
    for (;;) {
      await rig.ask({ type: 'go-on' });
      for (const { seat } of rig.room.view.people)
        await rig.ask({ type: 'holdup', seat, choice: 'stand-in' });
      while (rig.room.view.phase === 'playing') await rig.wait(200);
      if (rig.room.view.knockout.champion) break;
      await rig.ask({ type: 'again' });
    }
    expect(rig.room.view.scores.reduce((wins, score) => wins + score.wins, 0)).toBe(5);
  },
);
