import { Chance, seedFrom } from '../../src/engine/chance.ts';
import { memoryLinks } from '../../src/net/links/memory.ts';
import { ManualClock } from '../../src/platform/clock.ts';
import { Client } from '../../src/room/client/client.ts';
import { Room } from '../../src/room/host/room.ts';
import { HeldCopy } from '../../src/room/spare/copy/held-copy.ts';
import { MemoryDatabase } from '../../src/room/storage/memory-store.ts';
import { Store } from '../../src/room/storage/store.ts';
import { Guest } from './guest.js';

const NAMES = ['Ann', 'Bo', 'Cleo', 'Dev', 'Esme', 'Finn', 'Gus', 'Hana'];
const STRIDE_MS = 5000;

function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Counts all that it is given. It drops the log, which a browser keeps on disk and not in its heap. */
class CountingDatabase extends MemoryDatabase {
  constructor(party) {
    super();
    this.party = party;
  }

  transact(mode, work) {
    return super.transact(mode, (transaction) => {
      const put = (table, key, record) => {
        const { tally } = this.party;
        const bytes = Buffer.byteLength(record);
        tally.stored += bytes + Buffer.byteLength(JSON.stringify(key));
        if (table !== 'log') return transaction.put(table, key, record);
        // A match's opening is stored, but is no action.
        if (key.at(-1) > 0)
          [tally.actions, tally.logged] = [tally.actions + 1, tally.logged + bytes];
      };
      return work({ ...transaction, put });
    });
  }
}

/** A real room and real clients with the spare copy, playing one game at the pace of people. */
export class Party {
  clock = new ManualClock();
  tally = { actions: 0, logged: 0, stored: 0, sent: 0, ms: 0 };
  guests = [];

  /** With `options`, they play one match with no end. Otherwise it is Party, again and again. */
  static async open(game, people, options) {
    const party = new Party();
    const { clock } = party;
    // Every match is dealt alike, so that a late one can be set beside the first.
    let drawn = null;
    const random = () => seedFrom(drawn === null ? 'deal' : `draw ${drawn++}`);
    const listings = [{ about: game, load: async () => game }];
    const store = new Store(new CountingDatabase(party));
    const room = await Room.open({ listings, store, clock, random, build: '' });
    Object.assign(party, { game, room, endless: options !== undefined });
    drawn = 0;
    for (const name of NAMES.slice(0, people)) await party.#seat(name);
    drawn = null;
    await party.#order({ type: 'pick', game: game.id });
    for (const [key, value] of Object.entries(options ?? {}))
      await party.#order({ type: 'option', key, value });
    return party;
  }

  /** Plays one more match, or `ms` more of the one with no end. It yields often, for another party's turn. */
  async *play(ms) {
    const { room, clock } = this;
    this.tally = { actions: 0, logged: 0, stored: 0, sent: 0, ms: 0 };
    if (room.view.phase !== 'playing') await this.#timed(() => this.#begin());
    const end = clock.now() + (this.endless ? ms : 10 * ms);
    while (room.view.phase === 'playing' && clock.now() < end) {
      await this.#timed(() => clock.advance(STRIDE_MS));
      yield;
    }
    if ((room.view.phase === 'playing') !== this.endless)
      throw new Error(`${this.game.id} is in the phase "${room.view.phase}"`);
  }

  /** Making up one's mind is no work of Parlour's. */
  untimed(work) {
    const before = cpuMs();
    const result = work();
    this.tally.ms -= cpuMs() - before;
    return result;
  }

  close() {
    this.room.close();
    for (const { client } of this.guests) client.close();
  }

  async #timed(work) {
    const before = cpuMs();
    await work();
    this.tally.ms += cpuMs() - before;
  }

  async #begin() {
    this.chance = new Chance(seedFrom('guests'));
    await this.#order({ type: this.room.view.phase === 'lobby' ? 'start' : 'again' });
    if (this.room.view.phase === 'intro') await this.#order({ type: 'begin' });
    while (this.room.view.phase === 'intro') await this.clock.advance(100);
  }

  async #order(command) {
    const refusal = await this.room.command(command);
    if (refusal) throw new Error(`${this.game.id} refused "${command.type}": ${refusal}`);
    await this.clock.advance(1000);
  }

  async #seat(name) {
    const { room, clock, guests } = this;
    const [near, far] = memoryLinks();
    const { send } = far;
    if (guests.length === 0) far.send = (bytes) => ((this.tally.sent += bytes.length), send(bytes));
    room.accept(far);
    const client = new Client({
      ...{ clock, build: '', key: room.key, token: `token of ${name}`, spare: new HeldCopy() },
      dial: async () => near,
      random: () => seedFrom(name).slice(32),
    });
    await client.join(name);
    guests.push(new Guest(this, client));
  }
}
