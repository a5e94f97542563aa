import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { onTestFinished } from 'vitest';
import { firefoxPath } from '../../../scripts/chromium.js';
import { ROOT } from '../../../scripts/run.js';
import { PATIENCE_MS } from '../harness/browser.ts';

/** A page in a stock Firefox, which Playwright cannot drive. It closes when the test ends. */
export async function openFox(url, viewport) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: firefoxPath(),
    timeout: PATIENCE_MS,
    extraPrefsFirefox: { 'ui.prefersReducedMotion': 1 },
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.setDefaultTimeout(PATIENCE_MS);
  page.on('pageerror', (error) => errors.push(String(error)));
  page.on('console', async (line) => {
    if (line.type() !== 'error') return;
    const at = errors.push(line.text()) - 1;
    errors[at] = await line
      .args()[0]
      ?.evaluate(String)
      .catch(() => `${line.text()}, before a reload`);
  });
  await page.setViewport(viewport);
  await page.goto(url);

  /** Waits for a drawn element, through shadow roots, with this label or text if one is given. */
  const find = (selector, name = null) =>
    page.waitForFunction(
      (wanted, label) => {
        const all = (root) =>
          [...root.querySelectorAll('*')].flatMap((one) => [
            one,
            ...(one.shadowRoot ? all(one.shadowRoot) : []),
          ]);
        const named = (one) =>
          (one.getAttribute('aria-label') ?? one.textContent).replace(/\s+/g, ' ').trim();
        return all(document).find(
          (one) =>
            one.matches(wanted) &&
            one.getClientRects().length > 0 &&
            (label === null || named(one) === label),
        );
      },
      { polling: 100 },
      selector,
      name,
    );

  return {
    errors,
    find,
    reload: () => page.reload(),
    tap: async (name) => (await find('button:enabled', name)).click(),
    type: async (text) => (await find('input')).type(text),
    attribute: async (selector, name) =>
      (await find(selector)).evaluate((one, key) => one.getAttribute(key), name),
    async photograph(name) {
      mkdirSync(join(ROOT, '.cache/firefox'), { recursive: true });
      await page.screenshot({ path: join(ROOT, '.cache/firefox', `${name}.png`) });
    },
  };
}
