import { expect, it } from 'vitest';
import { listings } from '../../../src/games/index.ts';
import { begin, gather, openDevice, staticHost, visitOnce } from './device.ts';

it('after one visit the app can be installed, and every game starts with no server', async () => {
  const site = await staticHost('dist');
  const page = await openDevice();
  await visitOnce(page, site.url);
  const devtools = await page.context().newCDPSession(page);
  expect(await devtools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  expect((await devtools.send('Page.getAppManifest')).errors).toEqual([]);

  site.stop();
  const failures: string[] = [];
  page.on('pageerror', (error) => failures.push(String(error)));
  page.on('requestfailed', (request) => {
    if (!/lan\/info/.test(request.url()) && request.failure()?.errorText !== 'net::ERR_ABORTED') {
      failures.push(request.url());
    }
  });
  for (const { about } of listings) {
    await page.goto(`${site.url}?pace=0`);
    await gather(page, about.minPlayers);
    await begin(page, about);
  }
  const fonts = await page.evaluate(() => [...document.fonts].map(({ status }) => status));
  expect(fonts).toContain('loaded');
  expect(failures).toEqual([]);
});
