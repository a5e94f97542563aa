import kit from './package.json' with { type: 'json' };

const published = Object.values(kit.exports)
  .filter((path) => path.startsWith('./lib/'))
  .map((path) => path.replace('./lib/', '').replace(/\.js$/, '.ts'));

/** Fails on an unused file, export or dependency, and on an import circle that is not types only. */
export default {
  entry: [
    ...published,
    'src/cli/main.ts',
    'src/standalone/main.ts',
    // The build reaches these by path.
    'src/pwa/worker.ts',
    'src/build/bare-adapter.ts',
    'src/added/guest/{globals,serve}.ts',
    'components/frame/{globals,serve}.ts',
    'bench/main.js',
    'bench/night/one-game.js',
    'bench/pages/*.js',
    'scripts/{awake-clip,icons,library,on-lan,pictures,shots,themes}.js',
    'scripts/word-lists/make.js',
    'scripts/themes/render.page.js',
    'test/**/*.{test,test-d,slow,spec,page,worker}.ts',
    'test/package/guest.ts',
    // A test packs this project by path.
    'test/added/nosy/*.ts',
  ],
  project: ['{src,components,examples,test,scripts,bench,bin,packaging}/**/*.{ts,js}'],
  rules: { cycles: 'error' },
  include: [
    'files',
    'dependencies',
    'unlisted',
    'unresolved',
    'exports',
    'types',
    'duplicates',
    'cycles',
  ],
  // The first is run by scripts/test.js, the second is installed in bench/ alone, and the third
  // is bundled by scripts/themes/meter.js.
  ignoreDependencies: ['@web/test-runner', 'boardgame.io', 'ebur128-wasm'],
};
