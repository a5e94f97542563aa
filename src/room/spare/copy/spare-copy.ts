import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import * as encoding from 'lib0/encoding';
import type { Listing } from '../../../engine/about.ts';
import type { Seat } from '../../../engine/circle.ts';
import type { Game } from '../../../engine/game.ts';
import type { Connection } from '../../host/connection.ts';
import type { Order } from '../../host/receipts.ts';
import type { LogEntry } from '../../match/log.ts';
import { memberAt, type Night } from '../../model/night.ts';
import { encodeSection } from '../../protocol/sections.ts';
import type { Owed } from '../../storage/nights.ts';
import { keyFrom, seal } from '../seal.ts';
import { ENTRY, type Entry, type Slip } from './entries.ts';
import { CATCH_UP, PIECE, SLIP, type CatchUp, type HeldCopy } from './held-copy.ts';
import { CELL_BYTES, padded } from './padding.ts';
import { Pieces } from './pieces.ts';
import { deal, holderOf, peopleOf, secretOf, termsFor } from './roll.ts';
import { Scribe, type Standing } from './scribe.ts';

/** The copy begins afresh once its pieces are this much, and so many times its checkpoint. */
const RENEWAL = { least: 128_000, most: 8_000_000, checkpoints: 16 };
/** Between matches a crowd is dealt a key when it has grown by an eighth, and not for each arrival. */
const CROWD = { people: 16, growth: 9 / 8 };

/** The key in use. */
interface Dealt {
  roll: Uint8Array;
  serial: number;
  volume: number;
  from: number;
  secret: string;
  key: Uint8Array;
  /** The room's code, and then whoever holds each seat. */
  holders: string[];
  /** How many of them had yet to be at this table. */
  unmet: number;
}

/** Sends what a save has covered. It is told whether every phone is being sent a new room view. */
export type Release = (roomChanged: boolean) => void;

/** Rises from one page load to the next, with nothing stored. */
let lastSerial = 0;

/** The table's end of the copy that its phones hold between them: see `docs/changing-table.md`. */
export class SpareCopy {
  /** By its id, the file of the added game that was last begun. It is replaced, never changed. */
  attached: Record<string, string> = {};
  readonly #scribe: Scribe;
  /** The phones that keep a copy, and what each has. */
  readonly #keepers = new Map<Connection, { has: HeldCopy['standing']; seat?: Seat }>();
  #happened: (LogEntry | Order)[] = [];
  #dealt: Dealt | null = null;
  #night: Night | null = null;
  #dealtFor: Night | null = null;
  #pieces = new Pieces();
  #bytesLeft = 0;
  #slips: { seat: Seat; sealed: Uint8Array }[] = [];

  constructor(earlier: readonly LogEntry[]) {
    this.#scribe = new Scribe(earlier);
  }

  note(happened: LogEntry | Order): void {
    this.#happened.push(happened);
  }

  /** Has the file of the game in hand go with the night, if it has one: a new table may lack it. */
  carry(listing: Listing | undefined): void {
    const { about, file } = listing ?? {};
    if (!about || !file || this.attached[about.id] === file.text) return;
    this.attached = { [about.id]: file.text };
    // As a change it would be sent twice, since so large a change brings on a checkpoint.
    this.#bytesLeft = -1;
  }

  /** A phone has said in its hello that it keeps a copy. */
  expect(connection: Connection, has: HeldCopy['standing']): void {
    this.#keepers.set(connection, { has });
  }

  /** Brings a newly seated phone up to date, and keeps it so. */
  add(connection: Connection, seat: Seat): void {
    const keeper = this.#keepers.get(connection);
    if (!keeper) return;
    keeper.seat = seat;
    // Its views need not wait for this.
    connection.flush();
    this.#catchUp(connection, seat, keeper.has);
  }

  remove(connection: Connection): void {
    this.#keepers.delete(connection);
  }

