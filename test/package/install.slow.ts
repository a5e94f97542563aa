import { execFile, spawn } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync } from 'node:fs';
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { ROOT, tool } from '../../scripts/run.js';
import { DEFAULT_PORT } from '../../src/net/wire.ts';
import { button, launch, newDevice, until } from '../party/harness/index.ts';

const home = mkdtempSync(join(tmpdir(), 'parlour-install-'));
// As in a user's own shell, with nothing left over from the npm and Vitest that run this test.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(NODE_ENV|INIT_CWD|npm_(?!config_)|npm_config_local_prefix)/.test(name),
  ),
);
const INSTALL = ['install', '--no-audit', '--no-fund', '--prefer-offline'];

async function run(cwd: string, command: string, ...args: string[]): Promise<string> {
  const { stdout } = await promisify(execFile)(command, args, { cwd, env }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

async function installed(name: string, source: string): Promise<string> {
  const folder = join(home, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  await run(folder, 'npm', ...INSTALL, source);
  return folder;
}

async function party(folder: string, ...args: string[]) {
  const guest = tool('tsx', join(ROOT, 'test/package/guest.ts'), ...args);
  return JSON.parse(await run(folder, process.execPath, join(ROOT, 'scripts/on-lan.js'), ...guest));
}

const playRocks = (folder: string) =>
  party(
    folder,
    'Rocks in the Pot',
    '^(Odd|Stone 1|Close your fist)$',
    'npx',
    'parlour',
    'serve',
    '--no-open',
  );

afterAll(() => rmSync(home, { recursive: true }));

describe('outside the checkout', { timeout: 900_000 }, () => {
  let packed: string;

  beforeAll(async () => {
    const tarball = (await run(ROOT, 'npm', 'pack', '--silent', '--pack-destination', home)).trim();
    packed = await installed('packed', join('..', tarball));
  }, 900_000);

  it('the tarball hosts a party that a phone joins and plays', async () => {
    const tools = ['vite', 'tsx', 'typescript', 'vite-plugin-pwa', 'workbox-build'];
    expect(tools.filter((name) => existsSync(join(packed, 'node_modules', name)))).toEqual([]);
    expect(await playRocks(packed)).toEqual({ port: DEFAULT_PORT, link: 'webrtc', errors: [] });
    expect(await run(packed, 'npx', 'parlour', 'check', 'word-clock')).toMatch(/^ok/);
    expect(existsSync(join(packed, 'node_modules/parlour-kit/lib/custom-elements.json'))).toBe(
      true,
    );
  });

  it('a game made with it installs, type-checks, passes the checks, builds and is played', async () => {
    await run(packed, 'npx', 'parlour', 'new', '../deeper/odd-one');
    const folder = join(home, 'deeper/odd-one');
    const { dependencies, parlour } = JSON.parse(
      readFileSync(join(folder, 'package.json'), 'utf8'),
    );
    expect(dependencies['parlour-kit']).toMatch(/^file:.*\.tgz$/);
    await run(folder, 'npm', ...INSTALL);
    expect(await run(folder, 'npm', 'test')).toMatch(/^ok +odd-one/m);
    expect(await run(folder, 'npm', 'run', 'pack')).toContain('into odd-one.parlour');
    const played = await party(folder, 'Odd One', '^3$', 'npm', 'start', '--', '--no-open');
    expect(played).toEqual({ port: parlour.port, link: 'webrtc', errors: [] });
  });

  it('that game’s lab keeps the match when its code changes', async () => {
    const folder = join(home, 'deeper/odd-one');
    const args = [join(folder, 'node_modules/vite/bin/vite.js'), '--host', '127.0.0.1'];
    const vite = spawn(process.execPath, args, { cwd: folder, env: { ...env, NO_COLOR: '1' } });
    const browser = await launch();
    onTestFinished(() => (vite.kill(), browser.close()));
    let said = '';
    vite.stdout.on('data', (text) => (said += text));
    const lab = await newDevice(browser, { viewport: { width: 1400, height: 900 } });
    await lab.goto(`${await until('Vite', () => /(http:\S+\/)\s/.exec(said)?.[1])}lab.html`);
    await button(lab, '4').first().click();
    await lab.getByText('You picked 4').waitFor();

    const screens = join(folder, 'src/screens.ts');
    writeFileSync(screens, readFileSync(screens, 'utf8').replace('You picked', 'You chose'));
    await lab.getByText('You chose 4').waitFor();
  });

  describe('in a project made with it', () => {
    const folder = join(home, 'copied');
    const [src, kit] = [join(folder, 'src'), join(folder, 'node_modules/parlour-kit')];
    const blocksIn = (page) =>
      [...readFileSync(join(kit, page), 'utf8').matchAll(/```ts\n([^]*?)```/g)].map(
        ([, code]) => code,
      );

    beforeAll(async () => {
      await run(packed, 'npx', 'parlour', 'new', '../copied');
      await run(folder, 'npm', ...INSTALL);
      rmSync(join(folder, 'test/rules.test.ts'));
    }, 900_000);

    /** Leaves only what starts the app. */
    function emptySrc() {
      for (const file of readdirSync(src).filter((name) => name !== 'main.ts'))
        rmSync(join(src, file), { recursive: true });
    }

    const examples = readdirSync(join(ROOT, 'examples')).filter((name) => name !== 'README.md');
    it.each(examples)('the example %s type-checks, passes the checks and builds', async (id) => {
      emptySrc();
      cpSync(join(kit, 'examples', id, 'src'), src, { recursive: true });
      const about = join(src, 'about.ts');
      writeFileSync(about, readFileSync(about, 'utf8').replace(`id: '${id}'`, "id: 'my-own'"));
      writeFileSync(join(src, 'games.ts'), blocksIn('examples/README.md')[0]);
      await run(folder, 'npx', 'parlour', 'messages', '--add', 'nl');
      expect(await run(folder, 'npm', 'test')).toMatch(/^ok +my-own/m);
      await run(folder, 'npm', 'run', 'build');
    });

    it('the example in the page on drawing type-checks and passes the checks', async () => {
      emptySrc();
      const [rules, screens] = blocksIn('docs/drawing.md');
      writeFileSync(join(src, 'rules.ts'), rules);
      writeFileSync(join(src, 'screens.ts'), screens);
      writeFileSync(join(src, 'about.ts'), "export { default as about } from './rules.ts';");
      cpSync(join(kit, 'template/src/games.ts'), join(src, 'games.ts'));
      expect(await run(folder, 'npm', 'test')).toMatch(/^ok +doodle/m);
    });
  });

  it('a git URL does the same, and a game made with it depends on that URL', async () => {
    // A repository of its own, so that what is tested is the work tree and not the last commit.
    const repository = join(home, 'repository');
    const files = await run(ROOT, 'git', 'ls-files', '-z', '-co', '--exclude-standard');
    for (const file of files.split('\0').filter((one) => one && existsSync(join(ROOT, one)))) {
      cpSync(join(ROOT, file), join(repository, file));
    }
    const git = ['git', '-c', 'user.name=Test', '-c', 'user.email=test@example.invalid'] as const;
    for (const args of [['init'], ['add', '.'], ['commit', '-m', 'Test']]) {
      await run(repository, ...git, ...args);
    }
    const url = `git+${pathToFileURL(repository)}`;
    const folder = await installed('cloned', url);
    expect(await playRocks(folder)).toMatchObject({ link: 'webrtc' });
    await run(folder, 'npx', 'parlour', 'new', 'mine');
    expect(readFileSync(join(folder, 'mine/package.json'), 'utf8')).toContain(url);
  });
});
