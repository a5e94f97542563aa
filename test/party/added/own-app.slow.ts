import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ensureLibrary } from '../../../scripts/fresh.js';
import { ROOT, tool } from '../../../scripts/run.js';
import { about as jackpot } from '../../../src/games/jackpot/about.ts';
import { about as rocks } from '../../../src/games/rocks-in-the-pot/about.ts';
import { keyOf } from '../../../src/language/key.ts';
import { Project } from '../../added/project.ts';
import { openParty, serveApp } from '../harness/index.ts';
import { showStones, startRocks } from '../net/sofa.ts';
import { openDevice, staticHost, visitOnce } from '../pwa/device.ts';

/** Its first line is as the first release's docs had it. */
const SHELF = `import { oddSocks, rocksInThePot } from 'parlour-kit/games';
import type { ShelvedGame } from 'parlour-kit/shell';
import game from './rules.ts';

export const games: ShelvedGame[] = [
  { about: game, load: async () => game, ui: async () => (await import('./screens.ts')).default },
  rocksInThePot,
  oddSocks,
];`;

it('a maker’s app carries the built-in games that it names, beside one with `about: game`', async () => {
  ensureLibrary();
  const project = await Project.make('mine');
  const { folder } = project.write('src/games.ts', SHELF);
  project.write('tsconfig.json', readFileSync(join(ROOT, 'template/tsconfig.json'), 'utf8'));
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(ROOT, join(folder, 'node_modules/parlour-kit'), 'junction');
  for (const [command, ...args] of [tool('typescript'), tool('vite', 'build')]) {
    const env = { ...process.env, NODE_ENV: 'production' };
    const { status, stdout, stderr } = spawnSync(command, args, { cwd: folder, env });
    expect(status, `${stdout}${stderr}`).toBe(0);
  }
  expect(project.parlour('games').said).toMatch(/mine[^]*rocks-in-the-pot[^]*odd-socks/);
  expect(project.parlour('pack')).toEqual({
    status: 1,
    said: expect.stringContaining('Every phone would be sent the rules'),
  });
  const built = readdirSync(join(folder, 'dist/assets'));
  const holdsWordList = (name) => readFileSync(join(folder, 'dist/assets', name)).includes('UKACD');
  expect(built.filter(holdsWordList)).toEqual([]);
  // Of the shelf's catalogue, it has the games that it carries and no other.
  const german = built
    .filter((name) => /^de-.*\.js$/.test(name))
    .map((name) => readFileSync(join(folder, 'dist/assets', name), 'utf8'))
    .join();
  expect(german).toContain(keyOf(rocks.blurb));
  expect(german).not.toContain(keyOf(jackpot.blurb));

  const party = await openParty({
    names: ['Ann', 'Bo'],
    url: await serveApp(join(folder, 'dist')),
  });
  const { odd, even } = await startRocks(party);
  for (const phone of [odd, even]) await party.act(phone, () => showStones(phone, 2));
  await party.tv.getByText('4 in the pot').waitFor();
  await party.end();
  await party.start({ id: 'mine', title: 'Mine' });
  await party.play((phone) => phone.tap(phone.name === 'Ann' ? '5' : '2'));
  expect(party.result!.standings.map(({ score }) => score)).toEqual([25, 10]);
  party.expectClean();

  // Where it could, a guest's phone still does not save the app, which has the rules in it.
  const [site, guest] = [await staticHost(join(folder, 'dist')), await openDevice()];
  await guest.goto(`${site.url}#BCDF`);
  await guest.getByRole('heading').first().waitFor();
  expect(await guest.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  await visitOnce(guest, `${site.url}#`);
});
