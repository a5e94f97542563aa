import { expect, onTestFinished, test } from 'vitest';
import { about as whoWhere } from '../../../src/games/who-where/about.ts';
import {
  button,
  goBack,
  launch,
  newDevice,
  openParty,
  seated,
  serveApp,
} from '../harness/index.ts';
import { gather } from '../pwa/device.ts';
import { menu } from './moves.ts';

const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const drafts = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith('parlour.draft.')));

test('a name, a pack, a word and a guess outlast Back and a reload, and are cleared once sent', async () => {
  const party = await openParty({ names: ['Ann', 'Bo', 'Cy'] });
  const { tv, captain } = party;

  const late = await newDevice(party.browser);
  await late.goto(party.joinUrl);
  await field(late, 'Your name').fill('Dorot');
  await late.reload();
  expect(await field(late, 'Your name').inputValue()).toBe('Dorot');

  await captain.tap(whoWhere.title);
  await button(tv, 'Word pack…').click();
  await field(tv, 'Paste or type your words').fill('Who,Where\nGran,Oslo');
  await field(tv, 'Name').fill('Family');
  await goBack(tv);
  await party.reloadTv();
  await button(tv, 'Word pack…').click();
  await button(tv, 'Keep this pack').click();
  await tv.getByText('“Family” is kept').waitFor();
  expect(await drafts(tv)).toEqual([]);
  await goBack(tv);

  await party.start(whoWhere);
  const [teller, left, right] = [captain.view.teller, ...captain.view.listeners].map((seat) =>
    party.at(seat),
  );
  await party.act(left, () => left.tap('Give me an idea'));
  await field(left.page, 'Your Who').fill('quok');
  await goBack(left.page);
  await left.tap('Leave');
  await left.tap(/^Back to /);
  expect(await field(left.page, 'Your Who').inputValue()).toBe('quok');
  await party.act(left, () => left.tap('Send it'));
  await field(right.page, 'Your Where').fill('Zanzibar');
  await party.act(right, () => right.tap('Send it'));
  await party.act(teller, () => teller.tap('Start my story'));
  await field(left.page, 'Where?').fill('Zanz');
  await left.reload();
  expect(await field(left.page, 'Where?').inputValue()).toBe('Zanz');
  await party.act(teller, () => teller.tap('The end'));
  await party.act(left, () => left.tap('Lock it in'));
  for (const { page } of party.phones) await expect.poll(() => drafts(page)).toEqual([]);
});

test('on a shared device, a draft comes back to its writer and to nobody else', async () => {
  const [url, browser] = await Promise.all([serveApp(), launch()]);
  onTestFinished(() => browser.close());
  const page = await newDevice(browser);
  await page.goto(`${url}?pace=0&seed=drafts`);
  await gather(page, 3);
  await button(page, 'Add a player').first().click();
  expect(await field(page, 'Your name').inputValue()).toBe('');
  await field(page, 'Your name').fill('Di');
  await goBack(page);
  await button(page, 'Add a player').first().click();
  expect(await field(page, 'Your name').inputValue()).toBe('Di');
  await button(page, 'Never mind').click();
  await seated(page);
  expect(await drafts(page)).toEqual([]);

  await button(page, whoWhere.title).click();
  await button(page, 'Start').click();
  const word = page.getByRole('textbox', { name: /^Your (Who|Where)$/ });
  const passing = await page.getByRole('heading', { name: /^Pass to/ }).textContent();
  const writer = passing.replace('Pass to ', '');
  await button(page, `I’m ${writer}`).click();
  await word.fill('quok');
  const shown = [];
  for (const other of ['Ann', 'Bo', 'Cy'].filter((name) => name !== writer)) {
    await menu(page, 'Pass the device', `I’m ${other}`);
    await page.locator('parlour-playing h2').waitFor();
    for (const one of await word.all()) shown.push(await one.inputValue());
  }
  expect(shown).toEqual(['']);
  await page.reload();
  await button(page, `I’m ${writer}`).click();
  expect(await word.inputValue()).toBe('quok');
});
