// Plays a game with bots and saves a picture of each kind of moment. See docs/lab.md.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { chromium } from 'playwright-core';
import { createServer } from 'vite';
import { chromiumPath, QUIET_FLAGS } from './chromium.js';
import { fail, ROOT } from './run.js';

const FLOOR = { width: 2660, height: 1080 };
const SOFA = { width: 1030, height: 660 };
const SCREENS = ['tv', 'phone', 'other', 'sideways'];
const PER_SHEET = 6;

const text = { type: 'string' };
const flag = { type: 'boolean' };
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    ...{ players: text, seed: text, bots: text, only: text, nth: text, steps: text, at: text },
    ...{
      out: text,
      kept: text,
      hook: text,
      preset: text,
      language: text,
      words: text,
      option: { ...text, multiple: true },
    },
    ...{ 'long-names': flag, split: flag, axe: flag, 'first-time': flag, blind: flag },
  },
});
const [game] = positionals;
if (!game) fail('name a game: node scripts/shots.js ID [--players 2,8] [--long-names] [--axe]');

const out = resolve(values.out ?? join(ROOT, '.cache/shots', game));
const hook = values.hook && (await import(pathToFileURL(resolve(values.hook)).href)).default;
const number = (given) => (given === undefined ? undefined : Number(given));
const shoot = {
  game,
  firstTime: values['first-time'],
  ...{ seed: values.seed, bots: values.bots, only: values.only, longNames: values['long-names'] },
  ...{ nth: number(values.nth), steps: number(values.steps), at: number(values.at) },
  preset: values.preset,
  wordLanguage: values.words,
  options: Object.fromEntries((values.option ?? []).map(optionFrom)),
  kept: values.kept && JSON.parse(readFileSync(values.kept, 'utf8')),
};

function optionFrom(pair) {
  const [key, value = ''] = pair.split(/=(.*)/);
  return [key, /^(true|false|-?[\d.]+)$/.test(value) ? JSON.parse(value) : value];
}

async function photograph(page, players) {
  const findings = new Map();
  const files = [];
  let [moment, moments] = ['opening', 0];
  const note = (finding) => findings.has(finding) || findings.set(finding, moment);
  page.on('pageerror', (error) => note(`error: ${error.stack ?? error}`));
  page.on('console', (line) => line.type() === 'error' && note(`error: ${line.text()}`));

  // Playwright's own screenshot spends most of its time compressing.
  const devtools = await page.context().newCDPSession(page);
  async function capture(path, clip) {
    const { data } = await devtools.send('Page.captureScreenshot', {
      clip,
      optimizeForSpeed: true,
    });
    writeFileSync(path, data, 'base64');
  }

  async function shot(name) {
    [moment, moments] = [name, moments + 1];
    await page.evaluate(() => window.studio.pose());
    const count = String(files.length + 1).padStart(2, '0');
    const stem = join(out, `${players ? `${players}p-` : ''}${count}-${name}`);
    if (!values.blind) {
      await capture(`${stem}.png`);
      files.push(`${stem}.png`);
    }
    for (const id of values.split ? SCREENS : []) {
      const clip = await page.locator(`body > div > #${id}`).boundingBox();
      await capture(`${stem}-${id}.png`, { ...clip, scale: 1 });
    }
    (await page.evaluate(() => window.studio.findings())).forEach(note);
    if (values.axe) (await page.evaluate(axeFindings)).forEach(note);
  }

  await page.goto(
    `${server.resolvedUrls.local[0]}lab.html?studio&language=${values.language ?? 'en'}`,
  );
  await page.waitForFunction(() => window.studio);
  const axe = createRequire(import.meta.url).resolve('axe-core/axe.min.js');
  if (values.axe) await page.addScriptTag({ path: axe });
  try {
    await page.evaluate((given) => window.studio.open(given), { ...shoot, players });
    for (let name; (name = await page.evaluate(() => window.studio.next()));) {
      await shot(name);
      await hook?.({ page, name, shot, phone: page.locator('body > div > #phone') });
    }
  } catch (error) {
    note(`error: ${error.message}`);
  }
  const names = files.map((file) => file.slice(out.length + 1));
  console.log(`Looked at ${moments} moments. ${names.join(' ')}`);
  for (const [finding, first] of findings) console.log(`  ${finding} (first at ${first})`);
  if ([...findings.keys()].some((finding) => finding.startsWith('error'))) process.exitCode = 1;
  return files;
}

/** Runs in the page. Rules about a whole page are left to the party tests: here four share one. */
async function axeFindings() {
  const runOnly = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa'];
  const include = ['body > div > #tv', 'body > div > #phone'];
  const { violations } = await window.axe.run(
    { include },
    { runOnly, resultTypes: ['violations'] },
  );
  return violations.flatMap(({ id, nodes }) =>
    nodes.slice(0, 3).map(({ html, any }) => {
      const element = html.replace(/<!--.*?-->/g, '').replace(/\s+/g, ' ');
      return `axe ${id}: ${element.slice(0, 110)} ${any[0]?.message.slice(0, 150) ?? ''}`;
    }),
  );
}

async function contactSheets(page, files) {
  for (let first = 0; first < files.length; first += PER_SHEET) {
    const figures = files.slice(first, first + PER_SHEET).map((file) => {
      const picture = `data:image/png;base64,${readFileSync(file).toString('base64')}`;
      return `<div>${file.slice(out.length + 1)}<img width="996" src="${picture}"></div>`;
    });
    const style = 'display: grid; grid-template-columns: 996px 996px; gap: 8px; width: 2000px';
    await page.setContent(
      `<main style="${style}; font: 18px sans-serif">${figures.join('')}</main>`,
    );
    await page
      .locator('main')
      .screenshot({ path: join(out, `sheet-${first / PER_SHEET + 1}.png`) });
  }
  if (files.length > 0)
    console.log(`In ${out}, with ${Math.ceil(files.length / PER_SHEET)} of sheet-N.png`);
}

if (!values.out) rmSync(out, { recursive: true, force: true });
mkdirSync(out, { recursive: true });
const server = await createServer({
  root: ROOT,
  logLevel: 'error',
  server: { host: '127.0.0.1', port: 0, watch: null, hmr: false },
});
await server.listen();
const browser = await chromium.launch({
  executablePath: chromiumPath(),
  args: [...QUIET_FLAGS, '--disable-gpu'],
});
try {
  const context = await browser.newContext({ viewport: shoot.firstTime ? SOFA : FLOOR });
  const files = [];
  for (const players of values.players?.split(',').map(Number) ?? [undefined]) {
    const page = await context.newPage();
    files.push(...(await photograph(page, players)));
    await page.close();
  }
  await contactSheets(await context.newPage(), files);
} finally {
  await browser.close();
  await server.close();
}
