import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { basename, join } from 'node:path';
import { po, type GetTextTranslation, type GetTextTranslations } from 'gettext-parser';
import writeFileAtomic from 'write-file-atomic';
import { canonicalTag } from '../../language/tags.ts';
import { faultsOfTranslation } from './compare.ts';
import { OPENING } from './doors.ts';
import { entriesOf, isTranslated, readPo } from './read-po.ts';
import { idOf, type Surveyed } from './survey.ts';

/** A catalogue's `.po` files, one for each language, and how they stand to the code. */

const folderOf = ({ folder }: Surveyed): string => `${folder}/messages`;
const fileOf = (catalogue: Surveyed, language: string): string =>
  `${folderOf(catalogue)}/${language}.po`;

export interface Findings {
  /** A message, a translation or a file that is wrong. */
  faults: string[];
  /** A translation that is missing, and so falls back, or is unused. */
  gaps: string[];
}

function namesIn(root: string, catalogue: Surveyed): string[] {
  const folder = join(root, folderOf(catalogue));
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.flatMap((name) => /^([^.].*)\.po$/.exec(name)?.[1] ?? []).sort();
}

export function languagesOf(root: string, catalogue: Surveyed): string[] {
  return namesIn(root, catalogue).filter(
    (name) => canonicalTag(name) === name && name !== catalogue.first,
  );
}

/** Files that are not named by a language's tag. Poedit names one `pt_BR.po`, and that has a `home`. */
export function strayFiles(
  root: string,
  catalogue: Surveyed,
): { file: string; fault: string; home?: string }[] {
  const names = namesIn(root, catalogue);
  return names.flatMap((name) => {
    const [file, tag] = [fileOf(catalogue, name), canonicalTag(name)];
    if (tag === name) return [];
    if (!tag) return { file, fault: 'is not named after a language, as de.po and pt-BR.po are' };
    if (
      names.find((other) => other === tag) ??
      names.find((other) => other < name && canonicalTag(other) === tag)
    )
      return { file, fault: `is a second file for ${tag}. Keep one, as ${tag}.po` };
    return { file, fault: `must be named ${tag}.po`, home: fileOf(catalogue, tag) };
  });
}

export function renameStrays(root: string, catalogue: Surveyed): void {
  for (const { file, fault, home } of strayFiles(root, catalogue)) {
    if (!home) throw new Error(`${file} ${fault}`);
    renameSync(join(root, file), join(root, home));
  }
}

function byId(entries: GetTextTranslation[]): Map<string, GetTextTranslation> {
  return new Map(entries.map((entry) => [idOf(entry.msgid, entry.msgctxt), entry]));
}

/** What is missing, unused or mismatched in one language. */
export function findingsOfFile(root: string, catalogue: Surveyed, language: string): Findings {
  const file = fileOf(catalogue, language);
  if (!existsSync(join(root, file))) return { faults: [], gaps: [`${file} is missing`] };
  let entries: Map<string, GetTextTranslation>;
  try {
    entries = byId(entriesOf(readPo(join(root, file), file)));
  } catch (error) {
    return { faults: [(error as Error).message], gaps: [] };
  }
  const faults: string[] = [];
  const gaps = [...entries]
    .filter(([id]) => !catalogue.messages.has(id))
    .map(([, { msgid }]) => `${file}: “${msgid}” is unused`);
  for (const [id, { text }] of catalogue.messages) {
    const entry = entries.get(id);
    if (entry && isTranslated(entry)) {
      const own = faultsOfTranslation(text, entry.msgstr[0] ?? '', language);
      faults.push(...own.map((fault) => `${file}: “${text}”: ${fault}`));
    } else if (entry?.msgstr[0]?.trim()) gaps.push(`${file}: “${text}” is marked as needing work`);
    else gaps.push(`${file}: “${text}” has no translation`);
  }
  if (!readFileSync(join(root, catalogue.door), 'utf8').includes(`/${language}.po`)) {
    gaps.push(`${file}: ${catalogue.door} does not import it`);
  }
  return { faults, gaps };
}

/**
 * A file as it will be once it is in step with the code. A translation that is no longer used stays
 * at the end as a comment, and returns if its message does.
 */
export function updatedFile(
  root: string,
  catalogue: Surveyed,
  language: string,
): { language: string; untranslated: number; write(): void } {
  const file = fileOf(catalogue, language);
  const old = existsSync(join(root, file)) ? readPo(join(root, file), file) : po.parse('');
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
  const unused = [...known].flatMap(([id, { comments: { translator, flag } = {}, ...entry }]) =>
    catalogue.messages.has(id) || !(entry.msgstr[0] || translator)
      ? []
      : { ...entry, comments: { translator, flag } },
  );
  const header = old.translations['']?.[''] ?? { msgid: '', msgstr: [''] };
  const updated: GetTextTranslations = {
    charset: 'utf-8',
    headers: { ...old.headers, Language: language, 'Content-Type': 'text/plain; charset=utf-8' },
    translations: filed([header, ...entries]),
    obsolete: filed(unused),
  };
  return {
    language,
    untranslated: entries.filter((entry) => !isTranslated(entry)).length,
    write() {
      mkdirSync(join(root, folderOf(catalogue)), { recursive: true });
      writeFileAtomic.sync(join(root, file), po.compile(updated, { foldLength: 0 }), {
        fsync: false,
      });
    },
  };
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
  const code = readFileSync(path, 'utf8');
  if (!code.includes(opening)) writeFileAtomic.sync(path, code.replace(OPENING, opening));
}
