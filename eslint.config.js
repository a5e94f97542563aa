import js from '@eslint/js';
import { configs as lit } from 'eslint-plugin-lit';
import globals from 'globals';
import ts from 'typescript-eslint';
import { screenText } from './scripts/screen-text.js';

/** Imports go one way: each folder names the folders of ours that it must not reach. */
function layer(files, banned, ...more) {
  const ours = { regex: `^\\.{1,2}/(.*/)?(${banned})/`, message: 'See docs/architecture.md.' };
  return {
    files,
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns: [ours, ...more] }] },
  };
}

const drawing = { regex: '^lit(/|$)', message: 'src/ never draws.' };
const io = { regex: '^(node:|idb$|peerjs$|yjs$|y-webrtc$)', message: 'Rules do no I/O.' };
const deciding = {
  regex: '/src/games/[^/]+/(rules|bots)\\.ts$',
  allowTypeImports: true,
  message: 'components/ never decides, and phones never download the rules.',
};
const outside = {
  regex:
    '^(?!\\.|(parlour-kit(/kit(/.+)?|/guesses|/packs|/search)?|lit(/.+)?|valibot)$)|^\\..*/(src|components)/',
  message: 'An example imports only what a maker’s own project could.',
};
const screens = { regex: '^parlour-kit/kit|/screens/', message: 'Rules never draw.' };
const ownRules = { ...deciding, regex: '/(rules|bots)(\\.ts$|/)' };
const impure = ['Date', 'performance', 'crypto', 'fetch', 'setTimeout', 'setInterval', 'console']
  .concat(['window', 'document', 'navigator', 'localStorage', 'indexedDB', 'process'])
  .map((name) => ({ name, message: 'Rules get chance and time from the table, and do no I/O.' }));

export default ts.config(
  { ignores: ['**/dist', 'lib', 'release', '**/.cache', '**/node_modules'] },
  js.configs.recommended,
  ts.configs.strict,
  { ...lit['flat/recommended'], files: ['components/**', 'examples/**'] },
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: {
      eqeqeq: 'error',
      // State is plain JSON, so records are the only maps that it has.
      '@typescript-eslint/no-dynamic-delete': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
    },
  },
  {
    files: ['src/**/*.ts', 'components/**/*.ts', 'examples/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['components/**', 'examples/*/src/{about.ts,screens/**}', 'src/games/*/about.ts'],
    // The lab and the kit's showcase are for makers, and a tune has no words.
    ignores: ['components/{lab,shell/showcase}/**', '**/{music.ts,themes/*}'],
    plugins: { parlour: { rules: { 'screen-text': screenText } } },
    rules: { 'parlour/screen-text': 'error' },
  },
  {
    files: ['test/**'],
    languageOptions: { globals: globals.mocha },
    rules: {
      '@typescript-eslint/no-unused-expressions': 'off',
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
  layer(['src/**'], 'components', drawing),
  layer(
    ['src/{platform,language}/**'],
    'components|engine|packs|games|net|room|server|testing|cli',
    drawing,
  ),
  layer(
    ['src/engine/**'],
    'components|packs|games|net|platform|room|server|testing|cli',
    drawing,
    io,
  ),
  layer(['src/packs/**'], 'components|games|net|platform|room|server|testing|cli', drawing, io),
  layer(['src/games/**'], 'components|net|platform|room|server|testing|cli', drawing, io),
  layer(['src/net/**'], 'components|engine|games|room|server|testing|cli', drawing),
  layer(['src/room/**'], 'components|games|server|testing|cli', drawing),
  layer(
    ['src/room/model/**'],
    'components|games|server|testing|cli|host|client|storage|replay|platform',
    drawing,
    io,
  ),
  layer(['src/room/match/**'], 'components|games|server|testing|cli|host|client|storage', drawing),
  layer(
    ['src/room/client/**'],
    'components|games|server|testing|cli|host|model|match|storage',
    drawing,
  ),
  layer(['src/added/**'], 'components|games|server|testing|cli|host|client|model', drawing, io),
  layer(['components/frame/**'], 'shell|games|room|server|testing|cli'),
  layer(['src/server/**'], 'components|engine|games|room|testing|cli|net(?!/wire\\.ts$)', drawing),
  layer(['components/kit/**'], 'shell|games|net|room|server|testing|cli'),
  layer(['components/shell/**'], 'games|server|testing|cli'),
  layer(['components/games/**'], 'shell|net|platform|room|server|testing|cli', deciding),
  layer(['examples/**'], 'examples', outside, drawing, screens),
  layer(['examples/*/src/about.ts'], 'examples', outside, drawing, screens, ownRules),
  layer(['examples/*/src/{messages.ts,screens/**}'], 'examples', outside, ownRules),
  {
    files: ['src/room/model/**', 'src/engine/**', 'src/packs/**', 'src/games/**', 'examples/**'],
    ignores: ['examples/*/src/screens/**'],
    rules: {
      'no-restricted-globals': ['error', ...impure],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Use table.chance.' },
      ],
    },
  },
);
