// Usage: npm run bench -- [--json] [NAME…]. See docs/performance.md.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ensureChromium } from '../scripts/chromium.js';
import { ensureApp, ensurePackages } from '../scripts/fresh.js';
import { runOnLan } from '../scripts/lan.js';
import { fail, ROOT, run, say } from '../scripts/run.js';

const here = join(ROOT, 'bench');
ensurePackages();
ensureChromium();
ensureApp();
if (!existsSync(join(here, 'node_modules/boardgame.io'))) {
  say('installing boardgame.io for the benchmark');
  const quietly = { cwd: here, shell: true, stdio: ['ignore', 2, 2] };
  if (!run(['npm ci --no-audit --no-fund'], quietly)) fail('`npm ci` failed: see above.');
}

// Bundled, because a TypeScript loader's wrappers would be measured along with the code.
const { build } = await import('esbuild');
const outfile = join(here, '.cache/main.js');
const scripts = {
  name: 'scripts',
  setup: (it) =>
    it.onResolve({ filter: /^\.\.\/scripts\// }, ({ path }) => ({
      path: `../${path}`,
      external: true,
    })),
};
await build({
  entryPoints: [join(here, 'main.js')],
  outfile,
  bundle: true,
  format: 'esm',
  packages: 'external',
  platform: 'node',
  plugins: [scripts],
});
// In chunks, so that a night's heap has the code and words of its own game alone.
await build({
  entryPoints: [join(here, 'night/one-game.js')],
  outdir: join(here, '.cache'),
  bundle: true,
  splitting: true,
  format: 'esm',
  packages: 'external',
  platform: 'node',
});
const measured = runOnLan([process.execPath, outfile, ...process.argv.slice(2)], {
  env: { NODE_ENV: 'production' },
});
process.exit(measured ? 0 : 1);
