import fc from 'fast-check';
import { expect, test } from 'vitest';
import { memoryLinks } from '../../../src/net/links/memory.ts';
import { parseMessage } from '../../../src/room/protocol/messages.ts';
import {
  decodeSections,
  encodeSection,
  messageOf,
  PROTOCOL,
} from '../../../src/room/protocol/sections.ts';
import { openRig } from '../rig.ts';

const SEEDED = { seed: 7, numRuns: 400 };
const bytesOf = (message) => new TextEncoder().encode(JSON.stringify(message));
const nested = (depth) => (depth === 0 ? 1 : [nested(depth - 1)]);
const act = (action) => ({ type: 'act', id: 900, match: 1, prompt: 0, action });

async function party() {
  const rig = await openRig();
  const [ann, bo] = await rig.join('Ann', 'Bo');
  await rig.start('race');
  return { rig, ann, bo };
}

test.each([
  ['junk', [new Uint8Array([0xff, 0, 3])]],
  ['junk', [bytesOf({ type: 'update', doc: [] })]],
  ['too-big', [bytesOf(act('x'.repeat(65_536)))]],
  ['too-deep', [bytesOf(act(nested(16)))]],
  ['too-fast', Array(100).fill(bytesOf({ type: 'history', id: 1 }))],
])(
  'a phone that sends %s is told so and cut off, and the others play on',
  async (reason, messages) => {
    const { rig, ann, bo } = await party();
    for (const message of messages) bo.wire.link.send(message);
    await rig.wait();
    expect([bo.farewell, rig.person('Bo').presence]).toEqual([reason, 'away']);
    expect(await ann.do({ type: 'add', points: 1 })).toBeNull();
  },
);

test('a message may be 16 deep, and 30 a second may be sent for as long as one likes', async () => {
  const { rig, bo } = await party();
  bo.wire.link.send(bytesOf(act(nested(15))));
  for (let sent = 0; sent < 600; sent++) {
    bo.wire.link.send(bytesOf({ type: 'history', id: 1 }));
    await rig.wait(1000 / 30);
  }
  expect(bo.connection).toBe('online');
});

test('a phone paces its own taps, and refuses an oversized one itself', async () => {
  const { rig, bo } = await party();
  const taps = Array.from({ length: 200 }, () => bo.act({ type: 'roll' }));
  expect(new Set(await rig.until(Promise.all(taps)))).toEqual(new Set([null]));
  expect(await bo.do({ type: 'note', text: 'x'.repeat(70_000) })).toBe('too-big');
  expect(bo.connection).toBe('online');
});

test.each([
  [{ type: 'hello', protocol: PROTOCOL - 1 }, 'old-phone'],
  [{ type: 'hello', protocol: PROTOCOL + 1, anything: 'new' }, 'old-table'],
  [act({ type: 'add', points: 1 }), 'junk'],
])('a first message of %j gets the farewell %s, and no view', async (message, reason) => {
  const { rig } = await party();
  const [near, far] = memoryLinks();
  const heard = [];
  near.onMessage = (bytes) => heard.push(...decodeSections(bytes));
  rig.room.accept(far);
  near.send(bytesOf(message));
  await rig.wait();
  expect(heard).toEqual([{ kind: 'notice', body: { type: 'farewell', reason } }]);
});

test('a link that never says hello is closed', async () => {
  const rig = await openRig();
  const [near, far] = memoryLinks();
  let closed = false;
  near.onClose = () => (closed = true);
  rig.room.accept(far);
  await rig.wait(20_000);
  expect(closed).toBe(true);
});

test('any bytes parse to a message or to a reason, and never throw', () => {
  const types = fc.constantFrom('hello', 'join', 'claim', 'act', 'command', 'history');
  const fields = fc.dictionary(
    fc.constantFrom('id', 'match', 'prompt', 'action', 'name', 'seat', 'protocol'),
    fc.oneof(fc.nat(), fc.jsonValue()),
  );
  const shaped = fc.tuple(types, fields).map(([type, rest]) => bytesOf({ ...rest, type }));
  const seen = new Set();
  fc.assert(
    fc.property(fc.oneof(fc.uint8Array(), fc.jsonValue().map(bytesOf), shaped), (bytes) => {
      const parsed = parseMessage(bytes);
      seen.add(typeof parsed);
      expect(parsed.type ?? parsed).toMatch(
        /^(junk|too-deep|old-phone|old-table|join|claim|act|command|history)$/,
      );
    }),
    SEEDED,
  );
  expect(seen).toEqual(new Set(['string', 'object']));
});

test('any sections come back as they were sent', () => {
  const change = fc.record({ kind: fc.constantFrom('snapshot', 'update'), bytes: fc.uint8Array() });
  const seat = fc.constantFrom('s1', 's12');
  const event = fc.record({
    type: fc.string(),
    said: fc.string({ unit: 'binary' }),
    n: fc.integer(),
  });
  const parts = [fc.nat(), fc.nat(), fc.array(event), fc.option(fc.nat()), fc.array(seat)];
  const cue = fc.oneof(fc.tuple(...parts), fc.tuple(...parts, seat));
  const section = fc.oneof(
    fc.record({ kind: fc.constantFrom('table', 'hand'), change }),
    fc.record({ kind: fc.constant('cue'), body: cue }),
    fc.record({
      kind: fc.constant('answer'),
      body: fc.tuple(fc.nat(), fc.nat(), fc.option(fc.string({ unit: 'grapheme' }))),
    }),
  );
  fc.assert(
    fc.property(fc.array(section), (sections) => {
      expect(decodeSections(messageOf(sections.map(encodeSection)))).toEqual(sections);
    }),
    SEEDED,
  );
});

test('no well-formed order from a guest, whatever it holds, breaks the room or moves another seat', async () => {
  const { rig, ann, bo } = await party();
  const types = fc.constantFrom(
    'add',
    'crash',
    'start',
    'end',
    'remove',
    'settings',
    'captain',
    'predict',
    'look',
    'vote',
    '__proto__',
    'toString',
  );
  const keys = fc.constantFrom('seat', 'points', 'game', 'settings', 'look', 'winner');
  const orders = fc.tuple(
    types,
    fc.dictionary(keys, fc.oneof(fc.constant('s1'), fc.nat(9), fc.jsonValue({ maxDepth: 3 }))),
  );
  const before = rig.room.snapshot;
  for (const [type, fields] of fc.sample(orders, { ...SEEDED, numRuns: 150 })) {
    expect(await bo.do({ ...fields, type })).not.toBeNull();
    await bo.ask({ ...fields, type });
  }
  expect(rig.room.snapshot).toBe(before);
  expect(bo.view).toMatchObject({
    captain: ann.seat,
    phase: 'playing',
    settings: { approval: false },
  });
});
