import { readFileSync } from 'node:fs';
import { po, type GetTextTranslation, type GetTextTranslations } from 'gettext-parser';
import { decodeText } from '../../platform/decode-text.ts';
import { faultsOfTranslation } from './compare.ts';

/** Throws, naming the file and the cause. */
export function readPo(path: string, name = path): GetTextTranslations {
  try {
    // Without validation, a quote that is not closed swallows the translations after it.
    return po.parse(decodeText(readFileSync(path)), { validation: true });
  } catch (cause) {
    const why = (cause as Error).message.replace('Error parsing PO data: ', '');
    throw new Error(`${name} cannot be read: ${why}`, { cause });
  }
}

/** Every message of a `.po` file. The header is not one. */
export function entriesOf({ translations }: GetTextTranslations): GetTextTranslation[] {
  return Object.values(translations)
    .flatMap((ofContext) => Object.values(ofContext))
    .filter(({ msgid }) => msgid !== '');
}

/** One that a translator has marked as needing work is not shown. */
export function isTranslated({ msgstr, comments }: GetTextTranslation): boolean {
  return !!msgstr[0]?.trim() && !comments?.flag?.includes('fuzzy');
}

/** The translations that can be shown. One that does not fit its message would throw as it is drawn. */
export function soundEntries(path: string, language: string): GetTextTranslation[] {
  return entriesOf(readPo(path)).filter(
    (entry) =>
      isTranslated(entry) &&
      faultsOfTranslation(entry.msgid, entry.msgstr[0] ?? '', language).length === 0,
  );
}
