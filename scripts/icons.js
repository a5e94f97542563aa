// Draws the PNG icons from public/icon.svg, square to the edges so that a launcher can mask them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { chromiumPath, QUIET_FLAGS } from './chromium.js';
import { ROOT } from './run.js';

const svg = readFileSync(join(ROOT, 'public/icon.svg'), 'utf8').replace(/ rx="\d+"/, '');
const browser = await chromium.launch({ executablePath: chromiumPath(), args: QUIET_FLAGS });
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin: 0; display: grid">${svg}</body>`);
  await page.screenshot({ path: join(ROOT, `public/icon-${size}.png`) });
}
await browser.close();
