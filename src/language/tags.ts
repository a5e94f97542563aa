/** English made 40% longer, with every vowel accented, to show what is clipped or untranslated. */
export const STRETCHED = 'en-XA';
/** English laid out from right to left. */
export const MIRRORED = 'en-XB';

// Browsers that Parlour runs in have no `Intl.Locale.getTextInfo`.
const RIGHT_TO_LEFT = /^(ar|ckb|dv|fa|he|ps|sd|ug|ur|yi|en-XB)(-|$)/;

export function directionOf(language: string): 'ltr' | 'rtl' {
  return RIGHT_TO_LEFT.test(language) ? 'rtl' : 'ltr';
}

/**
 * What `Intl` is given. English is British, whose lists have no comma before "and". Digits are the
 * same in every language, so that a number on a phone can be found on the TV.
 */
export function localeOf(language: string): string {
  return `${/^en(-X.)?$/.test(language) ? 'en-GB' : language}-u-nu-latn`;
}

/** The first of `wanted` that is on offer, or failing its region, its language: `pt-PT` finds `pt-BR`. */
export function bestOf(offered: readonly string[], wanted: readonly string[]): string | undefined {
  const base = (tag: string): string => tag.toLowerCase().replace(/[-_].*/, '');
  for (const tag of wanted) {
    const found =
      offered.find((one) => one.toLowerCase() === tag.toLowerCase()) ??
      offered.find((one) => base(one) === base(tag));
    if (found) return found;
  }
  return undefined;
}

/** A language's own name for itself: "Deutsch", "日本語". */
export function ownNameOf(language: string): string {
  const names = new Intl.DisplayNames(language, { type: 'language', languageDisplay: 'standard' });
  const name = names.of(language) ?? language;
  return name.replace(/^./u, (first) => first.toLocaleUpperCase(language));
}
