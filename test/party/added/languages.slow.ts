import { expect, it } from 'vitest';
import { translatedProject } from '../../added/translated.ts';
import { openParty } from '../harness/index.ts';
import { add, framed, tapIn } from './steps.ts';

it('an added game speaks each phone’s language, changes in mid-game, and falls back', async () => {
  const project = await translatedProject();
  expect(project.parlour('check')).toEqual({
    status: 0,
    said: expect.stringMatching(/ok +messages\n +warning: src\/messages\/nl.po/),
  });
  const party = await openParty({ names: ['Ann', 'Bo'] });
  const [ann, bo] = party.phones;
  await add(party.tv, project.pack());
  await party.start({ id: 'odd-one', title: 'Odd One', minPlayers: 2, maxPlayers: 8 });
  const hand = ({ page }) => framed(page, 'playing');
  const speak = async (phone, name) => {
    await phone.page.locator('parlour-seated .bar > button').last().click();
    await phone.page.locator('parlour-language-switch').getByRole('button').first().click();
    await phone.page.getByRole('button', { name, exact: true }).click();
    await phone.page
      .locator('parlour-language-switch parlour-sheet')
      .waitFor({ state: 'detached' });
    await phone.page.locator('parlour-language-switch').getByRole('button').press('Escape');
    await phone.page.locator('parlour-menu').waitFor({ state: 'detached' });
  };

  await speak(ann, 'Deutsch');
  await hand(ann).getByText('Nimm, was keiner nimmt').waitFor();
  await speak(bo, 'العربية');
  await hand(bo).locator('[lang=ar][dir=rtl]').getByText('اختر ما لن يختاره أحد').first().waitFor();
  await tapIn(ann.page, '5');
  await hand(ann).getByText('Du hast 5 gewählt').waitFor();
  await tapIn(bo.page, '2');
  await ann.page.getByText('Aufgedeckt: Ann und Bo.').first().waitFor({ state: 'attached' });
  await framed(party.tv, 'board').getByText('5 points').waitFor();
  expect(ann.heard.text).toContain('Nimm, was keiner nimmt');
  for (const other of ['اختر ما لن', 'Kies wat']) expect(ann.heard.text).not.toContain(other);

  await speak(ann, 'Nederlands');
  await hand(ann).getByText('Kies wat niemand kiest').waitFor();
  await ann.page.reload();
  await hand(ann).getByText('Kies wat niemand kiest').waitFor();
  await tapIn(ann.page, '3');
  await hand(ann).getByText('You picked 3').waitFor();
  expect(await ann.page.locator('html').getAttribute('lang')).toBe('en');
  party.expectClean();
});
