import { readdirSync, readFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../../scripts/run.js';
import { about as rocks } from '../../../src/games/rocks-in-the-pot/about.ts';
import { newDevice } from '../harness/browser.ts';
import { button, openParty, until } from '../harness/index.ts';
import { join, start } from '../harness/steps.ts';
import { move } from '../moves/rocks-in-the-pot.ts';

test('a guest reaches the lobby over WebRTC with compressed scripts, and nothing that is not yet needed', async () => {
  const party = await openParty({ names: ['Ann'] });
  const phone = await newDevice(party.browser);
  const fetched = [];
  phone.on('response', (response) => fetched.push(response));
  await join(phone, party.joinUrl, 'Bo');
  await phone.getByText('You’re in!').waitFor();
  expect(await phone.locator('parlour-hand').getAttribute('link')).toBe('webrtc');

  const scripts = fetched.filter((response) => response.request().resourceType() === 'script');
  const encodings = scripts.map((response) => response.headers()['content-encoding']);
  const sizes = await Promise.all(scripts.map(async (response) => (await response.body()).length));
  expect(encodings[sizes.indexOf(Math.max(...sizes))]).toBe('gzip');

  // These are in y-webrtc, the encoding detector, the table of look-alike letters and valibot.
  const marks = /y-webrtc-eu|UTF-8-SIG|a\/c|ValiError/g;
  const code = await Promise.all(scripts.map((response) => response.text()));
  expect(code.join().match(marks)).toBeNull();
  // The marks are good ones: the app's other scripts have them all.
  const assets = joinPath(ROOT, 'dist/assets');
  const all = readdirSync(assets).map((name) => readFileSync(joinPath(assets, name), 'latin1'));
  expect(new Set(all.join().match(marks)).size).toBe(4);
  await phone.locator('link[rel="icon"][href="icon.svg"]').waitFor({ state: 'attached' });
});

test('a guest has no menu or results until their first move, and then has them unasked', async () => {
  const party = await openParty({ names: ['Ann', 'Bo'] });
  const [ann, bo] = party.phones;
  const later = ['parlour-menu', 'parlour-hand-results'];
  const defined = () =>
    bo.page.evaluate((tags) => tags.filter((tag) => customElements.get(tag)), later);
  await party.start(rocks);
  const mover = () => until('a move', () => [bo, ann].find(({ awaited }) => awaited));
  while ((await mover()) === ann) await party.act(ann, move);
  await bo.page.locator('parlour-rocks-in-the-pot-hand').waitFor();
  expect(await defined()).toEqual([]);
  await party.act(bo, move);
  await expect.poll(defined).toEqual(later);
});

test('a phone with WebRTC switched off plays through the relay', async () => {
  const party = await openParty();
  const phone = await newDevice(party.browser);
  await phone.addInitScript(() => delete window.RTCPeerConnection);
  await join(phone, party.joinUrl, 'Ann');
  expect(await phone.locator('parlour-hand').getAttribute('link')).toBe('relay');
});

test('a phone that could not fetch the match code says so, and a reload deals it in', async () => {
  const party = await openParty({ names: ['Ann'] });
  const phone = await newDevice(party.browser);
  await phone.route(/hand-match-.*\.js/, (route) => route.abort());
  await join(phone, party.joinUrl, 'Bo');
  await start(party.captain.page, rocks);
  await phone.getByText('Part of the app didn’t load').waitFor();
  await phone.unrouteAll();
  await button(phone, 'Reload').click();
  await phone.locator('parlour-playing').waitFor();
});

test('a server that never gets to answer lan/info still has a QR code, and phones join by it', async () => {
  const { browser, joinUrl } = await openParty();
  const [tv, phone] = [
    await newDevice(browser, { viewport: { width: 1280, height: 720 } }),
    await newDevice(browser),
  ];
  for (const page of [tv, phone]) await page.route('**/lan/info', () => {});
  await tv.goto(new URL('/', joinUrl).href);
  await button(tv, 'Host a party').click();
  await join(
    phone,
    await tv.locator('parlour-table[join-url^="http"]').getAttribute('join-url'),
    'Ann',
  );
  await tv.locator('parlour-seat[name="Ann"][presence="online"]').waitFor();
});
