import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { normalizePath, type Plugin } from 'vite';
import { keyOf } from '../../language/key.ts';
import { extract } from './extract.ts';
import { soundEntries } from './read-po.ts';

/** The catalogue of every built-in game's `about`. */
const SHELF = normalizePath(
  fileURLToPath(new URL('../../../components/messages/', import.meta.url)),
);

const ABOUT = /\/about(\.[jt]s)$/;

/** A `.po` file as the module that a `Catalogue` imports. With `only`, it has those messages alone. */
export function poModule(file: string, only?: Set<string>): string {
  const filed = new Map<string, { msgid: string; msgstr: string[] }>();
  for (const entry of soundEntries(file, basename(file, '.po'))) {
    const key = keyOf(entry.msgid, entry.msgctxt);
    const other = filed.get(key)?.msgid;
    if (other) throw new Error(`${file}: “${other}” and “${entry.msgid}” share a key. Reword one.`);
    if (!only || only.has(entry.msgid)) filed.set(key, entry);
  }
  const translations = [...filed].map(([key, { msgstr }]) => [key, msgstr[0]]);
  return `export default ${JSON.stringify(Object.fromEntries(translations))};`;
}

/** Lets code import a `.po` file. */
export function poFiles(): Plugin {
  return {
    name: 'parlour:po-files',
    load: {
      filter: { id: /\.po$/ },
      handler: (file) => ({ code: poModule(file), moduleType: 'js' }),
    },
  };
}

/** Leaves out of the shelf's catalogue the built-in games that an app does not carry. */
export function shelvedMessages(): Plugin {
  return {
    name: 'parlour:shelved-messages',
    renderChunk(_code, { facadeModuleId: file }, _options, { chunks }) {
      if (!file?.startsWith(SHELF)) return null;
      const ids = Object.values(chunks).flatMap(({ moduleIds }) => moduleIds);
      // Every `about` is still here until the code is minified, but only a shelved game's rules are.
      const texts = ids
        .filter((id) => ABOUT.test(id) && ids.includes(id.replace(ABOUT, '/rules$1')))
        .flatMap((id) => extract(id, readFileSync(id, 'utf8')).written.map(({ text }) => text));
      return { code: poModule(file, new Set(texts)), map: null };
    },
  };
}
