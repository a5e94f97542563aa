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

/** A language without its region or script: `pt` for `pt-BR`. */
export function baseOf(tag: string): string {
  return tag.toLowerCase().replace(/[-_].*/, '');
}

/** `pt-BR` for `pt_br`. Undefined for anything but a language, script and region that `Intl` has rules for. */
export function canonicalTag(given: string): string | undefined {
  const tag = given.trim().replaceAll('_', '-');
  if (!/^[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-\d{3})?$/i.test(tag)) return undefined;
  return Intl.PluralRules.supportedLocalesOf(tag)[0];
}

/** The first of `wanted` that is on offer, or failing its region, its language: `pt-PT` finds `pt-BR`. */
export function bestOf(offered: readonly string[], wanted: readonly string[]): string | undefined {
  for (const tag of wanted) {
    const found =
      offered.find((one) => one.toLowerCase() === tag.toLowerCase()) ??
      offered.find((one) => baseOf(one) === baseOf(tag));
    if (found) return found;
  }
  return undefined;
}

/** What a catalogue with these languages speaks on a device: the device's, or else its first. */
export function spokenFrom(offered: readonly string[], device: string): string {
  if (device === STRETCHED || device === MIRRORED) return device;
  return bestOf(offered, [device]) ?? offered[0] ?? device;
}

/** A language's own name for itself: "Deutsch", "日本語". */
export function ownNameOf(language: string): string {
  const names = new Intl.DisplayNames(language, { type: 'language', languageDisplay: 'standard' });
  const name = names.of(language) ?? language;
  return name.replace(/^./u, (first) => first.toLocaleUpperCase(language));
}
