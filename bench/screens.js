import { setTimeout as pause } from 'node:timers/promises';
import { listings } from '../src/games/index.ts';
import { buildPage, withDevices } from './devices.js';

const LANGUAGE = '?language=de';
export const TV = { viewport: { width: 1280, height: 720 } };
export const PHONE = { hasTouch: true, isMobile: true };

/** Longer than a double tap, whose second half a phone drops. */
export const BETWEEN_TOUCHES_MS = 420;
const MOST_TOUCHES = 8;

let site;

/** Gives what `measure` makes of each game, or of those in `PARLOUR_GAMES`, and prints it. */
export async function inEachGame(measure, root = (site ??= buildPage('screens'))) {
  const ids = listings.map(({ about }) => about.id);
  const games = process.env.PARLOUR_GAMES?.split(',') ?? ids;
  const unknown = games.find((game) => !ids.includes(game));
  if (unknown) throw new Error(`There is no game "${unknown}"; there are: ${ids.join(', ')}`);
  return withDevices(await root, async (devices) => {
    const readings = [];
    for (const game of games) {
      for (const reading of [await measure(game, devices)].flat()) {
        readings.push({ game, ...reading });
        console.error(JSON.stringify(readings.at(-1)));
      }
    }
    return readings;
  });
}

export const worstOf = (readings, badness) =>
  readings.reduce((worst, next) => (badness(next) > badness(worst) ? next : worst));

/** Gives a function that slows a page's main thread so many times. */
export async function brakeOf(page) {
  const devtools = await page.context().newCDPSession(page);
  return (rate) => devtools.send('Emulation.setCPUThrottlingRate', { rate });
}

export async function showBoard(tv) {
  await tv.call('show');
  await tv.locator('parlour-board .lit > *').first().waitFor({ state: 'attached' });
}

/** A table of bots as the game begins, with nothing on its screen. */
export async function tableOf({ open }, game) {
  const tv = await open(LANGUAGE, TV);
  await tv.call('host');
  await tv.call('begin', game);
  return tv;
}

/** A TV whose bots have played up to `time`, with its clock stopped. */
export async function tvAt(devices, game, time) {
  const tv = await tableOf(devices, game);
  await tv.call('hurryTo', time);
  await tv.call('saveForReal');
  await showBoard(tv);
  return tv;
}

/** A TV, and one phone over WebRTC among its bots, as the game begins. */
export async function partyOf({ open }, game) {
  const tv = await open(LANGUAGE, TV);
  const phone = await open(LANGUAGE + (await tv.call('host')), PHONE);
  await phone.locator('parlour-name-form input').fill('Ann');
  await phone.keyboard.press('Enter');
  await phone.call('seated');
  // What keeps a phone awake starts at a touch, or some seconds into the lobby.
  await phone.touchscreen.tap(1, 1);
  await tv.call('begin', game);
  await tv.call('saveForReal');
  await showBoard(tv);
  await tv.call('rest', {});
  await phone.locator('.box > [data-drafts]').waitFor();
  return { tv, phone };
}

/** Touches the phone until that sends an action, and says whether it did. */
export async function makeMove(phone, beforeTouch = () => undefined) {
  for (let touches = 0; touches < MOST_TOUCHES; touches++) {
    await pause(BETWEEN_TOUCHES_MS);
    const place = await phone.call('choose');
    if (!place) return false;
    await beforeTouch();
    await phone.touchscreen.tap(place.x, place.y);
    if (place.types) await phone.keyboard.insertText('Anna Berg');
    await pause(BETWEEN_TOUCHES_MS / 2);
    if (await phone.call('sent')) return true;
  }
  return false;
}
