import { readFileSync } from 'node:fs';
import { po } from 'gettext-parser';
import type { Plugin } from 'vite';
import { keyOf } from '../../language/key.ts';
import { entriesOf, isTranslated } from './entries.ts';

/** A `.po` file as the module that a `Catalogue` imports. */
export function poModule(file: string): string {
  const entries = entriesOf(po.parse(readFileSync(file))).filter(isTranslated);
  const filed = new Map<string, { msgid: string; msgstr: string[] }>();
  for (const entry of entries) {
    const key = keyOf(entry.msgid, entry.msgctxt);
    const other = filed.get(key)?.msgid;
    if (other) throw new Error(`${file}: “${other}” and “${entry.msgid}” share a key. Reword one.`);
    filed.set(key, entry);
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