  /** Takes all that has happened, as a save begins. `game` is the one in play. */
  cut(now: Omit<Standing, 'attached'>, game: Game | undefined): Release | Promise<Release> {
    const standing = { state: now.state, saved: now.saved, attached: this.attached };
    const { night } = now.state;
    const happened = this.#happened;
    this.#happened = [];
    this.#scribe.note(happened);
    const renews = !this.#dealt || this.#bytesLeft < 0;
    if (renews || this.#needsKey(night)) {
      const people = peopleOf(night).length;
      // A key opens all that came before it, which is not for a player who is left alone.
      if (this.#keepers.size > 0 && people > 0)
        return this.#newKey(standing, renews || people === 1);
      this.#scribe.skip();
      this.#dealt = null;
      return () => undefined;
    }
    return (roomChanged) => {
      this.#night = night;
      if (!roomChanged && !this.#scribe.hasNews(standing)) return this.#sendSlips(happened);
      const { entries, spare } = this.#scribe.changes(standing, roomChanged);
      const roomy = roomChanged || !game || hidesChoices(game);
      const piece = this.#addPiece(entries, CELL_BYTES[roomy ? 'roomy' : 'open'], spare);
      const bytes = sectionOf(PIECE, piece);
      for (const [connection, { seat }] of this.#keepers) if (seat) connection.post(bytes);
    };
  }

  #needsKey(night: Night): boolean {
    if (night === this.#dealtFor) return false;
    const [before, now] = [new Set(this.#dealt?.holders), new Set(holdersOf(night))];
    if ([...before].some((holder) => !now.has(holder))) return true;
    // The table before could uncover their shares. Halving keeps a crowd's new keys few.
    const unmet = this.#dealt?.unmet ?? 0;
    if (unmet > 0 && unmetIn(night) <= unmet / 2) return true;
    const canWait =
      before.size > CROWD.people &&
      now.size < before.size * CROWD.growth &&
      night.phase.name !== 'playing';
    if (now.size > before.size && !canWait) return true;
    this.#dealtFor = night;
    return false;
  }

  async #newKey(standing: Standing, renews: boolean): Promise<Release> {
    const { night } = standing.state;
    const before = renews ? null : this.#dealt;
    const serial = (lastSerial = Math.max(lastSerial + 1, Date.now()));
    const place = {
      serial,
      volume: before?.volume ?? serial,
      from: before ? this.#pieces.length : 0,
    };
    const terms = termsFor(night);
    const roll = await deal(night, { ...terms, ...place });
    const secret = secretOf(night, terms);
    return () => {
      const had: HeldCopy['standing'] = [before?.volume ?? 0, 0, place.from];
      const [holders, unmet] = [holdersOf(night), unmetIn(night)];
      this.#dealt = { ...place, roll, secret, key: keyFrom('pieces', secret), holders, unmet };
      this.#night = this.#dealtFor = night;
      if (before) {
        const digest = digestOf(this.#pieces.from(before.from));
        const link = JSON.stringify([
          ENTRY.key,
          before.secret,
          before.from,
          digest,
        ] satisfies Entry);
        const { entries, spare } = this.#scribe.changes(standing, true);
        this.#addPiece([link, ...entries], CELL_BYTES.roomy, spare + link.length);
      } else {
        this.#pieces = new Pieces();
        const { length } = this.#addPiece(this.#scribe.checkpoint(standing), CELL_BYTES.roomy, 0);
        const { least, most, checkpoints } = RENEWAL;
        this.#bytesLeft = Math.min(most, Math.max(least, checkpoints * length));
      }
      for (const [connection, { seat }] of this.#keepers)
        if (seat) this.#catchUp(connection, seat, had);
    };
  }

  #addPiece(entries: string[], cell: number, spare: number): Uint8Array {
    const plain = padded(`[${entries.join()}]`, cell, spare);
    const piece = seal((this.#dealt as Dealt).key, plain, this.#pieces.length);
    this.#pieces.push(piece);
    this.#bytesLeft -= piece.length;
    if (this.#slips.length > 0) this.#slips = [];
    return piece;
  }

  /** Nobody else is sent anything, so nobody else can tell that there was an order. */
  #sendSlips(happened: readonly (LogEntry | Order)[]): void {
    for (const [mover, owed] of happened.flatMap(ownPartsOf)) {
      const slip: Slip = { owed, after: this.#pieces.length, place: this.#slips.length };
      // The place counts other seats' slips, so its digits must not show in the size.
      const json = JSON.stringify(slip) + ' '.repeat(9 - String(slip.place).length);
      const sealed = seal((this.#dealt as Dealt).key, padded(json, CELL_BYTES.roomy));
      this.#slips.push({ seat: mover, sealed });
      for (const [connection, { seat }] of this.#keepers)
        if (seat === mover) connection.post(sectionOf(SLIP, sealed));
    }
  }

  #catchUp(connection: Connection, seat: Seat, has: HeldCopy['standing']): void {
    if (!this.#dealt || !this.#night) return;
    const { volume, serial, roll } = this.#dealt;
    const from = has[0] === volume && has[2] <= this.#pieces.length ? has[2] : 0;
    const lacking = {
      ...{ seat, name: memberAt(this.#night, seat)?.name ?? '', volume, serial, from },
      roll: from > 0 && has[1] === serial ? null : roll,
      pieces: this.#pieces.from(from),
      slips: this.#slips.filter((slip) => slip.seat === seat).map(({ sealed }) => sealed),
    } satisfies CatchUp;
    const bytes = encoding.encode((encoder) => encoding.writeAny(encoder, lacking));
    connection.post(sectionOf(CATCH_UP, bytes));
  }
}

/** Binds the pieces of a key that has gone out of use, so that its holders cannot write others. */
export function digestOf(pieces: readonly Uint8Array[]): string {
  const hash = sha256.create();
  for (const piece of pieces)
    hash.update(Uint8Array.from(String(piece.length), Number)).update(piece);
  return bytesToHex(hash.digest());
}

/** An action's step follows from its order. A stream has no order, and its step is of many seats. */
function ownPartsOf(happened: LogEntry | Order): [Seat, Owed][] {
  if ('session' in happened) return [[happened.seat, happened]];
  const { match, input } = happened;
  if (input?.kind !== 'stream') return [];
  return Object.entries(input.reached ?? {}).map(([seat, place]) => {
    const moves = input.moves.filter((move) => move.seat === seat);
    return [seat, { match, input: { kind: 'stream', moves, reached: { [seat]: place } } }];
  });
}

function holdersOf(night: Night): string[] {
  return [night.code, ...peopleOf(night).map((member) => `${member.seat} ${holderOf(member)}`)];
}

function unmetIn(night: Night): number {
  return peopleOf(night).filter((member) => holderOf(member) && !member.shareKey).length;
}

/** Whether anything may be decided in secret, and so need room in the next piece. */
function hidesChoices({ secrets = {}, audience, actions }: Game): boolean {
  return (
    Object.keys(secrets).length > 0 ||
    audience !== undefined ||
    Object.values(actions).some(({ when }) => when !== 'awaited')
  );
}

function sectionOf(tag: number, body: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(body.length + 1);
  bytes[0] = tag;
  bytes.set(body, 1);
  return encodeSection({ kind: 'spare', bytes });
}
