import { once } from 'node:events';
import { join } from 'node:path';
import { WebSocket } from 'ws';
import { MAX_ROOMS, ROUTES, SECRET_HEADER } from '../src/net/wire.ts';
import { startServer } from '../src/server/server.ts';
import { spread } from './figures.js';
import { inTurn, ROOT } from './devices.js';

const PHONES_A_ROOM = 4;
const ECHOES = 20;
const GAP_MS = 250;

/** A full server at its worst, with every phone on the relay. The tables and phones share its process. */
export async function server() {
  const secret = 'bench';
  const lan = await startServer({ root: join(ROOT, 'dist'), port: 0, secret });
  const headers = { [SECRET_HEADER]: secret };
  const call = (route, query) =>
    new WebSocket(`ws://127.0.0.1:${lan.port}/${route}?${new URLSearchParams(query)}`, { headers });
  const rooms = await inTurn(MAX_ROOMS, async (index) => {
    const code = [...index.toString().padStart(4, '0')]
      .map((digit) => 'BCDFGHJKLM'[digit])
      .join('');
    const listener = call(ROUTES.register, { code, secret: `${code}`.repeat(8) });
    listener.on('message', (news) => {
      const { relayId } = JSON.parse(news);
      const table = relayId && call(ROUTES.relay, { relayId });
      table?.on('message', (data, binary) => binary && table.send(data));
    });
    await once(listener, 'message');
    return inTurn(PHONES_A_ROOM, async () => {
      const phone = call(ROUTES.relay, { code });
      await once(phone, 'message');
      return phone;
    });
  });
  const phones = rooms.flat();
  const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const times = await Promise.all(
    phones.map(async (phone, index) => {
      await wait((index / phones.length) * GAP_MS);
      return inTurn(ECHOES, async () => {
        await wait(GAP_MS);
        const sent = performance.now();
        phone.send(new Uint8Array(120));
        await once(phone, 'message');
        return performance.now() - sent;
      });
    }),
  );
  await lan.close();
  return [{ rooms: rooms.length, phones: phones.length, ...spread(times.flat()) }];
}
