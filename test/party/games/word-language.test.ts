import { expect, test } from 'vitest';
import { about } from '../../../src/games/word-clock/about.ts';
import { expectAccessible, openParty } from '../harness/index.ts';

test('the TV and the captain choose the word language, guests see it, and only the table fetches it', async () => {
  const party = await openParty({ names: ['Ann', 'Bo'] });
  const [ann, bo] = party.phones;
  const fetchedBy = (page) => {
    const names = [];
    page.on('request', (request) => names.push(request.url().split('/').at(-1)));
    return () => names.flatMap((name) => /^(de|es|fr)-[\w-]{8}\.js$/.exec(name)?.[1] ?? []);
  };
  const [onTv, onAnn, onBo] = [party.tv, ann.page, bo.page].map(fetchedBy);

  await party.tv.getByRole('button', { name: about.title }).click();
  await party.tv.getByLabel('Words in').selectOption({ label: 'Español' });
  await bo.page.getByText('Words in: Español').waitFor();
  await ann.page.getByLabel('Words in').selectOption({ label: 'Deutsch' });
  await bo.page.getByText('Words in: Deutsch').waitFor();
  await expect.poll(() => party.tv.getByLabel('Words in').inputValue()).toBe('de');
  await expectAccessible(ann.page);

  await party.tv.getByRole('button', { name: 'All games' }).click();
  await ann.until(({ room }) => !room.pick);
  await party.start(about);
  expect(bo.view.wordLanguage).toBe('de');
  expect([...new Set(onTv())]).toEqual(['de']);
  expect([...onAnn(), ...onBo()]).toEqual([]);
  party.expectClean();
});
