import { randomUUID } from 'node:crypto';
import type { WebSocket } from 'ws';
import { CLOSED, type DoorNews, MAX_ROOMS, RELAY_READY, type ServerInfo } from '../net/wire.ts';

/** How long a code is kept for a table that has gone, so that a reload cannot lose it. */
const KEEP_MS = 10 * 60_000;
const RING_MS = 10_000;
const MAX_RELAYED_A_ROOM = 96;
/** Past this, a relay stops reading from the sender until the receiver catches up. */
const BACKLOG_BYTES = 1 << 20;

interface Door {
  secret: string;
  socket: WebSocket;
  describe: () => ServerInfo;
  leftAt?: number;
  relayed: number;
}

/** The tables on this server, by room code, and the relay between them and their phones. */
export class Doors {
  readonly #doors = new Map<string, Door>();
  readonly #ringing = new Map<string, WebSocket>();

  /** Whether this secret is the one that holds the code. */
  holds(code: string, secret: string): boolean {
    return this.#doors.get(code)?.secret === secret;
  }

  open(socket: WebSocket, code: string, secret: string, describe: () => ServerInfo): void {
    if (!/^[A-Z0-9]{1,16}$/.test(code) || !secret || secret.length > 256) {
      return socket.close(CLOSED.malformed, 'A door needs a code and a secret.');
    }
    const held = this.#doors.get(code);
    const kept = held && Date.now() - (held.leftAt ?? Infinity) < KEEP_MS;
    if (kept && held.secret !== secret) {
      return socket.close(CLOSED.taken, 'Another table has this code.');
    }
    if (!held && !this.#makeRoom()) {
      return socket.close(CLOSED.full, `This server takes ${MAX_ROOMS} rooms at most.`);
    }
    held?.socket.close(CLOSED.replaced, 'This room was opened somewhere else.');

    const door: Door = { secret, socket, describe, relayed: 0 };
    this.#doors.set(code, door);
    socket.on('close', () => (door.leftAt = Date.now()));
    tell(door, { type: 'info', info: describe() });
  }

  sendNews(): void {
    for (const door of this.#doors.values()) {
      if (door.leftAt === undefined) tell(door, { type: 'info', info: door.describe() });
    }
  }

  /** A phone calls. Its table is sent a ticket, and answers on a socket of its own. */
  call(phone: WebSocket, code: string): void {
    const door = this.#doors.get(code);
    if (!door || door.leftAt !== undefined) {
      return phone.close(CLOSED.noSuchRoom, 'No table has this code.');
    }
    if (door.relayed >= MAX_RELAYED_A_ROOM) {
      return phone.close(CLOSED.full, `A room takes ${MAX_RELAYED_A_ROOM} relayed links at most.`);
    }
    const ticket = randomUUID();
    const timer = setTimeout(() => {
      if (this.#ringing.delete(ticket)) phone.close(CLOSED.noSuchRoom, 'The table did not answer.');
    }, RING_MS);
    door.relayed++;
    this.#ringing.set(ticket, phone);
    phone.on('close', () => {
      door.relayed--;
      clearTimeout(timer);
      this.#ringing.delete(ticket);
    });
    tell(door, { type: 'call', ticket });
  }

  answer(table: WebSocket, ticket: string): void {
    const phone = this.#ringing.get(ticket);
    if (!phone) return table.close(CLOSED.noSuchRoom, 'Nobody is calling with this ticket.');
    this.#ringing.delete(ticket);
    forward(phone, table);
    forward(table, phone);
  }

  #makeRoom(): boolean {
    if (this.#doors.size < MAX_ROOMS) return true;
    const gone = [...this.#doors].find(([, door]) => door.leftAt !== undefined);
    return gone !== undefined && this.#doors.delete(gone[0]);
  }
}

function tell(door: Door, news: DoorNews): void {
  door.socket.send(JSON.stringify(news));
}

function forward(from: WebSocket, to: WebSocket): void {
  from.on('message', (data, binary) => {
    to.send(data, { binary }, () => {
      if (from.isPaused && to.bufferedAmount < BACKLOG_BYTES) from.resume();
    });
    if (to.readyState === to.OPEN && to.bufferedAmount >= BACKLOG_BYTES) from.pause();
  });
  from.on('close', () => {
    to.resume();
    to.close();
  });
  from.send(RELAY_READY);
}
