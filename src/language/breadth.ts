const DENSE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}ー]/gu;
const LETTERS_EACH = 2.5;

/**
 * How much a text has to say, in Latin letters: a guide to the room that it takes, and the time to
 * read it or say it. A Japanese character is a syllable or two.
 */
export function breadthOf(text: string): number {
  const seen = text.replace(/\p{Bidi_Control}/gu, '');
  return seen.length + (seen.match(DENSE)?.length ?? 0) * (LETTERS_EACH - 1);
}
