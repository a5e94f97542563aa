import { dialler } from '../../src/net/signalling/dial.ts';
import { listenForLinks } from '../../src/net/signalling/link-listener.ts';
import { detectNetwork } from '../../src/net/signalling/network-config.ts';
import { openStore } from '../../src/room/storage/browser-store.ts';
import { Client } from '../../src/room/client/client.ts';
import { Room } from '../../src/room/host/room.ts';
import { HeldCopy } from '../../src/room/spare/copy/held-copy.ts';
import { listing } from '../game.ts';
import { UNLIMITED, until } from '../ours.js';
import { THINKING_MS } from './thinking.js';

/** The real room and clients, with no screens: a table, or some phones. */

let room;
const clients = [];

window.bench = {
  async host() {
    room = await Room.open({
      ...UNLIMITED,
      listings: [listing],
      store: await openStore(),
      pace: 0,
    });
    const listener = listenForLinks(await detectNetwork(), room, (link) => room.accept(link));
    await new Promise((resolve) => listener.watch(({ status }) => status === 'open' && resolve()));
    return { code: room.code, key: room.key };
  },

  async join({ code, key, name }) {
    const client = new Client({
      ...UNLIMITED,
      dial: dialler(await detectNetwork(), { code, key }),
      token: `token of ${name}`,
      key,
      spare: new HeldCopy(),
    });
    await client.join(name);
    await until(client, () => client.connection === 'online' && client.link === 'webrtc');
    clients.push(client);
  },

  async start() {
    await room.command({ type: 'pick', game: 'cards' });
    await room.command({ type: 'start' });
  },

  /** Each of this page's phones reacts once a second from now on, which is all that a table takes of one. */
  react() {
    for (const client of clients) {
      setTimeout(() => setInterval(() => client.react(0), 1000), Math.random() * 1000);
    }
  },

  /** Each of this page's players takes so many turns. Gives the milliseconds to each answer. */
  async play(turns) {
    const times = [];
    const takeTurns = async (client) => {
      await until(client, () => client.stage);
      for (let turn = 0; client.hand && turn < turns; turn++) {
        await until(client, () => client.hand.waitingOn[0] === client.seat);
        await new Promise((resolve) => setTimeout(resolve, THINKING_MS));
        const sent = performance.now();
        const refusal = await client.act({ type: 'play', card: client.hand.hand[0] });
        if (refusal) throw new Error(refusal);
        times.push(performance.now() - sent);
      }
    };
    await Promise.all(clients.map(takeTurns));
    return times;
  },
};
