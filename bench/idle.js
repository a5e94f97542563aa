import { setTimeout as pause } from 'node:timers/promises';
import { row } from './figures.js';
import { inEachGame, makeMove, partyOf, worstOf } from './screens.js';

const WAIT_MS = 2000;
/** For the last move's animations to end. */
const SETTLING_MS = 800;
const WAITS = 2;
const MOST_MOVES = 6;
const MOST_STEPS = 40;

/** Times the phone's first waits, each in another phase of the game. The bots think meanwhile. */
async function timeWaits(game, devices) {
  const { tv, phone } = await partyOf(devices, game);
  const devtools = await phone.context().newCDPSession(phone);
  await devtools.send('Performance.enable');
  const read = async () => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value * 1000]));
  };
  const waits = new Map();
  for (let steps = 0, moves = 0, stepping = false; steps < MOST_STEPS; steps++) {
    const { over, awaited, phase } = await tv.call('rest', { stepping });
    if (over || waits.size === WAITS || (waits.size > 0 && moves > MOST_MOVES)) break;
    // In a game with no turns, a phone waits by doing nothing.
    const moving = awaited && ++moves <= MOST_MOVES;
    stepping = !moving || !(await makeMove(phone));
    if (!stepping) await phone.call('answered');
    if (moving || waits.has(phase)) continue;
    await pause(SETTLING_MS);
    const before = await read();
    await pause(WAIT_MS);
    const after = await read();
    const [busyMs, ms] = ['ThreadTime', 'Timestamp'].map((name) => after[name] - before[name]);
    waits.set(phase, { phase, busyMs: Number(busyMs.toFixed(1)), ms: Math.round(ms) });
  }
  await Promise.all([tv.close(), phone.close()]);
  if (waits.size === 0) throw new Error(`The phone never waited in ${game}`);
  return [...waits.values()];
}

/** The processor time of a waiting phone's main thread, in the worst game's worst wait. */
export async function idle() {
  const worst = worstOf(await inEachGame(timeWaits), ({ busyMs, ms }) => busyMs / ms);
  return [row('idle', 'ms', worst.busyMs, worst.ms, { target: 0.01, atMost: true })];
}
