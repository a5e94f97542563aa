import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { about as sparks } from '../../../examples/bright-sparks/src/about.ts';
import { about as quest } from '../../../src/games/eternal-quest/about.ts';
import { SMALL_TV } from '../harness/browser.ts';
import { button, expectAccessible, join, newDevice, openParty } from '../harness/index.ts';
import { scan, seated } from '../harness/index.ts';
import { choose } from '../moves/bright-sparks.ts';
import { finishRocks, startRocks } from '../net/sofa.ts';
import { menu } from '../shell/moves.ts';
import { agreeTo, codeOn, followed, handTo, isTable, moved } from './steps.ts';

/** Changes a byte of the first piece that this phone has stored. */
function damageCopy(phone: Page) {
  return phone.evaluate(async () => {
    const { name } = (await indexedDB.databases()).find(({ name }) => name.endsWith('.spare'));
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const store = (await done(indexedDB.open(name)))
      .transaction('taken', 'readwrite')
      .objectStore('taken');
    const cursor = await done(store.openCursor());
    const [first] = cursor.value;
    first[first.length - 100] ^= 1;
    await done(cursor.update(cursor.value));
  });
}

/** As a screen with another version of Parlour would, it can make nothing of the night that it is sent. */
function misreadNights(page: Page) {
  return page.evaluate(() => {
    const { parse } = JSON;
    JSON.parse = (text) => (String(text).startsWith('{"inheritance"') ? {} : parse(text));
  });
}

test('askers give up and reload, the TV comes back, and a lobby is carried on at last', async () => {
  const party = await openParty({ names: ['Ann', 'Bo', 'Cy', 'Di'] });
  const [ann, bo, cy, di] = party.phones.map(({ page }) => page);
  const [tvsPage, code] = [party.tv.url(), codeOn(ann)];
  // A phone fetches what it needs for this a moment after it is seated.
  await di.waitForFunction(() => customElements.get('parlour-table-lost'));
  await party.tv.goto('about:blank');

  await button(ann, 'Carry on here').dblclick();
  await agreeTo(ann, bo);
  await ann.getByText('Agreed: 2 of the 3 needed').waitFor();
  await button(ann, 'Stop asking').click();
  await button(bo, 'Carry on here').click();
  await agreeTo(bo, cy);
  await bo.reload();
  await bo.getByText('Your seat is safe. Looking').waitFor();
  await button(cy, 'Carry on here').click();
  await agreeTo(cy, di);
  await cy.getByText('Agreed: 2 of the 3 needed').waitFor();

  await party.tv.goto(tvsPage);
  for (const phone of [ann, bo, cy, di]) await seated(phone);
  expect(await cy.getByRole('dialog').count()).toBe(0);

  await party.tv.goto('about:blank');
  await button(bo, 'Carry on here').click();
  await agreeTo(bo, ann, cy);
  await isTable(bo);
  await bo.reload();
  await seated(bo);
  for (const phone of [ann, cy, di]) await followed(phone, code);

  const late = await newDevice(party.browser);
  await late.goto(party.joinUrl);
  await late.waitForURL((url) => url.hash === `#${codeOn(ann)}`);
  await join(late, late.url(), 'Ed');
});

test('a code typed on the home page takes over a paused quiz, pictures and all', async () => {
  const party = await openParty({ names: ['Ann', 'Bo', 'Cy'] });
  const { tv } = party;
  const [ann, bo, cy] = party.phones;
  await button(tv, sparks.title).click();
  await button(tv, 'Questions…').click();
  const chooser = tv.waitForEvent('filechooser');
  await button(tv, 'Open a file').click();
  await (await chooser).setFiles('test/games/bright-sparks/fixtures/birthday.xlsx');
  await button(tv, 'Keep this pack').click();
  await button(tv, 'Export birthday').waitFor();
  for (const name of ['Close', 'All games']) await button(tv, name).click();
  await party.switchTimersOff();
  await party.captain.until(({ room }) => !room.pick);
  await party.start(sparks, { pack: 'birthday' });
  await bo.until(({ awaited }) => awaited);
  await party.act(ann, () => choose(ann, 0));
  await menu(tv, 'Pause');
  await bo.until(({ room }) => room.match.paused);
  const code = codeOn(ann.page);
  await tv.context().close();
  await damageCopy(cy.page);
  await cy.page.reload();

  const next = await newDevice(party.browser, { viewport: SMALL_TV });
  await next.goto(party.url);
  await next.getByRole('textbox').fill(code.toLowerCase());
  await button(next, 'Take over a party').click();
  await next.getByRole('heading', { name: `Take over ${code}` }).waitFor();
  await agreeTo(next, cy.page, bo.page);
  await next.getByText('Cy’s copy was damaged').waitFor();
  await next.getByRole('dialog', { name: 'The party is here now' }).waitFor();
  await expectAccessible(next);
  await next.reload();
  for (const { page, seat } of party.phones) expect(await followed(page, code)).toBe(seat);
  await bo.until(({ room }) => room.match.paused);
  await button(ann.page, 'Resume').click();
  for (const page of [next, bo.page]) {
    const picture = page.getByRole('img', { name: 'The question’s picture' });
    await picture.evaluate((image) => image.decode());
  }
  expect([ann.awaited, bo.awaited]).toEqual([false, true]);
});

test('a night goes to a phone and a tablet, and comes home with its world, and counts once', async () => {
  const party = await openParty({ names: ['Ann', 'Bo'], seed: 'quest-528' });
  const { tv } = party;
  const [ann, bo] = party.phones;
  await finishRocks(party, (await startRocks(party)).odd);
  const first = codeOn(ann.page);

  const tablet = await newDevice(party.browser, { viewport: SMALL_TV });
  await menu(tv, 'Move the table');
  await tv.getByText('On the new screen').waitFor();
  const link = await scan(tv);
  await tablet.goto(link);
  await misreadNights(tablet);
  await handTo(tablet, tv);
  await tv.getByText('different versions').waitFor();
  await expectAccessible(tv);
  await button(tv, 'OK').click();
  await tablet.goto('about:blank');
  for (const { page } of party.phones) await seated(page);

  await party.start(quest);
  await party.act(ann, () => ann.tap('Roll me a party'));
  await menu(tv, 'Move the table');
  const heir = await bo.page.context().newPage();
  await heir.goto(link);
  await handTo(heir, tv);
  await isTable(heir);
  await followed(ann.page, first);
  await moved(tv);
  await ann.tap('Find a quest');
  await ann.tap('Take this quest: Reach the next village or city');
  await ann.tap(/^Go east:/);
  await ann.until(({ view }) => view.world.at === '1,0');
  const { world } = JSON.parse(JSON.stringify(ann.view));

  const second = codeOn(ann.page);
  await menu(heir, 'Move the table');
  await tablet.goto(link.replace(first, second));
  await handTo(tablet, heir);
  await followed(ann.page, second);
  expect(await seated(heir)).toBe(bo.seat);

  // The first table has heard only of the second.
  const third = codeOn(ann.page);
  await menu(tablet, 'Move the table');
  await button(tv, 'Be the table again').click();
  await tv.getByRole('heading', { name: `Take over ${third}` }).waitFor();
  await handTo(tv, tablet);
  for (const page of [ann.page, heir]) await followed(page, third);
  expect(ann.view.world).toEqual(world);
  await party.end();
  await menu(tv, 'Save and close');
  await tv.getByText(`Carried on as ${second}`).waitFor();
  await button(tv, 'Hall of fame').click();
  await tv.getByText('1 win in 1 night').waitFor();
});
