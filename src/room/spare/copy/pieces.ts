import * as decoding from 'lib0/decoding';
import * as encoding from 'lib0/encoding';

const BUNDLE = 32;

/** A copy's pieces, in order. They are held in bundles, since a buffer weighs more than a small piece. */
export class Pieces {
  readonly #bundles: Uint8Array[] = [];
  #loose: Uint8Array[] = [];

  get length(): number {
    return this.#bundles.length * BUNDLE + this.#loose.length;
  }

  push(piece: Uint8Array): void {
    if (this.#loose.push(piece) < BUNDLE) return;
    this.#bundles.push(encoding.encode((encoder) => encoding.writeAny(encoder, this.#loose)));
    this.#loose = [];
  }

  /** All from this place on. */
  from(place: number): Uint8Array[] {
    const skipped = Math.min(Math.floor(place / BUNDLE), this.#bundles.length);
    return this.#bundles
      .slice(skipped)
      .flatMap((bundle) => decoding.readAny(decoding.createDecoder(bundle)) as Uint8Array[])
      .concat(this.#loose)
      .slice(place - skipped * BUNDLE);
  }
}
