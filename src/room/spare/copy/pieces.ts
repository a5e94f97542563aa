import * as decoding from 'lib0/decoding';
import * as encoding from 'lib0/encoding';

const BUNDLE = 64;

/** A copy's pieces, in order. They are copied into bundles, since a buffer weighs more than a small piece. */
export class Pieces {
  length = 0;
  readonly #bundles: Uint8Array[] = [];
  #filling = encoding.createEncoder();

  push(piece: Uint8Array): void {
    encoding.writeVarUint8Array(this.#filling, piece);
    if (++this.length % BUNDLE > 0) return;
    this.#bundles.push(encoding.toUint8Array(this.#filling));
    this.#filling = encoding.createEncoder();
  }

  /** All from this place on. */
  from(place: number): Uint8Array[] {
    return [...this.#bundles, encoding.toUint8Array(this.#filling)]
      .slice(Math.floor(place / BUNDLE))
      .flatMap(piecesIn)
      .slice(place % BUNDLE);
  }
}

function piecesIn(bundle: Uint8Array): Uint8Array[] {
  const decoder = decoding.createDecoder(bundle);
  const pieces: Uint8Array[] = [];
  while (decoding.hasContent(decoder)) pieces.push(decoding.readVarUint8Array(decoder));
  return pieces;
}
