import { systemClock } from '../../../src/net/clock.ts';
import type { Link } from '../../../src/net/link.ts';
import { memoryLinks } from '../../../src/net/memory.ts';
import { randomToken } from '../../../src/net/token.ts';
import { Client } from '../../../src/room/client.ts';
import type { Room } from '../../../src/room/room.ts';
import { BUILD } from '../setup.ts';
import type { Pocket } from './pocket.ts';

/** The players on the device that runs the room. Each is an ordinary client on a link in memory. */
export class Locals {
  /** Somebody who has yet to give a name. */
  newcomer?: Client;
  readonly #tokens = new Map<Client, string>();
  #holder?: { client: Client; match: number };
  /** The holder asked for the device out of turn, and keeps it until the game moves on. */
  #borrowedAt?: unknown;

  constructor(
    private readonly room: Room,
    private readonly pocket: Pocket,
    private readonly shared: boolean,
    private readonly changed: () => void,
  ) {
    const saved = pocket.get(`locals.${room.id}`);
    for (const token of saved ? saved.split(' ') : []) this.#connect(token);
    if (!saved) this.add();
  }

  /** Clockwise. */
  get seated(): Client[] {
    const clients = [...this.#tokens.keys()];
    return this.room.view.people.flatMap(({ seat }) =>
      clients.filter((client) => client.seat === seat && client.view),
    );
  }

  add(): void {
    this.newcomer ??= this.#connect(randomToken(16));
    this.changed();
  }

  cancelAdding(): void {
    this.newcomer?.close();
  }

  handTo(client: Client): void {
    const { stage } = this.room;
    this.#holder = { client, match: stage?.match ?? 0 };
    this.#borrowedAt = stage?.waitingOn.join();
    this.changed();
  }

  /** Whose hand to show, and whether it must stay covered until they say that they have the device. */
  turn(secrets: boolean): { client?: Client; covered: boolean } {
    const { seated, newcomer, room } = this;
    const { phase, captain } = room.view;
    const first = seated.find(({ seat }) => seat === captain) ?? seated[0];
    if (newcomer || phase !== 'playing' || !room.stage)
      return { client: newcomer ?? first, covered: false };
    const { match, waitingOn, seats } = room.stage;
    const playing = seated.filter(({ seat }) => seat && seats.includes(seat));
    if (seated.length < 2) return { client: first, covered: false };

    const holder = this.#holder?.match === match ? this.#holder.client : undefined;
    const awaited = playing.filter(({ seat }) => seat && waitingOn.includes(seat));
    if (this.#borrowedAt !== waitingOn.join()) this.#borrowedAt = undefined;
    const keeps =
      holder &&
      seated.includes(holder) &&
      (awaited.length === 0 ||
        awaited.includes(holder) ||
        holder.busy ||
        holder.held ||
        this.#borrowedAt !== undefined);
    if (keeps) return { client: holder, covered: false };

    const next = awaited[0] ?? playing[0] ?? first;
    if (next && !secrets) this.#holder = { client: next, match };
    return { client: next, covered: secrets };
  }

  close(): void {
    const clients = [...this.#tokens.keys()];
    this.#tokens.clear();
    for (const client of clients) client.close();
  }

  #connect(token: string): Client {
    const dial = async (): Promise<Link> => {
      const [ours, theirs] = memoryLinks();
      this.room.accept(theirs);
      return ours;
    };
    const client = new Client({
      dial,
      clock: systemClock,
      build: BUILD,
      token,
      key: this.room.key,
    });
    this.#tokens.set(client, token);
    client.subscribe(() => this.#review(client));
    return client;
  }

  #review(client: Client): void {
    if (!this.#tokens.has(client)) return;
    const forgotten = client.porch && client !== this.newcomer;
    if (client.connection === 'closed' || forgotten) {
      this.#tokens.delete(client);
      client.close();
      if (client === this.newcomer) this.newcomer = undefined;
      if (this.#tokens.size === 0) this.add();
      this.#save();
    } else if (client === this.newcomer && client.view) {
      this.newcomer = undefined;
      this.#save();
    } else if (client.waiting && (this.shared || this.seated.length === 0)) {
      // Whoever holds the table's own device needs nobody's leave.
      const request = this.room.requests.at(-1);
      if (request) void this.room.command({ type: 'answer', request: request.id, allow: true });
    }
    this.changed();
  }

  #save(): void {
    const kept = [...this.#tokens].filter(([client]) => client !== this.newcomer);
    this.pocket.set(`locals.${this.room.id}`, kept.map(([, token]) => token).join(' '));
  }
}
