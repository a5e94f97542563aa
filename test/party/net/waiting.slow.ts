// The faults that take a long time to show.
import { expect } from 'vitest';
import { about as rocks } from '../../../src/games/rocks-in-the-pot/about.ts';
import { newDevice } from '../harness/browser.ts';
import { button, join, pick, seated } from '../harness/steps.ts';
import { networkTest, wifi } from './network.ts';
import { joinUrlOn, partyOn, shownAs, sleep } from './sofa.ts';

networkTest('when a firewall keeps every phone out, the TV offers the causes', async () => {
  const network = await wifi();
  const mend = network.laptop.drop('tcp dport 7275');
  const { party, tv } = await partyOn(network);
  const hint = tv.getByText('No phone has reached this laptop');
  const phone = await newDevice(party.browser);
  await expect(phone.goto(party.joinUrl, { timeout: 5000 })).rejects.toThrow();
  await hint.waitFor();
  await button(tv, 'Can’t join?').click();
  await tv.getByText('The laptop’s firewall?').waitFor();

  mend();
  await party.join('Ann');
  await hint.waitFor({ state: 'hidden' });
});

networkTest(
  'a phone that was asleep and off the network for 40 s comes back with no tap',
  async () => {
    const network = await wifi();
    const { party, tv } = await partyOn(network);
    const ann = await party.join('Ann');
    const wake = await sleep(ann.page);
    const mends = [network.laptop, network.phones].map((end) => end.drop(''));
    await shownAs(tv, ann, 'away');
    // Long enough for the server to drop its sockets and for ICE to fail.
    await tv.waitForTimeout(40_000);
    for (const mend of mends) mend();
    await wake();
    await shownAs(tv, ann, 'online');
    expect(await seated(ann.page)).toBe(ann.seat);
  },
);

networkTest('a link outlasts its phone’s socket to the broker', async () => {
  const { party, tv } = await partyOn(await wifi());
  const phone = await newDevice(party.browser);
  const sockets = [];
  await phone.routeWebSocket(/broker/, (socket) => sockets.push(socket.connectToServer()));
  await join(phone, party.joinUrl, 'Ann');
  await phone.locator('parlour-hand[link=webrtc]').waitFor();
  const before = sockets.length;
  expect(before).toBeGreaterThan(0);
  for (const socket of sockets) await socket.close();
  await pick(phone, rocks);
  await tv.getByText('Ann starts the game').waitFor();
  expect(sockets).toHaveLength(before);
});

networkTest('a relayed phone moves to WebRTC when that opens after all', async () => {
  const network = await wifi();
  const mends = [network.laptop, network.phones].map((end) => end.drop('meta l4proto udp'));
  const { party } = await partyOn(network);
  const phone = await newDevice(party.browser);
  await phone.goto(party.joinUrl);
  await phone.locator('parlour-hand[link="relay"]').waitFor();
  for (const mend of mends) mend();
  await phone.locator('parlour-hand[link="webrtc"][connection="online"]').waitFor();
});

networkTest(
  'on the web, where there is no relay, blocked UDP is named and a hotspot suggested',
  async () => {
    const network = await wifi();
    for (const end of [network.laptop, network.phones]) end.drop('meta l4proto udp');
    const { party, tv } = await partyOn(network);
    const phone = await newDevice(party.browser);
    // With these hidden the phone takes the laptop for a static host, and its broker for anybody's.
    await phone.addInitScript(() => {
      const unmark = () => document.querySelector('meta[name="parlour-server"]')?.remove();
      new MutationObserver(unmark).observe(document, { childList: true, subtree: true });
    });
    await phone.route('**/lan/info', (route) => route.fulfill({ status: 404 }));
    const link = new URL(await joinUrlOn(tv));
    link.searchParams.set('broker', `${link.origin}/lan/broker`);
    await phone.goto(link.href);
    await phone.getByText('This network blocks the way to the table').waitFor();
    await phone.getByText('Start a hotspot').waitFor();
  },
);

networkTest('a phone joins over WebRTC after a quiet table has moved to a new socket', async () => {
  const { party, tv } = await partyOn(await wifi());
  await tv.waitForEvent('websocket', {
    predicate: (socket) => socket.url().includes('/peerjs'),
    timeout: 120_000,
  });
  const phone = await newDevice(party.browser);
  await phone.goto(party.joinUrl);
  await phone.locator('parlour-hand[link="webrtc"][connection="online"]').waitFor();
});
