import { readdirSync } from 'node:fs';
import { join } from 'node:path';

import { formatterOf } from '../../language/format.ts';
import { worded, type Sentence } from '../../language/sentence.ts';
import { soundEntries } from '../messages/read-po.ts';

/** For each language, its text for each message that it has. */
export type Translations = Map<string, Map<string, string>>;

/** Some sentences, in one language. */
export interface Version {
  language: string;
  texts: string[];
}

export function readTranslations(folder: string): Translations {
  const files = readdirSync(folder).filter((name) => name.endsWith('.po'));
  return new Map(
    files.sort().map((name) => {
      const language = name.slice(0, -'.po'.length);
      const entries = soundEntries(join(folder, name), language)
        .filter((entry) => !entry.msgctxt)
        .map(({ msgid, msgstr: [text = ''] }) => [msgid, text] as const);
      return [language, new Map(entries)];
    }),
  );
}

/** The sentences in English, and then in each language that has them all. */
export function versionsOf(sentences: Sentence[], translations: Translations): Version[] {
  const whole = [...translations].filter(([, own]) =>
    sentences.every(({ msgid }) => own.has(msgid)),
  );
  return [['en', undefined] as const, ...whole].map(([language, own]) => ({
    language,
    texts: sentences.map((one) =>
      worded(one, (text) => [own?.get(text) ?? text, formatterOf(language)]),
    ),
  }));
}
