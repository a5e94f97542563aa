import type { GetTextTranslation, GetTextTranslations } from 'gettext-parser';

/** Every message of a `.po` file. The header is not one. */
export function entriesOf({ translations }: GetTextTranslations): GetTextTranslation[] {
  return Object.values(translations)
    .flatMap((ofContext) => Object.values(ofContext))
    .filter(({ msgid }) => msgid !== '');
}

/** One that a translator has marked as needing work is not shown. */
export function isTranslated({ msgstr, comments }: GetTextTranslation): boolean {
  return !!msgstr[0] && !comments?.flag?.includes('fuzzy');
}
