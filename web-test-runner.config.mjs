import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { chromeLauncher } from '@web/test-runner-chrome';
import { build } from 'esbuild';
import { tsImport } from 'tsx/esm/api';
import { chromiumPath, QUIET_FLAGS } from './scripts/chromium.js';

const { poModule } = await tsImport('./src/build/messages/po-plugin.ts', import.meta.url);

/** Lets esbuild read the imports that Vite understands: a stylesheet, a `.po` file, `?inline`, `?raw`, `?url`. */
const viteImports = {
  name: 'vite-imports',
  setup({ onLoad }) {
    onLoad({ filter: /./ }, async ({ path, suffix }) => {
      if (suffix === '?raw' || suffix === '?url') {
        return { contents: await readFile(path), loader: suffix === '?raw' ? 'text' : 'dataurl' };
      }
      if (path.endsWith('.po')) return { contents: poModule(path), loader: 'js' };
      if (!path.endsWith('.css')) return undefined;
      const css = await bundle(path, []);
      if (suffix === '?inline') return { contents: css, loader: 'text' };
      const style = `Object.assign(document.createElement('style'), { textContent: ${JSON.stringify(css)} })`;
      return { contents: `document.head.append(${style});`, loader: 'js' };
    });
  },
};

async function bundle(file, plugins) {
  const { outputFiles } = await build({
    entryPoints: [file],
    bundle: true,
    write: false,
    format: 'esm',
    target: 'es2022',
    define: { 'import.meta.env': '{}', global: 'globalThis' },
    loader: { '.woff2': 'dataurl', '.svg': 'dataurl', '.png': 'dataurl' },
    logLevel: 'error',
    plugins,
  });
  return outputFiles[0].text;
}

/** Each spec is served as one bundle, because peerjs, y-webrtc and qrcode pull in CommonJS. */
const bundleSpecs = {
  name: 'bundle-specs',
  async serve({ path }) {
    if (!/\.(spec|worker)\.ts$/.test(path)) return undefined;
    return { body: await bundle(join(process.cwd(), path), [viteImports]), type: 'js' };
  },
};

const asRoot = process.getuid?.() === 0;

export default {
  files: 'test/components/**/*.spec.ts',
  plugins: [bundleSpecs],
  // A page in the background gets neither focus nor animation frames.
  concurrency: 1,
  browsers: [
    chromeLauncher({
      launchOptions: {
        executablePath: chromiumPath(),
        args: [...QUIET_FLAGS, '--disable-gpu', ...(asRoot ? ['--no-sandbox'] : [])],
      },
    }),
  ],
  // Generous on purpose: a test fails on a wrong answer, never on a slow machine.
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 300_000,
  testFramework: { config: { timeout: 60_000 } },
};
