import { build } from 'esbuild';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { chromiumPath, QUIET_FLAGS } from '../../../scripts/chromium.js';
import { startServer } from '../../../src/server/server.ts';

/** Serves a script in place of the app. It must set `window.probe` once it is ready. */
export async function serveProbe(script: URL) {
  const root = mkdtempSync(join(tmpdir(), 'parlour-'));
  writeFileSync(join(root, 'index.html'), '<script type="module" src="probe.js"></script>');
  await build({
    entryPoints: [fileURLToPath(script)],
    outfile: join(root, 'probe.js'),
    bundle: true,
    format: 'esm',
  });
  const server = await startServer({ root, port: 0 });
  const browser = await chromium.launch({ executablePath: chromiumPath(), args: QUIET_FLAGS });
  return {
    /** Each page has a browser context of its own, as a separate device would. */
    async open() {
      const page = await browser.newPage();
      await page.goto(server.addresses()[0]!);
      await page.waitForFunction(() => 'probe' in window, null, { timeout: 0 });
      return page;
    },
    async close() {
      await browser.close();
      await server.close();
      rmSync(root, { recursive: true });
    },
  };
}
