import { pathToFileURL } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';
import { launch, newDevice } from '../harness/index.ts';

it('the built page, opened from disk, says how to run it', async () => {
  const browser = await launch();
  onTestFinished(() => browser.close());
  const page = await newDevice(browser);
  await page.goto(pathToFileURL('dist/index.html').href, { waitUntil: 'commit' });
  await page.waitForURL('**/from-disk.html');
  expect(await page.getByRole('main').innerText()).toMatch(/needs a server[^]*npm start/);
});
