import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from 'playwright-core';
import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { chromiumPath, QUIET_FLAGS } from '../../../scripts/chromium.js';
import { startServer } from '../../../src/server/server.ts';
import { bundle } from './bundle.ts';
import type { probe as Probe } from './links.page.ts';

declare const probe: typeof Probe;
type End = 'table' | 'hand';
let page: Page;

beforeAll(async () => {
  const root = mkdtempSync(join(tmpdir(), 'parlour-'));
  writeFileSync(join(root, 'index.html'), '<script type="module" src="links.js"></script>');
  writeFileSync(join(root, 'links.js'), await bundle(new URL('links.page.ts', import.meta.url)));
  const server = await startServer({ root, port: 0 });
  const browser = await chromium.launch({ executablePath: chromiumPath(), args: QUIET_FLAGS });
  page = await browser.newPage();
  await page.goto(server.addresses()[0]!);
  await page.waitForFunction(() => 'probe' in window, null, { timeout: 0 });
  return async () => {
    await browser.close();
    await server.close();
    rmSync(root, { recursive: true });
  };
});

const send = (end: End, sizes: number[], thenClose = false) =>
  page.evaluate((given) => probe.send(...given), [end, sizes, thenClose] as const);
const heard = (end: End) => expect.poll(() => page.evaluate((end) => probe.heard(end), end));

describe.each(['local', 'webrtc', 'relay', 'paired'] as const)('a %s link', (kind) => {
  beforeEach(async () => {
    await page.evaluate((kind) => probe.connect(kind), kind);
    await expect.poll(() => page.evaluate(() => probe.kinds())).toEqual([kind, kind]);
  });

  test('carries many small messages both ways, in order', async () => {
    const sizes = Array.from({ length: 500 }, (_, index) => index % 40);
    const [down, up] = [await send('table', sizes), await send('hand', sizes)];
    await heard('hand').toEqual(down);
    await heard('table').toEqual(up);
  });

  test('carries messages past every size at which a browser or PeerJS gives up', async () => {
    const down = await send('table', [16_000, 16_001, 262_145, 3_000_000, 1]);
    const up = await send('hand', [65_537, 262_145, 1]);
    await heard('hand').toEqual(down);
    await heard('table').toEqual(up);
  });

  test.each([
    ['table', 'hand'],
    ['hand', 'table'],
  ] as const)(
    'closed by the %s, delivers its last words and closes each end once',
    async (from, to) => {
      const last = await send(from, [300_000, 5], true);
      await send(from, [7], true);
      await heard(to).toEqual([...last, 'closed']);
      await heard(from).toEqual(['closed']);
    },
  );
});
