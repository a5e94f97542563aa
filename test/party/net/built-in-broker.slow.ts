import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { tool } from '../../../scripts/run.js';
import { launch, newDevice, SMALL_TV } from '../harness/browser.ts';
import { button, host, join as joinAs } from '../harness/steps.ts';
import { staticHost, stockBroker } from './web.ts';
import { joinUrlOn } from './sofa.ts';

test('a broker that is set at build time needs no settings, and a typed code needs approval', async () => {
  const root = mkdtempSync(join(tmpdir(), 'parlour-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const env = { ...process.env, NODE_ENV: 'production', VITE_BROKER: await stockBroker() };
  const [program, ...args] = tool('vite', 'build', '--outDir', root, '--emptyOutDir');
  execFileSync(program, args, { env, stdio: 'ignore' });

  const [url, browser] = [await staticHost(root), await launch()];
  onTestFinished(() => browser.close());
  const tv = await newDevice(browser, { viewport: SMALL_TV });
  await host(tv, url);
  const code = new URL(await joinUrlOn(tv)).hash.slice(0, 5);
  const joining = joinAs(await newDevice(browser), url + code, 'Ann');
  await button(tv, 'Let them in').click();
  expect(await joining).not.toBe('');
});
