// A folder of words has a file for each language, such as `de.json`, and an index that is made from them.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { ROOT } from './run.js';

const MADE = '// Made by `npm run words`.\n';
const FILTER = join(ROOT, 'src/room/model/rude-words');

export function wordFolders() {
  const under = (folder, rest) =>
    readdirSync(join(ROOT, folder)).map((id) => join(ROOT, folder, id, rest));
  const folders = [...under('src/games', 'words'), ...under('examples', 'src/words'), FILTER];
  return folders.filter((folder) => existsSync(join(folder, 'en.json')));
}

/** English first, since a game falls back to its first. */
export function languagesIn(folder) {
  const tags = readdirSync(folder).flatMap(
    (name) => /^([a-z]{2,3}(?:-[A-Z][A-Za-z]{1,3})*)\.json$/.exec(name)?.[1] ?? [],
  );
  return ['en', ...tags.filter((tag) => tag !== 'en').sort()];
}

/** The text of each file of the index, by its path. */
export async function indexOf(folder) {
  const tags = languagesIn(folder);
  const index = new Map();
  for (const [name, text] of folder === FILTER ? allAtOnce(tags) : onDemand(tags)) {
    const filepath = join(folder, name);
    const settings = await resolveConfig(filepath);
    index.set(filepath, await format(MADE + text, { ...settings, filepath }));
  }
  return index;
}

/** Node wants an attribute on a dynamic import of JSON, and Vite's server wants none, so each file has a module. */
function onDemand(tags) {
  const imports = tags.map((tag) => `'${tag}': () => import('./modules/${tag}.ts'),`);
  return [
    ['languages.ts', `export const LANGUAGES = ${JSON.stringify(tags)};`],
    ['files.ts', `export const FILES = {\n${imports.join('\n')}\n};`],
    ...tags.map((tag) => [
      `modules/${tag}.ts`,
      `import words from '../${tag}.json' with { type: 'json' };\n\nexport default words;`,
    ]),
  ];
}

function allAtOnce(tags) {
  const name = (tag) => tag.replaceAll('-', '');
  const imports = tags.map(
    (tag) => `import ${name(tag)} from './${tag}.json' with { type: 'json' };`,
  );
  const entries = tags.map((tag) => (name(tag) === tag ? tag : `'${tag}': ${name(tag)}`));
  return [['lists.ts', `${imports.join('\n')}\n\nexport const LISTS = { ${entries.join()} };`]];
}
