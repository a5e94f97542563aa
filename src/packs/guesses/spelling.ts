import { withoutAccents } from '../accents.ts';
import { grammarOf } from './grammar.ts';

/** Letters that one keyboard has and another lacks, or that writers swap freely. */
const SAME_LETTERS: Record<string, string> = {
  ς: 'σ',
  ٱ: 'ا',
  ى: 'ي',
  ی: 'ي',
  ک: 'ك',
  ة: 'ه',
  ہ: 'ه',
  ھ: 'ه',
};

/** Hebrew points, Arabic vowel signs, hamza and stretching, and the Devanagari nukta. */
const OPTIONAL_MARKS = /(?=\p{M})[\u0591-\u05c7\u064b-\u065f\u0670\u093c]|\u0640/gu;
const EMOJI = /\p{Extended_Pictographic}|\p{Emoji_Modifier}|\p{Regional_Indicator}|\u20e3/gu;
const UNSEEN = /\p{Default_Ignorable_Code_Point}/gu;
const KATAKANA_TO_HIRAGANA = 0x60;

/** The French and Italian articles that an apostrophe joins to their noun. */
const ELIDED = /(^|\s)(?:l|d|all|nell|sull)['’]/g;
const ARABIC_ARTICLE = /^ال(?=..)/;

/** A text's words, with all that depends on how it was typed taken out. Emoji alone are a word. */
export function wordsOf(text: string, language: string): string[] {
  const typed = text
    .replace(/[´`ʼ]/g, "'")
    .normalize('NFKC')
    .toLowerCase()
    .replace(UNSEEN, '')
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - KATAKANA_TO_HIRAGANA));
  const { spelling } = grammarOf(language);
  const plain = withoutAccents(spelling.reduce((soFar, rule) => soFar.replace(...rule), typed))
    .replace(OPTIONAL_MARKS, '')
    .replace(/[^ -~]/g, (letter) => SAME_LETTERS[letter] ?? letter)
    // Both runs of Arabic digits begin at a multiple of 16.
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));
  const words = plain
    .replace(EMOJI, ' ')
    .replace(ELIDED, '$1le ')
    .replace(/['’‘]/g, '')
    .replaceAll('&', ' and ')
    .split(/[\p{P}\p{S}\s]+/u)
    .filter(Boolean);
  const bare = plain.replace(/\p{Emoji_Modifier}|\s/gu, '');
  return words.length > 0 || bare === '' ? words : [bare];
}

/** The words as they stand, and with each little word in front taken off in turn. */
export function phrasings(words: string[], language: string): string[][] {
  const [first = '', ...rest] = words;
  if (words.length === 0) return [];
  if (rest.length > 0 && grammarOf(language).little.has(first))
    return [words, ...phrasings(rest, language)];
  const bare = words.map((word) => word.replace(ARABIC_ARTICLE, ''));
  return bare.join() === words.join() ? [words] : [words, bare];
}
