import { distance } from 'fastest-levenshtein';
import { areForms, singular } from './forms.ts';
import { grammarOf } from './grammar.ts';
import { phrasings, wordsOf } from './spelling.ts';

/** In a shorter word, one wrong letter makes another word: cat, bat. */
const ONE_TYPO_LENGTH = 4;
const TWO_TYPOS_LENGTH = 8;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Thai}\p{sc=Hangul}]/u;
/** Japanese has no spaces, but its grammar is in hiragana, between the words that matter. */
const JAPANESE_WORD = /\p{sc=Han}+|[\p{sc=Katakana}ー]{2,}/gu;
/** The tag for no language in particular. */
const ANY_LANGUAGE = 'und';

/** Whether a guess is the word however it was typed, close enough to ask its author, or neither. */
export function markGuess(
  guess: string,
  word: string,
  language: string,
): 'match' | 'near' | 'wrong' {
  const ways = (text: string): string[][] => phrasings(wordsOf(text, language), language);
  const [guessed, wanted] = [ways(guess), ways(word)];
  if (guessed.some((a) => wanted.some((b) => areForms(a, b, language)))) return 'match';
  const [a, b] = [guessed.at(-1), wanted.at(-1)];
  if (!a || !b || !/\p{L}/u.test(guess)) return 'wrong';
  const mistyped =
    isTypo(a.join(''), b.join('')) ||
    isTypo(singular(a, language), singular(b, language)) ||
    // "Bar" is not "Bär", but may be all that a keyboard has.
    wordsOf(guess, ANY_LANGUAGE).join('') === wordsOf(word, ANY_LANGUAGE).join('');
  return mistyped || isPartOf(a, b, language) || isPartOf(b, a, language) ? 'near' : 'wrong';
}

/** Whether a clue has any word of a secret phrase, in either number. Little words do not count. */
export function sharesWord(clue: string, secret: string, language: string): boolean {
  const { little, joining } = grammarOf(language);
  const telling = (text: string): string[] =>
    wordsOf(text, language)
      .filter((word) => !little.has(word) && !joining.has(word))
      .flatMap((word) => phrasings([word], language).flat());
  const said = telling(clue);
  return [secret, ...(secret.match(JAPANESE_WORD) ?? [])]
    .flatMap(telling)
    .some((word) =>
      said.some((one) =>
        UNSPACED.test(word) ? one.includes(word) : areForms([one], [word], language),
      ),
    );
}

function isTypo(a: string, b: string): boolean {
  const length = Math.max(a.length, b.length);
  const sorted = (text: string): string => [...text].sort().join('');
  const unmarked = (text: string): string => text.replace(/\p{M}/gu, '');
  if (unmarked(a) === unmarked(b)) return true;
  const slips = distance(a, b);
  // Two letters that have changed places are one slip, and count as two edits.
  if (slips === 2) return length >= TWO_TYPOS_LENGTH || (length > 2 && sorted(a) === sorted(b));
  return slips === 1 && length >= ONE_TYPO_LENGTH;
}

/** "wolf" in "big bad wolf", and 東京 in 東京都, whose script has no spaces. */
function isPartOf(part: string[], whole: string[], language: string): boolean {
  const run = part.join('');
  if (UNSPACED.test(run)) {
    return (run.length > 1 || /\p{sc=Han}/u.test(run)) && whole.join('').includes(run);
  }
  const isKnown = (word: string): boolean =>
    whole.some((one) =>
      language === 'en' ? singular([one]) === singular([word]) : areForms([one], [word], language),
    );
  return run.length > 2 && part.every(isKnown);
}
