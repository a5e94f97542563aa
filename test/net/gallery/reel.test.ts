import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as Y from 'yjs';
import { ReelReader, ReelWriter } from '../../../src/net/gallery/reel.ts';
import { publicKeyOf, seal } from '../../../src/net/gallery/seal.ts';

const SECRET = '11'.repeat(32);
const OTHER_SECRET = '22'.repeat(32);
const board = (move: number) => ({ move, left: move % 3, right: Math.floor(move / 3) });

function gallery() {
  const doc = new Y.Doc();
  const reader = new ReelReader<ReturnType<typeof board>>(publicKeyOf(SECRET));
  return {
    doc,
    reel: doc.getArray<unknown>('reel'),
    writer: new ReelWriter(doc, SECRET, 1),
    reader,
  };
}

test('a watcher follows every change, and one who comes late sees the latest', () => {
  const { doc, writer, reader } = gallery();
  for (let move = 0; move < 50; move++) {
    writer.write(board(move));
    expect(reader.read(doc)).toEqual(board(move));
  }
  expect(new ReelReader(publicKeyOf(SECRET)).read(doc)).toEqual(board(49));
});

test('the document does not grow with the night', () => {
  const { doc, writer } = gallery();
  const sizeAfter = (moves: number) => {
    for (let move = 0; move < moves; move++) writer.write(board(move % 10));
    return Y.encodeStateAsUpdate(doc).length;
  };
  const early = sizeAfter(80);
  expect(sizeAfter(240)).toBeLessThan(early * 1.1);
});

test('forging, replaying, reordering and deleting frames never shows a false or older board', () => {
  const source = gallery();
  const genuine = Array.from({ length: 45 }, (_, move) => {
    source.writer.write(board(move));
    return source.reel.toArray().at(-1) as Uint8Array;
  });
  const lie = JSON.stringify({ number: 99, whole: { move: 99, left: 7, right: 7 } });
  const forgeries = [
    seal(lie, OTHER_SECRET),
    Buffer.concat([genuine[0]!.subarray(0, 64), Buffer.from(lie)]),
    seal('connection a to b', SECRET),
    new Uint8Array(64).fill(255),
    lie,
  ];
  const frames = fc.constantFrom<Uint8Array | string>(
    ...genuine.slice(0, 4),
    ...genuine.slice(39, 43),
    ...forgeries,
  );

  let shown = 0;
  fc.assert(
    fc.property(fc.array(frames, { maxLength: 10 }), (written) => {
      const { doc, reel, reader } = gallery();
      let last = -1;
      for (const frame of written) {
        reel.push([typeof frame === 'string' ? frame : Uint8Array.from(frame)]);
        const seen = reader.read(doc);
        if (!seen) continue;
        expect(seen).toEqual(board(seen.move));
        expect(seen.move).toBeGreaterThan(last);
        last = seen.move;
        shown++;
      }
    }),
    { seed: 1, numRuns: 40 },
  );
  expect(shown).toBeGreaterThan(10);
});
