import { setTimeout as pause } from 'node:timers/promises';
import { buildPage, inTurn, withDevices } from './devices.js';
import { median, row } from './figures.js';
import { BETWEEN_TOUCHES_MS, brakeOf, inEachGame, makeMove, partyOf, worstOf } from './screens.js';
import { PHONE, TV } from './screens.js';

const TAPS = 3;
const BARE_TAPS = 25;
const MOST_TRIES = 8;

async function brakesOf(...pages) {
  const brakes = await Promise.all(pages.map(brakeOf));
  return (rate) => Promise.all(brakes.map((brake) => brake(rate)));
}

/** Undefined if the TV had nothing to show for it. */
async function touchToPaint(tv, phone) {
  const painted = await tv.call('painted');
  return painted && painted - (await phone.call('lastTouch'));
}

async function timeTaps(game, devices) {
  const { tv, phone } = await partyOf(devices, game);
  const brake = await brakesOf(tv, phone);
  const times = [];
  for (let tries = 0, stepping = false; times.length < TAPS && tries < MOST_TRIES; tries++) {
    const { over } = await tv.call('rest', { stepping, toTurn: true });
    if (over) break;
    stepping = true;
    await brake(4);
    if (await makeMove(phone, () => tv.call('expectChange'))) {
      await phone.call('answered');
      const time = await touchToPaint(tv, phone);
      if (time) times.push(time);
      stepping = !time;
    }
    await brake(1);
  }
  await Promise.all([tv.close(), phone.close()]);
  if (times.length === 0) throw new Error(`No touch changed the TV in ${game}`);
  return { ms: Math.round(median(times)), each: times.map(Math.round).join(' ') };
}

async function timeBareTaps({ open }) {
  const tv = await open('', TV);
  await tv.call('showBox');
  const phone = await open('#call', PHONE);
  await phone.call('showButton');
  const brake = await brakesOf(tv, phone);
  await brake(4);
  return inTurn(BARE_TAPS, async () => {
    await phone.touchscreen.tap(180, 320);
    await pause(BETWEEN_TOUCHES_MS);
    return touchToPaint(tv, phone);
  });
}

/** From a touch that makes a move to the TV's next painted frame, in the slowest game. */
export async function tap() {
  const slowest = worstOf(await inEachGame(timeTaps), ({ ms }) => ms);
  const bare = median(await withDevices(await buildPage('bare'), timeBareTaps));
  return [row('tap', 'ms', slowest.ms, bare, { target: 2, atMost: true })];
}
