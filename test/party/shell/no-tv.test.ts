import { expect, onTestFinished, test } from 'vitest';
import { about as rocks } from '../../../src/games/rocks-in-the-pot/about.ts';
import { about as whoWhere } from '../../../src/games/who-where/about.ts';
import { button, expectAccessible, join, launch, newDevice, scan } from '../harness/index.ts';
import { seated, serveApp, start, Wiretap } from '../harness/index.ts';
import { showStones } from './moves.ts';

async function openPhone(way: string | RegExp, name: string) {
  const [url, browser] = await Promise.all([serveApp(), launch()]);
  onTestFinished(() => browser.close());
  const page = await newDevice(browser);
  const heard = await Wiretap.on(page.context(), { hand: false });
  await page.goto(`${url}?pace=0&seed=cabin`);
  await button(page, way).click();
  await sayName(page, name);
  return { page, browser, heard };
}

async function sayName(page, name: string): Promise<void> {
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Join').click();
  await seated(page);
}

/** All the text in the page, seen or not. */
function markup(page): Promise<string> {
  return page.evaluate(() => {
    const read = (root): string =>
      root.innerHTML +
      [...root.querySelectorAll('*')]
        .map((one) => (one.value ?? '') + (one.shadowRoot ? read(one.shadowRoot) : ''))
        .join('');
    return read(document.body);
  });
}

test('a phone hosts and plays, with the board on both phones', async () => {
  const { page: ann, browser, heard } = await openPhone('No TV', 'Ann');
  const bo = await newDevice(browser);
  await join(bo, await scan(ann), 'Bo');
  await ann.locator('parlour-hand[link=local]').waitFor();
  await bo.locator('parlour-hand[link=webrtc]').waitFor();
  await start(ann, rocks);

  for (const page of [ann, bo]) await page.getByRole('heading', { name: 'Odd or even?' }).waitFor();
  const [odd, even] = (await button(ann, 'Odd').isVisible()) ? [ann, bo] : [bo, ann];
  await button(odd, 'Odd').click();
  await odd.getByRole('heading', { name: 'You are Odd' }).waitFor();
  await button(bo, 'Show the board').click();
  await bo.locator('parlour-board').getByText('Round 1').waitFor();
  await button(bo, 'Close the board').click();

  for (let round = 1; round <= 3; round++) {
    await showStones(odd, 1);
    await button(odd, 'Change my mind').waitFor();
    if (round === 2) await ann.reload();
    await showStones(even, 4);
    if (round < 3)
      await even
        .getByRole('listitem')
        .getByText(`You ${12 - 4 * round}`)
        .waitFor();
  }
  await odd.getByText('You win!').waitFor();
  expect(heard.errors).toEqual([]);
});

test('one device is passed round, and no secret is in the page until its owner has it', async () => {
  const { page, heard } = await openPhone('One device', 'Ann');
  for (const name of ['Bo', 'Cy']) {
    await button(page, 'Add a player').click();
    await sayName(page, name);
  }
  await button(page, whoWhere.title).click();
  await button(page, 'Start').click();
  const cover = page.getByRole('heading', { name: /^Pass to/ });
  const takeDevice = async () => {
    const name = (await cover.innerText()).replace('Pass to ', '');
    expect(await markup(page)).not.toMatch(/zebra/);
    await button(page, `I’m ${name}`).click();
    return name;
  };

  await cover.waitFor();
  await expectAccessible(page);
  const holders: string[] = [];
  for (const word of ['zebra-one', 'zebra-two']) {
    holders.push(await takeDevice());
    const field = page.getByRole('textbox', { name: /^Your (Who|Where)$/ });
    await field.waitFor();
    expect(await markup(page)).not.toMatch(/zebra/);
    await field.fill(word);
    await button(page, 'Send it').click();
  }
  holders.push(await takeDevice());
  expect(holders.sort()).toEqual(['Ann', 'Bo', 'Cy']);
  await button(page, 'Start my story').waitFor();
  expect(await markup(page)).toMatch(/zebra-one[^]*zebra-two|zebra-two[^]*zebra-one/);

  await page.reload();
  await takeDevice();
  await button(page, 'Start my story').waitFor();
  expect(heard.errors).toEqual([]);
});
