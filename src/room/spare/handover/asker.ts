import type { Listing } from '../../../engine/about.ts';
import type { Seat } from '../../../engine/circle.ts';
import { sentence, type Sentence } from '../../../language/sentence.ts';
import { sentenceOf, WordedError } from '../../../language/worded-error.ts';
import type { Link } from '../../../net/links/link.ts';
import type { Cancel, Clock } from '../../../platform/clock.ts';
import { memberAt, newIdentity, type FormerTable, type Identity } from '../../model/night.ts';
import type { Night, RandomHex } from '../../model/night.ts';
import { hashOfToken } from '../../protocol/credentials.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { Listeners } from '../../protocol/viewpoint.ts';
import { freshHex } from '../../storage/portable.ts';
import type { Store } from '../../storage/store.ts';
import { rebuild, sorted } from '../copy/rebuild.ts';
import { holderOf, peopleOf, readRoll, type SignedRoll } from '../copy/roll.ts';
import { proofOfOpening } from './address.ts';
import { openWith, rollsOf, sharesIn, type Caller, type Flaw } from './count.ts';
import { formerTable, forwarding } from './forwarding.ts';
import { inherit, type Inheritance } from './inheritance.ts';
import {
  OTHER_VERSION,
  listenersEnd,
  type ListenersEnd,
  type Reply,
  type Visit,
} from './meeting.ts';
import { readParcel } from './parcel.ts';

/** Long enough for every phone that is awake to call, so that a lone forger is outnumbered. */
const MUSTER_MS = 6000;
/** How long the phones that have not agreed get to add their copies, once enough others have. */
const GATHER_MS = 3000;

export interface AskerOptions {
  /** Of the room whose night is wanted. */
  code: string;
  clock: Clock;
  store: Store;
  /** The games here, with any that came attached to the night. */
  listings(attached: Record<string, string>): Promise<readonly Listing[]>;
  /** This device's token for that room. If it holds a seat, the night goes on with no TV. */
  token?: string;
  /** Given on a phone that has lost its table. */
  phone?: { name: string; roll: Uint8Array | null };
  random?: RandomHex;
}

/** The night as this device has stored it, ready for `Room.open`. */
export interface Carried {
  id: string;
  hosting: 'table' | 'host';
  attached: Record<string, string>;
  /** The phones whose copies went into it. */
  from: Seat[];
}

/** A screen that wants to be the table. It listens at the meeting place, for the phones or for the table. */
export class Asker {
  readonly changes = new Listeners();
  readonly id: string;
  /** Four digits, by which people can tell that it is this screen that they are agreeing to. */
  readonly mark: string;
  readonly identity: Identity;
  agreed = 0;
  need = 0;
  carried: Carried | null = null;
  /** Why the night could not be taken, as a sentence. The asking is over. */
  failure: Sentence | null = null;
  readonly #options: AskerOptions;
  readonly #random: RandomHex;
  readonly #ownRoll: SignedRoll | null;
  readonly #visits = new Map<ListenersEnd, Visit | null>();
  readonly #callers = new Map<ListenersEnd, Caller>();
  /** Most phones bring the same roll, and a signature takes a while to check. */
  readonly #rolls = new Map<string, SignedRoll | null>();
  #forward: ((visit: Visit) => Reply) | null = null;
  #stage: 'mustering' | 'counting' | 'gathering' | 'gathered' | 'storing' | 'over' = 'mustering';
  #timer: Cancel | null = null;
  #work = Promise.resolve();

