import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { seedFrom } from '../../../src/engine/chance.ts';
import { MemoryStore } from '../../../src/room/storage/memory-store.ts';
import { importNight } from '../../../src/room/storage/night-file.ts';
import { openReplay } from '../../../src/room/replay/replay.ts';
import { openRig } from '../rig.ts';
import { listingOf, listings, toys } from '../toy-games.ts';

let night, replay, tokens, seal, unfinished;

/** A finished match with a reload in it, and a second that is under way. */
beforeAll(async () => {
  const rig = await openRig();
  const [ann, bo] = await rig.join('Ann', '美咲');
  seal = bo.view.nextSeal;
  await rig.start('race');
  await ann.do({ type: 'roll' });
  await rig.reload();
  await ann.do({ type: 'add', points: 1 });
  await bo.do({ type: 'add', points: 10 });
  await ann.ask({ type: 'again' });
  await bo.do({ type: 'note', text: 'marmalade' });
  night = await rig.file();
  replay = await rig.room.exportReplay(1);
  unfinished = await rig.room.exportReplay(2).catch((error) => error.message);
  tokens = [ann.token, bo.token, rig.room.key, rig.room.secret];
});

/** Changes a file as somebody would who knows to mend the checksum. */
function forge(text, change) {
  const file = JSON.parse(text);
  change(file.body, file);
  return JSON.stringify({ ...file, checksum: seedFrom(JSON.stringify(file.body)) });
}

const swapNames = ([a, b]) => ([a.name, b.name] = [b.name, a.name]);

test('an exported night opens on another device, where each player picks their seat again', async () => {
  for (const token of tokens) expect(night).not.toContain(token);
  const store = new MemoryStore();
  const rig = await openRig({
    store,
    resume: await importNight(`\ufeff${night}\r\n`, store, listings),
  });
  const phone = await rig.phone();
  expect(phone.porch.away.map(({ name }) => name)).toEqual(['Ann', '美咲']);
  const answer = phone.claim('s2');
  await rig.wait();
  await rig.ask({ type: 'answer', request: rig.room.requests[0].id, allow: true });
  expect([await answer, phone.hand.hand.note, phone.view.scores[0].points]).toEqual([
    null,
    'marmalade',
    3,
  ]);
  expect(await rig.room.exportReplay(1)).toBe(replay);
});

test.each([
  ['empty', () => ' ', /is empty/],
  ['truncated', () => night.slice(0, -40), /cut short or damaged/],
  ['altered', () => night.replace('marmalade', 'marmelade'), /changed since it was saved/],
  ['oversized', () => night + ' '.repeat(20_000_000), /over the limit of 20 MB/],
  ['newer', () => forge(night, (_, file) => file.version++), /newer Parlour/],
  ['not a night', () => 'name,score', /not a Parlour night/],
  ['a replay', () => replay, /It is a replay/],
  [
    'missing a part',
    () => forge(night, (body) => delete body.night.members[1].name),
    /damaged at night.members.1.name/,
  ],
  ['missing its players', () => forge(night, (body) => (body.night.members = [])), /do not agree/],
])(
  'a night file that is %s is refused with its cause, and nothing is stored',
  async (_, text, cause) => {
    const store = new MemoryStore();
    await importNight(night, store, listings);
    const before = await store.nights();
    await expect(importNight(text(), store, listings)).rejects.toThrow(cause);
    expect(await store.nights()).toEqual(before);
  },
);

test.each([
  ['of a game that is not here', () => night, [], 'missing'],
  [
    'from newer rules',
    () => forge(night, (body) => Object.values(body.matches)[0].snapshot.version++),
    listings,
    'newer',
  ],
  [
    'whose state is damaged',
    () => forge(night, (body) => (Object.values(body.matches)[0].snapshot.state = {})),
    listings,
    'damaged',
  ],
  [
    'from older rules with no migration',
    () => night,
    [listingOf({ ...toys[0], version: 2 })],
    'older',
  ],
])(
  'a match %s is set aside with the cause, and the rest of its night opens',
  async (_, text, games, why) => {
    const store = new MemoryStore();
    const rig = await openRig({
      store,
      listings: games,
      resume: await importNight(text(), store, games),
    });
    expect(rig.room.view).toMatchObject({
      phase: 'lobby',
      scores: [{ points: 3 }, { points: 1 }],
      setAside: [{ game: 'race', why }],
    });
  },
);

test('a match that was set aside goes on once its rules are back, even by way of another file', async () => {
  const store = new MemoryStore();
  const without = await openRig({
    store,
    listings: [],
    resume: await importNight(night, store, []),
  });
  const rig = await openRig({
    store,
    resume: await importNight(await without.file(), store, listings),
  });
  expect(rig.room.view).toMatchObject({ phase: 'playing', setAside: [] });
  expect((await rig.claim('s2')).hand.hand.note).toBe('marmalade');
});

