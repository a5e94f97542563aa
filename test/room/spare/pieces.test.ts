import { expect, test } from 'vitest';
import { Pieces } from '../../../src/room/spare/copy/pieces.ts';

test('pieces come back in order from any place, however many there are', () => {
  const [pieces, all] = [new Pieces(), []];
  for (let count = 1; count <= 70; count++) {
    all.push(new Uint8Array(count % 5).fill(count));
    pieces.push(all.at(-1));
    expect(pieces.length).toBe(count);
    for (const place of [0, 1, 31, 32, 33, 64, count])
      expect(pieces.from(place)).toEqual(all.slice(place));
  }
});
