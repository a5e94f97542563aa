import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { build } from 'vite';
import { chromiumPath, QUIET_FLAGS } from '../scripts/chromium.js';
import { poFiles } from '../src/build/messages/po-plugin.ts';
import { startServer } from '../src/server/server.ts';

/** The benchmark runs from the root of the checkout. */
export const ROOT = process.cwd();

const PHONE = { width: 360, height: 640 };
const VIEWPORT = '<meta name="viewport" content="width=device-width, initial-scale=1" />';

/** Builds one of `pages/` as a site of its own, and gives its folder. */
export async function buildPage(name) {
  const root = join(ROOT, '.cache/bench', name);
  mkdirSync(root, { recursive: true });
  const script = `<script type="module" src="../../../bench/pages/${name}.js"></script>`;
  writeFileSync(join(root, 'index.html'), `<!doctype html>${VIEWPORT}${script}`);
  await build({
    ...{ root, configFile: false, logLevel: 'error', base: './', plugins: [poFiles()] },
    // The examples import the package by its name, which here must mean its sources.
    resolve: { tsconfigPaths: true },
  });
  return join(root, 'dist');
}

/** Serves a folder on the LAN and gives `measure` a way to open devices, each with its own storage. */
export async function withDevices(root, measure) {
  const server = await startServer({ root, port: 0 });
  const browser = await chromium.launch({
    executablePath: chromiumPath(),
    args: [...QUIET_FLAGS, '--disable-gpu'],
  });
  const url = server.addresses()[0] ?? server.localUrl;
  const blank = async (options) => {
    const page = await browser.newPage({ viewport: PHONE, ...options });
    page.setDefaultTimeout(30_000);
    page.on('pageerror', (error) => console.error(error));
    return page;
  };
  const open = async (fragment = '', options = {}) => {
    const page = await blank(options);
    await page.goto(url + fragment);
    await page.waitForFunction(() => window.bench);
    const call = (name, given) =>
      page.evaluate(([key, value]) => window.bench[key](value), [name, given]);
    return Object.assign(page, { call });
  };
  try {
    return await measure({ url, blank, open });
  } finally {
    await browser.close();
    await server.close();
  }
}

export async function inTurn(count, make) {
  const made = [];
  while (made.length < count) made.push(await make(made.length));
  return made;
}