test('any damage to a night or a replay is refused with a sentence', async () => {
  const damage = fc.tuple(fc.nat(), fc.integer({ min: 1, max: 30 }), fc.string({ maxLength: 3 }));
  const open = [
    (text) => importNight(text, new MemoryStore(), listings),
    (text) => openReplay(text, listings),
  ];
  await fc.assert(
    fc.asyncProperty(fc.nat(1), damage, async (which, [place, length, filling]) => {
      const text = [night, replay][which].trim();
      const at = place % text.length;
      const damaged = text.slice(0, at) + filling + text.slice(at + length);
      fc.pre(damaged.replace(/\s/g, '') !== text.replace(/\s/g, ''));
      await expect(open[which](damaged)).rejects.toThrow(/^This .*\.$/s);
    }),
    { seed: 11, numRuns: 400 },
  );
});

test('a replay verifies against the hash shown before the match, with entropy from each phone', async () => {
  const opened = await openReplay(replay, listings);
  expect(opened).toMatchObject({ seal, unverifiable: null, contributors: ['s1', 's2'] });
  expect(opened.moments.map(({ step, ms }) => `${step}:${ms}`).join(' ')).toBe(
    '0:0 1:0 2:1000 2:500 2:0 3:1000 3:500 3:0',
  );
  expect(opened.moments.at(-1).frame.result.winners).toEqual(['s2']);
});

test('a match in play gives no replay, since that would tell its secrets', () => {
  expect(unfinished).toBe('That match is not over.');
});

test.each([
  ['a roll', ({ steps }) => (steps[1].frames[0].patches[0][1] = 7), /step 1: What it shows/],
  ['a move', ({ steps }) => (steps[2].input.action.points = 2), /step 2: What it shows/],
  ['whose move it was', ({ steps }) => (steps[3].input.seat = 's1'), /step 3: The rules refuse/],
  [
    'the seed',
    ({ steps }) => (steps[0].opening.start.seed = seedFrom('luckier')),
    /step 0: The seed/,
  ],
  [
    "a phone's entropy",
    ({ steps }) => delete steps[0].opening.parts.entropy.s2,
    /step 0: The seed/,
  ],
  ['a missing step', ({ steps }) => steps.splice(1, 1), /step 1: That step is missing/],
  ['a missing end', ({ steps }) => steps.pop(), /cut short: it stops at step 3/],
  [
    'the names on its cover',
    ({ players }) => swapNames(players),
    /The players are not those who played/,
  ],
  [
    'the names throughout',
    ({ players, steps }) => [players, steps[0].opening.start.players].forEach(swapNames),
    /The players are not those who began/,
  ],
  [
    'the names, and in its seed',
    ({ players, steps: [{ opening }] }) => {
      [players, opening.start.players].forEach(swapNames);
      opening.parts.names = { s1: '美咲', s2: 'Ann' };
    },
    /step 0: The seed/,
  ],
])(
  'a replay tampered with in %s is refused at the first step that differs',
  async (_, change, cause) => {
    await expect(openReplay(forge(replay, change), listings)).rejects.toThrow(cause);
  },
);

test('a replay from older rules still plays, marked as no longer verifiable', async () => {
  const retuned = { ...toys[0], version: 2, actions: {} };
  const opened = await openReplay(replay, [{ about: retuned, load: async () => retuned }]);
  expect(opened.unverifiable).toBe('older-rules');
  expect(opened.moments).toEqual((await openReplay(replay, listings)).moments);
});

test("a saved match is brought up to today's rules by the game's migration", async () => {
  const retuned = {
    ...toys[0],
    version: 3,
    migrate: (state, from) => ({ ...state, rung: state.rung + from }),
  };
  const newer = [{ about: retuned, load: async () => retuned }];
  const store = new MemoryStore();
  const rig = await openRig({
    store,
    listings: newer,
    resume: await importNight(night, store, newer),
  });
  expect(rig.room.stage.view.rung).toBe(1 + 2);
});

test('rules that cannot be fetched are named, for a night and for a replay', async () => {
  const offline = listings.map(({ about }) => ({
    about,
    load: () => Promise.reject(new TypeError()),
  }));
  const store = new MemoryStore();
  const resume = await importNight(night, store, offline);
  const sentence = 'The rules of Race could not be loaded.';
  await expect(openRig({ store, resume, listings: offline })).rejects.toThrow(sentence);
  await expect(openReplay(replay, offline)).rejects.toThrow(sentence);
});
