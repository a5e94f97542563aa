import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diff, patched } from '../../../src/net/sync/patch.ts';
import { Replica, Source } from '../../../src/net/sync/replica.ts';

// Few keys, so that one value is often a small change from the last.
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(null, true, 0, 1, 2.5, 'x', '美'),
    fc.array(tie('json'), { maxLength: 12 }),
    fc.dictionary(
      fc.constantFrom('a', 'b', '', 'a/b', '~1', '0', 'length', 'constructor'),
      tie('json'),
      { noNullPrototype: true },
    ),
  ),
}));
const values = fc.array(fc.record({ view: json }, { noNullPrototype: true }), {
  minLength: 2,
  maxLength: 30,
});
const plain = (value) => JSON.parse(JSON.stringify(value));

test('patching a value with a diff gives the other value, and changes neither', () => {
  fc.assert(
    fc.property(json, json, (before, after) => {
      const untouched = JSON.stringify([before, after]);
      expect(patched(before, plain(diff(before, after)))).toEqual(after);
      expect(JSON.stringify([before, after])).toBe(untouched);
    }),
    { seed: 3, numRuns: 1000 },
  );
});

test('a replica equals its source after every change, whenever it joined', () => {
  fc.assert(
    fc.property(values, ([first, ...rest]) => {
      const source = new Source(first);
      const replicas = [];
      for (const value of rest) {
        replicas.push(new Replica());
        replicas.at(-1).apply(source.snapshot());
        const change = source.set(value);
        for (const replica of replicas) {
          if (change) replica.apply(change);
          expect(replica.value).toEqual(value);
        }
      }
    }),
    { seed: 5, numRuns: 150 },
  );
});

test('a list that grows past ten items arrives in order', () => {
  const list = (length) => ({ list: Array.from({ length }, (_, id) => ({ id })) });
  const source = new Source(list(8));
  source.set(list(13));
  const replica = new Replica();
  replica.apply(source.snapshot());
  expect(replica.value).toEqual(list(13));
});

test('an equal value sends nothing', () => {
  expect(new Source({ a: [1, { b: 2 }] }).set({ a: [1, { b: 2 }], c: undefined })).toBeNull();
});

test('parts that did not change keep their identity, across a fresh document too', () => {
  const source = new Source({ map: { a: 1 }, turn: 0 });
  const replica = new Replica();
  replica.apply(source.snapshot());
  const { map } = replica.value;
  replica.apply(source.set({ map: { a: 1 }, turn: 1 }));
  replica.apply(source.restart({ map: { a: 1 }, turn: 2 }));
  expect(replica.value).toEqual({ map, turn: 2 });
  expect(replica.value.map).toBe(map);
});

test('a value that grows for long is never sent again, and its snapshot stays near its size', () => {
  const source = new Source({ sheet: [], turn: 0 });
  const replicas = [];
  for (let turn = 1; turn < 600; turn++) {
    if (turn % 97 === 1) {
      const snapshot = source.snapshot();
      expect(snapshot.bytes.length).toBeLessThan(JSON.stringify(source.value).length + 2000);
      replicas.push(new Replica());
      replicas.at(-1).apply(snapshot);
    }
    const change = source.set({ sheet: [...source.value.sheet, { turn }], turn });
    expect(change.bytes.length).toBeLessThan(100);
    for (const replica of replicas) replica.apply(change);
  }
  for (const replica of replicas) expect(replica.value).toEqual(source.value);
  // The whole value, in place of the first write that these replicas never had.
  const whole = source.set('over');
  for (const replica of replicas) expect((replica.apply(whole), replica.value)).toBe('over');
});

test('a snapshot has no trace of a value that was replaced whole', () => {
  const source = new Source('the last hand');
  source.set('this hand');
  expect(Buffer.from(source.snapshot().bytes).toString()).not.toContain('last');
});

test('a patch cannot reach a prototype, or make a list enormous', () => {
  expect(() => patched({}, [['/__proto__/polluted', 1]])).toThrow();
  expect(() => patched({}, [['/__proto__', { polluted: 1 }]])).toThrow();
  expect(() => patched([], [['/4000000000', 1]])).toThrow();
});
