import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { launch, newDevice, SMALL_TV } from '../harness/browser.ts';
import { button } from '../harness/steps.ts';
import { finishRocks, joinUrlOn, linked, partyAround, showStones, startRocks } from './sofa.ts';
import { setBroker, staticHost, stockBroker } from './web.ts';

async function hostOnTheWeb() {
  const [url, browser] = [await staticHost(), await launch()];
  onTestFinished(() => browser.close());
  const tv = await newDevice(browser, { viewport: SMALL_TV });
  const party = await partyAround(tv, browser, url);
  await tv.goto(`${url}?pace=0&seed=web`);
  await button(tv, 'Host a party').click();
  return party;
}

test('the build plays under a sub-path with a stock broker, which may still hold a reloaded table’s id', async () => {
  const party = await hostOnTheWeb();
  const { tv } = party;
  const broker = await stockBroker();
  await setBroker(tv, broker.replace(/:\d+/, ':9'));
  await tv.getByText('Can’t reach the broker').waitFor();

  const signingIn = tv.waitForEvent('websocket', (socket) =>
    socket.url().includes(new URL(broker).host),
  );
  await setBroker(tv, broker);
  const signIn = (await signingIn).url();
  await tv.locator(`parlour-table[join-url*="${new URL(broker).port}"]`).waitFor();
  party.joinUrl = await joinUrlOn(tv);
  for (const name of ['Ann', 'Bo']) await linked(await party.join(name), 'webrtc');
  const { odd, even } = await startRocks(party);
  await party.act(odd, () => showStones(odd, 2));

  // This socket stands in for the old page's, which a broker can take minutes to miss.
  const address = tv.url();
  await tv.goto('about:blank');
  const ghost = new WebSocket(signIn);
  onTestFinished(() => ghost.terminate());
  await once(ghost, 'open');
  await tv.goto(address);
  expect(await joinUrlOn(tv)).toBe(party.joinUrl);

  await party.act(even, () => showStones(even, 2));
  await finishRocks(party, odd);
  expect(party.result!.winners).toEqual([odd.seat]);
  party.expectClean({ ignoring: /lan\/info|:9\// });
});

test('no device contacts the public broker before it has said so and been allowed', async () => {
  const party = await hostOnTheWeb();
  const phone = await newDevice(party.browser);
  const contacted: string[] = [];
  for (const page of [party.tv, phone]) {
    // Answered here: the socket never leaves the browser.
    await page.routeWebSocket(/./, (socket) => void contacted.push(new URL(socket.url()).host));
  }
  await party.tv.reload();

  await button(party.tv, 'Invite by link').click();
  await party.tv.getByText('It sees the room’s code').waitFor();
  await phone.goto(`${party.url}?broker=https://0.peerjs.com/#BCDF-key`);
  await phone.getByText('It sees the room’s code').waitFor();
  expect(contacted).toEqual([]);

  await button(phone, 'Use the public broker').click();
  await expect.poll(() => contacted).toContain('0.peerjs.com');
  await button(party.tv, 'Use the public broker').click();
  expect(await joinUrlOn(party.tv)).toContain('0.peerjs.com');
});
