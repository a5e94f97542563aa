import { expect, test } from 'vitest';
import { about } from '../../../src/games/pen-pitch/about.ts';
import { button, expectAccessible, openParty } from '../harness/index.ts';

const traitField = (phone) => phone.page.getByRole('textbox', { name: 'Your trait' });

async function suggest(phone, trait) {
  await traitField(phone).fill(trait);
  await phone.page.keyboard.press('Enter');
}

test('Pen Pitch is played to its receipt with a word pack, and hides the characters from the seller', async () => {
  const party = await openParty({ names: ['Ann', 'Bo', 'Cy'] });
  const { tv } = party;
  const [ann, bo, cy] = party.phones;

  await button(tv, about.title).click();
  await button(tv, 'Word pack…').click();
  const chooser = tv.waitForEvent('filechooser');
  await button(tv, 'Open a text or CSV file').click();
  const buffer = Buffer.from('Our traits;\r\nTRAIT;Notes\r\nblasé;x\r\n', 'latin1');
  await (await chooser).setFiles({ name: 'Office.csv', mimeType: 'text/csv', buffer });
  await button(tv, 'Keep this pack').click();
  await button(tv, 'Export Office').waitFor();
  await button(tv, 'Close').click();
  await button(tv, 'All games').click();

  await party.start(about, { hidden: true, shortNight: true, pack: 'Office' });
  await party.act(ann, () => ann.press('That’s me'));
  await party.act(bo, () => bo.press('Give me an idea'));
  await expect.poll(() => traitField(bo).inputValue()).toBe('blasé');
  await party.act(bo, () => bo.press('Send it'));
  await party.act(cy, () => suggest(cy, 'quokkaesque'));

  await party.reloadTv();
  await bo.reload();
  await bo.page.getByText('quokkaesque').waitFor();
  await party.act(ann, () => ann.press('Cheaper'));
  await party.act(ann, () => ann.press(/^Bo/));
  await expectAccessible(bo.page);
  await expectAccessible(tv);
  expect(ann.heard.text).not.toMatch(/quokkaesque|blas/);
  expect(await tv.getByText(/quokkaesque|blasé/).count()).toBe(0);
  await bo.tap('Buy for $5.00');
  await party.act(bo, () => bo.tap('Buy anyway'));
  expect(ann.heard.text).toMatch(/quokkaesque/);

  await party.play(async (phone) => {
    const { phase, seller, customers } = phone.view;
    if (phase === 'suggesting') return suggest(phone, 'sleepy');
    if (phone.seat === seller) return phone.tap(new RegExp(`^${party.at(customers[0]).name}`));
    await phone.tap(/^Buy for/);
    await phone.tap('Buy anyway');
  });

  expect(party.result!.standings.map(({ score }) => score)).toEqual([1, 1, 1]);
  await tv.getByText('$25.00').waitFor();
  party.expectClean();
});
