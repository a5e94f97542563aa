import * as decoding from 'lib0/decoding';
import type { Seat } from '../../../engine/circle.ts';
import { Pieces } from './pieces.ts';

/** The first byte of what a table sends of its spare copy. */
export const [PIECE, SLIP, CATCH_UP] = [0, 1, 2];

/** All that a phone lacks. With `from` at 0, it replaces what the phone has. */
export interface CatchUp {
  seat: Seat;
  name: string;
  volume: number;
  serial: number;
  /** Null if the phone has it. */
  roll: Uint8Array | null;
  from: number;
  pieces: Uint8Array[];
  slips: Uint8Array[];
}

/** A phone's part of the spare copy. It can read none of it. */
export class HeldCopy {
  seat: Seat | null = null;
  name = '';
  volume = 0;
  serial = 0;
  roll: Uint8Array | null = null;
  /** This seat's own orders since the last piece, which no other phone knows of. */
  slips: Uint8Array[] = [];
  /** Is given all that is taken, to store it. What came before a `fresh` one is no longer needed. */
  onTaken: (bytes: Uint8Array, fresh: boolean) => void = () => undefined;
  #pieces = new Pieces();

  /** The same on every phone. */
  get pieces(): Uint8Array[] {
    return this.#pieces.from(0);
  }

  /** For the phone's hello. */
  get standing(): [volume: number, serial: number, pieces: number] {
    return [this.volume, this.serial, this.#pieces.length];
  }

  take(bytes: Uint8Array): void {
    const body = bytes.subarray(1);
    let fresh = false;
    if (bytes[0] === SLIP) {
      this.slips.push(body.slice());
    } else if (bytes[0] === PIECE) {
      this.#pieces.push(body);
      if (this.slips.length > 0) this.slips = [];
    } else {
      const sent = decoding.readAny(decoding.createDecoder(body)) as CatchUp;
      const { from, pieces, seat, name, volume, serial } = sent;
      // A view would keep the whole of its message alive.
      const slips = sent.slips.map((slip) => slip.slice());
      const roll = sent.roll?.slice() ?? this.roll;
      fresh = from === 0;
      const all = this.pieces.slice(0, from).concat(pieces);
      this.#pieces = new Pieces();
      for (const piece of all) this.#pieces.push(piece);
      Object.assign(this, { seat, name, volume, serial, slips, roll });
    }
    this.onTaken(bytes, fresh);
  }
}
