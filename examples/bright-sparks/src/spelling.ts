import { wordsOf } from 'parlour-kit/guesses';
import { hasDecimalComma, withPlainNumbers } from './numbers.ts';

/** What a language's file in `words/` says of typed answers. */
export interface Spelling {
  /** They may be left off the front. One that is joined to its word ends in "'" or "-". */
  articles: string[];
  /** What "&" stands for. */
  and: string;
  /** From zero up. */
  numbers: string[];
}

/** An answer without what a hurried thumb leaves out: case, accents, spaces, "the", punctuation. */
export function gistOf(
  text: string,
  language: string,
  spelling: Spelling,
  decimalComma = hasDecimalComma(language),
): string {
  const plainly = (typed: string): string =>
    typed
      .normalize('NFKC')
      .replace(/’/g, "'")
      .replace(/[\p{L}\p{M}]+/gu, (word) => wordsOf(word, language).join(''));
  const whole = withPlainNumbers(plainly(text), decimalComma);
  const article = spelling.articles
    .map((one) =>
      plainly(one)
        .replace(/\p{L}$/u, '$& ')
        .replace(/-$/, ''),
    )
    .find((one) => whole.startsWith(one) && whole.length > one.length);
  const plain = whole
    .slice(article?.length)
    .replace(/&/g, plainly(spelling.and))
    // "3.5" is not 35, nor "-4" 4, nor "C#" C.
    .replace(/(\d[.,/:-](?=\d)|^[-−.](?=\d))|[^\p{L}\p{M}\p{N}+#♯♭]/gu, '$1')
    .replace('−', '-');
  const number = spelling.numbers.findIndex((word) => plainly(word).replace(/[ -]/g, '') === plain);
  return number >= 0 ? String(number) : plain || text;
}

/**
 * Whether a typed answer is the written one, with or without its part in brackets, or one of
 * "this / that". One letter tells Iceland from Ireland, so misspellings are left to the captain.
 * A guest may write "1.000" or "1,000" as their own language does.
 */
export function isSameAnswer(
  given: string,
  written: string,
  language: string,
  spelling: Spelling,
): boolean {
  const readings = [true, false].map((comma) => gistOf(given, language, spelling, comma));
  return [written, ...written.split(' / ')]
    .flatMap((form) => [form, form.replace(/\([^()]*\)/g, '').trim()])
    .some((form) => readings.includes(gistOf(form, language, spelling)));
}
