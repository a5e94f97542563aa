import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { listings } from '../src/games/index.ts';
import { inTurn, ROOT } from './devices.js';
import { median, row } from './figures.js';
import { inEachGame } from './screens.js';

/** Nothing is fetched for this long once a phone has all that it wants. */
const QUIET_MS = 700;

async function seat(page, link, name) {
  await page.goto(link);
  await page.locator('form input').fill(name);
  await page.keyboard.press('Enter');
  await page.locator('parlour-hand-lobby').waitFor();
  return page;
}

/** What the page has fetched, as it came over the network, once it has stopped fetching. */
async function fetchedBy(page) {
  return page.evaluate(async (quiet) => {
    const files = () =>
      ['navigation', 'resource']
        .flatMap((type) => performance.getEntriesByType(type))
        .filter(({ name }) => !name.endsWith('.woff2'));
    for (let count; count !== files().length;) {
      count = files().length;
      await new Promise((resolve) => setTimeout(resolve, quiet));
    }
    return files().reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
  }, QUIET_MS);
}

/** A new guest with a German phone scans the code, is shown the lesson, and is dealt a hand. */
async function arrive(id, { url, blank }) {
  const { title, minPlayers } = listings.find(({ about }) => about.id === id).about;
  const tv = await blank({ viewport: { width: 960, height: 540 }, reducedMotion: 'reduce' });
  const press = (name) => tv.getByRole('button', { name, exact: true }).click();
  await tv.goto(url);
  await press('Host a party');
  const link = await tv.locator('parlour-table[join-url*="#"]').getAttribute('join-url');
  const others = await inTurn(Math.max(1, minPlayers - 1), async (index) =>
    seat(await blank({ reducedMotion: 'reduce' }), link, `Player ${index}`),
  );
  const guest = await seat(await blank({ locale: 'de' }), link, 'Guest');
  const lobby = await fetchedBy(guest);
  await press(title);
  await press('Start');
  await guest.locator('parlour-hand-intro').waitFor();
  await fetchedBy(guest);
  await press(/^Skip/);
  await guest.locator(`parlour-${id}-hand`).waitFor({ state: 'attached' });
  const hand = await fetchedBy(guest);
  for (const page of [tv, guest, ...others]) await page.close();
  return { lobbyBytes: lobby, handBytes: hand };
}

export async function firstMove() {
  const contents = `
    export { css, html, LitElement } from 'lit';
    export { Peer } from 'peerjs';
    export { applyUpdate, applyUpdateV2, Doc } from 'yjs';`;
  const stdin = { contents, resolveDir: ROOT };
  const [bare] = buildSync({
    stdin,
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  }).outputFiles;
  const games = await inEachGame(arrive, join(ROOT, 'dist'));
  const ours = median(games.map(({ handBytes }) => handBytes));
  const baseline = gzipSync(bare.contents, { level: 9 }).length;
  return [row('first-move', 'bytes', ours, baseline, { target: 2, atMost: true })];
}
