import { expect, test } from 'vitest';
import { about } from '../../../examples/bright-sparks/src/about.ts';
import { button, expectAccessible, openParty } from '../harness/index.ts';
import { choose, move } from '../moves/bright-sparks.ts';

test('Bright Sparks is played from the host’s workbook, and no phone has an answer early', async () => {
  const party = await openParty({ names: ['Ann', 'Bo'] });
  const { tv } = party;
  const [ann, bo] = party.phones;
  const scripts = [];
  bo.page.on('response', (response) => scripts.push(response.text().catch(() => '')));
  await bo.reload();

  await button(tv, about.title).click();
  await button(tv, 'Questions…').click();
  const chooser = tv.waitForEvent('filechooser');
  await button(tv, 'Open a file').click();
  await (await chooser).setFiles('test/games/bright-sparks/fixtures/birthday.xlsx');
  await tv.getByRole('heading', { name: '3 questions, 1 picture' }).waitFor();
  await button(tv, 'Keep this pack').click();
  await button(tv, 'Export birthday').waitFor();
  for (const name of ['Close', 'All games']) await button(tv, name).click();
  await party.switchTimersOff();
  await party.captain.until(({ room }) => !room.pick);
  await party.start(about, { pack: 'birthday' });

  await bo.until(({ awaited }) => awaited);
  for (const page of [tv, bo.page]) {
    const picture = page.getByRole('img', { name: 'The question’s picture' });
    await picture.evaluate((image) => image.decode());
    await expectAccessible(page);
  }
  const { choices } = bo.view.phase.asked;
  await party.act(ann, () => choose(ann, choices.indexOf('Scone')));
  await party.reloadTv();
  await tv.getByRole('img', { name: 'The question’s picture' }).waitFor();
  await party.act(bo, () => choose(bo, choices.indexOf('Biscuit')));

  await ann.type('Your answer', 'Wagadoogoo');
  await party.act(ann, () => ann.enter());
  await bo.type('Your answer', 'Leeds');
  expect(bo.heard.text).not.toMatch(/Ouagadougou|Wagadoogoo|met the Queen/);
  await party.act(bo, () => bo.tap('Send it'));
  await tv.getByText('The answer: Ouagadougou. Nobody got it.').first().waitFor();
  for (const name of ['Wagadoogoo', 'Carry on']) await party.act(ann, () => ann.tap(name));
  expect(bo.heard.text).toContain('Ouagadougou');

  // Both bet half, and B is "False".
  await party.play(move);
  expect(party.result.standings.map(({ score }) => score)).toEqual([250, 250]);
  const fetched = (await Promise.all(scripts)).join();
  expect(fetched).toContain('How sure are you?');
  expect(fetched).not.toContain('Valentina Tereshkova');
  party.expectClean();
});
