import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import kit from '../../package.json' with { type: 'json' };
import { ROOT } from '../../scripts/run.js';
import { about as quest } from '../../src/games/eternal-quest/about.ts';
import { about as pitch } from '../../src/games/pen-pitch/about.ts';
import { about as rocks } from '../../src/games/rocks-in-the-pot/about.ts';
import { playRocks } from './browsers/rocks.ts';
import { launch, newDevice, SMALL_TV, until } from './harness/browser.ts';
import { openParty } from './harness/index.ts';
import { button, join as joinAs, scan } from './harness/steps.ts';

// scripts/test.js builds it, since that needs the internet once.
const FILE = join(ROOT, 'release/parlour-linux-x64');

/** A laptop with nothing on it but the one file. */
function laptop() {
  const home = mkdtempSync(join(tmpdir(), 'parlour-laptop-'));
  const [downloads, temporary] = ['downloads', 'temporary'].map((name) => join(home, name));
  for (const folder of [downloads, temporary]) mkdirSync(folder);
  const program = join(downloads, 'parlour');
  copyFileSync(FILE, program);
  const env = { PATH: downloads, HOME: home, TMPDIR: temporary };
  const stops = [];
  onTestFinished(async () => {
    for (const stop of stops) await stop();
    rmSync(home, { recursive: true });
  });

  async function start(...flags: string[]) {
    const child = spawn(program, flags, { cwd: downloads, env, stdio: ['ignore', 'pipe', 2] });
    const ended = once(child.stdout, 'close').then(() => child.exitCode);
    const stop = (signal = 'SIGTERM') => (child.kill(signal), ended);
    stops.push(stop);
    let said = '';
    child.stdout.on('data', (text) => (said += text));
    await until('the server', () => /Ctrl\+C|already running/.test(said) && /code:/.test(said));
    const [local, lan, code] = [/computer: +(\S+)/, /TVs: +(\S+)/, /code: +([\d ]+\d)/].map(
      (line) => line.exec(said)![1],
    );
    return { local, lan, code, stop, said: () => said };
  }
  return { home, temporary, program, env, start, copy: join(home, '.local/share/parlour/copy') };
}

describe.runIf(process.platform === 'linux' && process.arch === 'x64')('the one file', () => {
  it('hosts a party over WebRTC and the relay, with no Node', async () => {
    const { lan } = await laptop().start('--no-open');
    const party = await openParty({ url: lan, names: ['Ann'] });
    const { newContext } = party.browser;
    party.browser.newContext = async (options) => {
      const context = await newContext.call(party.browser, options);
      await context.addInitScript(() => delete window.RTCPeerConnection);
      return context;
    };
    const [ann, bo] = [party.phones[0], await party.join('Bo')];
    await party.start(rocks);
    await playRocks(ann, [ann, bo]);
    const links = [ann, bo].map(({ page }) => page.locator('parlour-hand').getAttribute('link'));
    expect(await Promise.all(links)).toEqual(['webrtc', 'relay']);
  });

  it('opens the table in a browser, once or twice, and leaves nothing behind', async () => {
    const { start, program, env, home, temporary } = laptop();
    const opened = join(home, 'opened');
    writeFileSync(opened, '');
    const opener = `#!/bin/sh\necho "$1" >> '${opened}'\n`;
    writeFileSync(join(program, '../xdg-open'), opener, { mode: 0o755 });
    expect(execFileSync(program, ['--version'], { env }).toString()).toBe(`${kit.version}\n`);
    expect(() => execFileSync(program, ['--prot', '1'], { env, stdio: 'pipe' })).toThrow(
      /There is no flag --prot/,
    );

    const first = await start();
    const second = await start();
    expect(second.said()).toContain('already running');
    await expect.poll(() => readFileSync(opened, 'utf8')).toBe(`${first.local}\n`.repeat(2));
    await Promise.all([second.stop(), first.stop()]);
    expect(readdirSync(temporary)).toEqual([]);

    await (await start('--no-open')).stop('SIGKILL');
    await expect(fetch(first.local)).rejects.toThrow();
  });

  it('has the world and the packs for a browser that has forgotten them, on another port', async () => {
    const { start, copy } = laptop();
    const before = await start('--no-open');
    const party = await openParty({ url: before.lan, names: ['Ann'], seed: 'quest-528' });
    const { tv, phones } = party;
    // The TV's own browser is let in by the code, in another tab.
    const home = await tv.context().newPage();
    await home.goto(before.lan);
    await button(home, 'Use the laptop’s saved nights').click();
    await home.getByLabel('Host’s code').fill(before.code);
    await button(home, 'Let this screen in').click();
    await home.getByText('The laptop keeps a copy').waitFor();

    await button(tv, pitch.title).click();
    await button(tv, 'Word pack…').click();
    const chooser = tv.waitForEvent('filechooser');
    await button(tv, 'Open a file').click();
    const buffer = Buffer.from('Trait\nblasé\n');
    await (await chooser).setFiles({ name: 'Office.csv', mimeType: 'text/csv', buffer });
    for (const name of ['Keep this pack', 'Close', 'All games']) await button(tv, name).click();
    await phones[0].until(({ room }) => !room.pick);
    await party.start(quest);
    await party.act(phones[0], () => phones[0].tap('Roll me a party'));
    await phones[0].tap('Find a quest');
    await party.act(phones[0], () =>
      phones[0].page
        .getByRole('button', { name: /^Take this quest/ })
        .first()
        .click(),
    );
    const [town] = Object.values(phones[0].view.world.places);
    await button(tv, 'Menu').click();
    await button(tv, 'Save and close').click();
    const kept = () => readdirSync(copy).map((file) => readFileSync(join(copy, file), 'utf8'));
    const wanted = ['blasé', `${town.name}, day`, '"phase":{"name":"playing"'];
    await until('the copy', () => wanted.every((text) => kept().join().includes(text)));
    await party.close();
    await before.stop();

    const after = await start('--no-open', '--port', '7300');
    const browser = await launch();
    onTestFinished(() => browser.close());
    const [table, phone] = [
      await newDevice(browser, { viewport: SMALL_TV }),
      await newDevice(browser),
    ];
    await table.goto(after.local);
    await table.getByText(`In the middle of ${quest.title}`).waitFor();
    await button(table, 'Host a party').click();
    await joinAs(phone, await scan(table), 'Ann');
    await button(phone, pitch.title).click();
    await button(phone, 'Office').waitFor();
    await button(phone, 'All games').click();
    await button(phone, quest.title).click();
    await phone.getByRole('button', { name: `${town.name}, day`, pressed: true }).waitFor();
  });
});
