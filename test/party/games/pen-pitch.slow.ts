import { expect, test } from 'vitest';
import { about } from '../../../src/games/pen-pitch/about.ts';
import { button, expectAccessible, openParty } from '../harness/index.ts';
import { move, suggest } from '../moves/pen-pitch.ts';

test('Pen Pitch is played to its receipt with a word pack, and hides the characters from the seller', async () => {
  const party = await openParty({ names: ['Ann', 'Bo', 'Cy'] });
  const { tv } = party;

  await button(tv, about.title).click();
  await button(tv, 'Word pack…').click();
  async function open(file) {
    const chooser = tv.waitForEvent('filechooser');
    await button(tv, 'Open a file').click();
    await (await chooser).setFiles(file);
  }
  await open('test/games/packs/fixtures/who-where.xlsx');
  await button(tv, 'Shopping').click();
  await tv.getByRole('heading', { name: '2 Traits' }).waitFor();
  const buffer = Buffer.from('Our traits;\r\nTRAIT;Notes\r\nblasé;x\r\n', 'latin1');
  await open({ name: 'Office.csv', mimeType: 'text/csv', buffer });
  await tv.getByRole('heading', { name: '1 Trait', exact: true }).waitFor();
  await button(tv, 'Keep this pack').click();
  await button(tv, 'Export Office').waitFor();
  await button(tv, 'Close').click();
  await button(tv, 'All games').click();

  await party.captain.until(({ room }) => !room.pick);
  await party.start(about, { hidden: true, shortNight: true, pack: 'Office' });
  // On a slow machine chance may pick the seller first, so the parts go to whoever has them.
  const { captain } = party;
  const opened = () => captain.until(({ view }) => view.seller);
  await Promise.any([captain.press('That’s me'), opened()]);
  await opened();
  const [seller, buyer, other] = [captain.view.seller, ...captain.view.customers].map((seat) =>
    party.at(seat),
  );

  await party.act(buyer, () => buyer.press('Give me an idea'));
  await expect.poll(() => buyer.field('Your trait').inputValue()).toBe('blasé');
  await party.act(buyer, () => buyer.press('Send it'));
  await party.act(other, () => suggest(other, 'quokkaesque'));

  await party.reloadTv();
  await buyer.reload();
  await buyer.page.getByText('quokkaesque').waitFor();
  await party.act(seller, () => seller.press('Cheaper'));
  await party.act(seller, () => seller.press(new RegExp(`^${buyer.name}`)));
  await expectAccessible(buyer.page);
  await expectAccessible(tv);
  expect(seller.heard.text).not.toMatch(/quokkaesque|blas/);
  expect(await tv.getByText(/quokkaesque|blasé/).count()).toBe(0);
  await buyer.tap('Buy for $5.00');
  await party.act(buyer, () => buyer.tap('Buy anyway'));
  expect(seller.heard.text).toMatch(/quokkaesque/);

  seller.byKeyboard = true;
  await party.play(move);

  expect(party.result!.standings.map(({ score }) => score)).toEqual([1, 1, 1]);
  await tv.getByText('$25.00').waitFor();
  party.expectClean();
});