  constructor(options: AskerOptions) {
    this.#options = options;
    this.#random = options.random ?? freshHex;
    this.identity = newIdentity(this.#random);
    this.id = this.#random().slice(0, 16);
    this.mark = String(1000 + (parseInt(this.id.slice(0, 8), 16) % 9000));
    this.#ownRoll = this.#read(options.phone?.roll ?? null);
  }

  /** Whatever has been refused, and whose it was. */
  get refused(): { name: string; flaw: Flaw }[] {
    return [...this.#callers.values()].flatMap(({ name, flaw }) => (flaw ? [{ name, flaw }] : []));
  }

  accept(link: Link): void {
    const line = listenersEnd(link);
    const full = this.#visits.size > 2 * LIMITS.people;
    if (full || (this.#stage === 'over' && !this.#forward)) return line.close();
    this.#visits.set(line, null);
    line.onMessage = (visit) => this.#hear(line, visit);
    line.onClose = () => {
      this.#visits.delete(line);
      if (this.carried || !this.#callers.delete(line)) return;
      this.#then(() => this.#count());
    };
  }

  /** Gives up, or after the night is carried, stops telling callers where it is. */
  close(cause?: 'other-version' | 'failed'): void {
    this.#stage = 'over';
    this.#timer?.();
    for (const line of [...this.#visits.keys()]) {
      if (!this.carried) line.send({ type: 'over', cause });
      line.close();
    }
    this.#forward = null;
  }

  #hear(line: ListenersEnd, visit: Visit): void {
    const first = this.#visits.get(line);
    const caller = this.#callers.get(line);
    if (visit.type === 'newcomer') {
      line.send(this.#forward?.(visit) ?? { type: 'over' });
      return line.close();
    } else if (visit.type === 'phone' || visit.type === 'table') {
      if (first) return line.close();
      this.#visits.set(line, visit);
      if (this.#forward) return line.send(this.#forward(visit));
      line.send(this.#ask);
      if (visit.type === 'table') return this.#then(async () => this.#giveWay());
      const roll = this.#read(visit.roll);
      this.#callers.set(line, { seat: visit.seat, name: visit.name, roll, covers: new Map() });
      if (this.#stage === 'mustering') this.#muster(roll);
    } else if (visit.type === 'night') {
      if (first?.type !== 'table' || this.#options.phone) return line.close();
      return this.#then(() => {
        const { inheritance, former } = readParcel(visit.text);
        return this.#store(inheritance, [former], []);
      });
    } else if (caller && visit.type === 'copy') {
      caller.copy ??= visit;
    } else if (visit.type === 'cover' && caller?.covers.has(visit.salt)) {
      caller.covers.set(visit.salt, visit.covers);
    }
    this.#then(() => this.#count());
  }

  /** The asking phone's own roll cuts the wait short, unless it may have slept through everybody's coming. */
  #muster(roll: SignedRoll | null): void {
    this.#timer ??= this.#moveOn(MUSTER_MS, 'counting');
    if (roll !== this.#ownRoll || roll?.code !== this.#options.code || roll.need === 1) return;
    this.#timer();
    this.#stage = 'counting';
  }

  /** The table is alive after all, so those who have agreed go back to it. Once the copy is open it is too late. */
  #giveWay(): void {
    if (this.#stage !== 'mustering' && this.#stage !== 'counting') return;
    if (this.#options.phone)
      throw new WordedError(sentence('The table is back, so there is no need.'));
    for (const line of [...this.#callers.keys()]) {
      line.send({ type: 'over' });
      line.close();
    }
  }

  get #ask(): Reply {
    const { id, mark, agreed, need } = this;
    return { type: 'ask', id, mark, name: this.#options.phone?.name ?? null, agreed, need };
  }

  #read(signed: Uint8Array | null): SignedRoll | null {
    const name = signed?.join() ?? '';
    if (!this.#rolls.has(name)) this.#rolls.set(name, signed && readRoll(signed));
    return this.#rolls.get(name) ?? null;
  }

  #moveOn(ms: number, stage: 'counting' | 'gathered'): Cancel {
    return this.#options.clock.after(ms, () => {
      if (this.#stage === 'storing' || this.#stage === 'over') return;
      this.#stage = stage;
      this.#then(() => this.#count());
    });
  }

  /** One thing at a time, and nothing once the night is being stored. */
  #then(work: () => Promise<void>): void {
    this.#work = this.#work
      .then(() => (this.#stage === 'storing' || this.#stage === 'over' ? undefined : work()))
      .catch((error: unknown) => {
        this.failure = sentenceOf(error);
        this.close(this.failure === OTHER_VERSION ? 'other-version' : 'failed');
      })
      .then(() => this.changes.call());
  }

  async #count(): Promise<void> {
    const { code } = this.#options;
    const callers = [...this.#callers.values()];
    const agreed = callers.filter(({ copy }) => copy);
    // The latest roll says who counts. Its pieces may be with a phone that has yet to agree.
    const rolls = rollsOf(callers, code, this.#ownRoll);
    const [latest] = rolls;
    const roll =
      rolls.find((one) => agreed.some((caller) => caller.roll === one)) ??
      // Those who have agreed may all hold the copy of the table before.
      rollsOf(agreed, code, this.#ownRoll).find((one) => one.code !== code);
    this.#askForShares([latest, roll]);
    this.#tell(latest ? sharesIn(latest, agreed).length : 0, latest?.need ?? 0);
    const shares = roll ? sharesIn(roll, agreed) : [];
    const enough = roll && this.agreed >= this.need && shares.length >= roll.need;
    if (!enough || this.#stage === 'mustering') return;
    const waits = agreed.length < callers.length && this.#stage !== 'gathered';
    if (waits && this.#stage === 'gathering') return;

    const opened = await openWith(roll, shares, agreed);
    if (!opened) return this.#count();
    const all = sorted(opened.entries);
    if (waits) return this.#gather(all.contents.night);
    const listings = await this.#options.listings(all.contents.attached);
    const former = [...new Set([roll.code, code])].map((at) =>
      formerTable(at, roll, opened.secret),
    );
    const from = agreed.map(({ seat }) => seat);
    await this.#store(await rebuild(all, opened.owed, listings), former, from);
  }

  #askForShares(rolls: (SignedRoll | undefined)[]): void {
    for (const [line, { copy, covers }] of this.#callers) {
      for (const roll of copy ? rolls : []) {
        if (!roll || covers.has(roll.salt)) continue;
        covers.set(roll.salt, null);
        line.send({ type: 'cover', salt: roll.salt });
      }
    }
  }

  #tell(agreed: number, need: number): void {
    if (agreed === this.agreed && need === this.need) return;
    [this.agreed, this.need] = [agreed, need];
    for (const line of this.#callers.keys()) line.send(this.#ask);
  }

  /** The copy is open, so the other phones give nothing away by adding their own last moves. */
  #gather(night: Night): void {
    if (this.#stage === 'over') return;
    this.#stage = 'gathering';
    this.#timer = this.#moveOn(GATHER_MS, 'gathered');
    for (const [line, { seat, copy }] of this.#callers) {
      const member = memberAt(night, seat);
      const holder = member && holderOf(member);
      if (holder && !copy) line.send({ type: 'opened', proof: proofOfOpening(holder, this.id) });
    }
  }

  async #store(inheritance: Inheritance, former: FormerTable[], from: Seat[]): Promise<void> {
    const { store, token, listings } = this.#options;
    if (this.#stage === 'over') return;
    this.#stage = 'storing';
    const { saved, attached } = inheritance;
    // A night from a living table has yet to bring its games in.
    if (from.length === 0) await listings(attached);
    const own = token && hashOfToken(token);
    const seated = own && peopleOf(saved.night).some((member) => holderOf(member) === own);
    const hosting = seated ? 'host' : 'table';
    const { identity } = this;
    await inherit(store, inheritance, { identity, hosting, former, random: this.#random });
    this.#stage = 'over';
    this.carried = { id: identity.id, hosting, attached, from };
    const last = former.at(-1) as FormerTable;
    this.#forward = (visit) => forwarding(visit, last, saved.night, identity);
    for (const [line, visit] of this.#visits) if (visit) line.send(this.#forward(visit));
  }
}
