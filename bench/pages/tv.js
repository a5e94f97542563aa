import { games } from '../../components/catalogue.ts';
import { installTheme } from '../../components/kit/theme.ts';
import '../../components/shell/table/table.ts';
import { memoryLinks } from '../../src/net/memory.ts';
import { openStore } from '../../src/room/browser-store.ts';
import { Client } from '../../src/room/client.ts';
import { Room } from '../../src/room/room.ts';
import { until } from '../ours.js';

/** The real TV with a full table of bots. */

let [speed, banked, since] = [1, 0, 0];
const clock = {
  now: () => banked + (performance.now() - since) * speed,
  after(ms, run) {
    const timer = setTimeout(run, ms / speed);
    return () => clearTimeout(timer);
  },
};
const setSpeed = (next) => ([banked, since, speed] = [clock.now(), performance.now(), next]);

window.bench = {
  games: games.map(({ about }) => about.id),

  /** Hurries a match on for so many steps, until its board has filled up. */
  async open({ game, steps }) {
    const { maxPlayers } = games.find(({ about }) => about.id === game).about;
    const room = await Room.open({
      listings: games,
      store: await openStore(),
      clock,
      build: '',
      seed: 'bench',
    });
    const clients = [];
    while (clients.length < maxPlayers) {
      const [near, far] = memoryLinks();
      room.accept(far);
      const dial = async () => near;
      clients.push(new Client({ dial, clock, build: '', token: `token of ${clients.length}` }));
      await clients.at(-1).join(`Player ${clients.length}`);
    }
    await room.command({ type: 'pick', game });
    await room.command({ type: 'start' });
    await room.command({ type: 'begin' });
    await until(room, () => room.stage);
    for (const client of clients) {
      await room.command({ type: 'holdup', seat: client.seat, choice: 'stand-in' });
      // One stays, since bots wait when every phone is away.
      if (client !== clients[0]) client.close();
    }
    setSpeed(200);
    await until(room, () => room.snapshot.step >= steps || room.snapshot.result);
    setSpeed(1);
    if (room.snapshot.result) return false;

    installTheme();
    const table = Object.assign(document.createElement('parlour-table'), { room, games });
    table.style.cssText = 'position: fixed; inset: 0';
    document.body.append(table);
    return true;
  },

  /** Watches the main thread for so long. */
  async watch(ms) {
    const tasks = [];
    new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({
      type: 'longtask',
    });
    let frames = 0;
    const started = performance.now();
    for (; performance.now() - started < ms; frames++) await new Promise(requestAnimationFrame);
    return {
      longTasks: tasks.length,
      longestMs: Math.round(Math.max(0, ...tasks.map(({ duration }) => duration))),
      droppedPercent: Math.max(
        0,
        Math.round(100 - (100 * frames) / ((performance.now() - started) * 0.06)),
      ),
    };
  },
};
