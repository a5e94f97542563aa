import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { po, type GetTextTranslation, type GetTextTranslations } from 'gettext-parser';
import { faultsOfTranslation } from './compare.ts';
import { entriesOf, isTranslated } from './entries.ts';
import { idOf, OPENING, type Surveyed } from './survey.ts';

/** A catalogue's `.po` files, one for each language, and how they stand to the code. */

const folderOf = ({ folder }: Surveyed): string => `${folder}/messages`;
const fileOf = (catalogue: Surveyed, language: string): string =>
  `${folderOf(catalogue)}/${language}.po`;

export function languagesOf(root: string, catalogue: Surveyed): string[] {
  const folder = join(root, folderOf(catalogue));
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.flatMap((name) => (name.endsWith('.po') ? name.slice(0, -3) : [])).sort();
}

function read(root: string, file: string): GetTextTranslations {
  try {
    return po.parse(existsSync(join(root, file)) ? readFileSync(join(root, file)) : '');
  } catch (error) {
    throw new Error(`${file} cannot be read: ${(error as Error).message}`, { cause: error });
  }
}

function byId(entries: GetTextTranslation[]): Map<string, GetTextTranslation> {
  return new Map(entries.map((entry) => [idOf(entry.msgid, entry.msgctxt), entry]));
}

/** What is missing, unused or mismatched in one language. */
export function faultsOfFile(root: string, catalogue: Surveyed, language: string): string[] {
  const file = fileOf(catalogue, language);
  if (!existsSync(join(root, file))) return [`${file} is missing`];
  const entries = byId(entriesOf(read(root, file)));
  const faults = [...entries]
    .filter(([id]) => !catalogue.messages.has(id))
    .map(([, { msgid }]) => `“${msgid}” is unused`);
  for (const [id, { text }] of catalogue.messages) {
    const entry = entries.get(id);
    if (!entry || !isTranslated(entry)) faults.push(`“${text}” has no translation`);
    else {
      const own = faultsOfTranslation(text, entry.msgstr[0] ?? '', language);
      faults.push(...own.map((fault) => `“${text}”: ${fault}`));
    }
  }
  if (!readFileSync(join(root, catalogue.door), 'utf8').includes(`/${language}.po`)) {
    faults.push(`${catalogue.door} does not import it`);
  }
  return faults.map((fault) => `${file}: ${fault}`);
}

/**
 * Brings a file into step with the code, and gives the number of messages left to translate. A
 * translation that is no longer used stays at the end as a comment, and returns if its message does.
 */
export function updateFile(root: string, catalogue: Surveyed, language: string): number {
  const file = fileOf(catalogue, language);
  const old = read(root, file);
  const retired = entriesOf({ ...old, translations: old.obsolete ?? {} });
  const known = byId([...retired, ...entriesOf(old)]);
  const entries = [...catalogue.messages].map(([id, { text, meaning, notes, files }]) => {
    const { msgstr = [''], comments = {} } = known.get(id) ?? {};
    const reference = [...files].map((path) => basename(path)).join(' ');
    const extracted = [...notes].join('\n');
    return {
      msgid: text,
      msgctxt: meaning,
      msgstr,
      comments: { ...comments, extracted, reference },
    };
  });
  const unused = [...known].flatMap(([id, entry]) =>
    catalogue.messages.has(id) || !entry.msgstr[0] ? [] : { ...entry, comments: undefined },
  );
  const header = old.translations['']?.[''] ?? { msgid: '', msgstr: [''] };
  const updated: GetTextTranslations = {
    charset: 'utf-8',
    headers: { ...old.headers, Language: language, 'Content-Type': 'text/plain; charset=utf-8' },
    translations: filed([header, ...entries]),
    obsolete: filed(unused),
  };
  mkdirSync(join(root, folderOf(catalogue)), { recursive: true });
  writeFileSync(join(root, file), po.compile(updated, { foldLength: 0 }));
  return entries.filter((entry) => !isTranslated(entry)).length;
}

function filed(entries: GetTextTranslation[]): GetTextTranslations['translations'] {
  const table: GetTextTranslations['translations'] = {};
  for (const entry of entries) (table[entry.msgctxt ?? ''] ??= {})[entry.msgid] = entry;
  return table;
}

/** Has `messages.ts` import each file that is there, so that a new language needs no code. */
export function updateDoor(root: string, catalogue: Surveyed): void {
  const imports = languagesOf(root, catalogue).map((language) => {
    const key = language.includes('-') ? `'${language}'` : language;
    return `\n  ${key}: () => import('./messages/${language}.po'),`;
  });
  const files = imports.length ? `{${imports.join('')}\n}` : '{}';
  const path = join(root, catalogue.door);
  const opening = `messages('${catalogue.first}', ${files})`;
  writeFileSync(path, readFileSync(path, 'utf8').replace(OPENING, opening));
}
