import pluralize from 'pluralize';
import { grammarOf } from './grammar.ts';

/**
 * Whether two phrases differ only in number. A stemmer would not do: it takes off gender and
 * derivation too, and so makes one word of "puerto" and "puerta", or of "Fisch" and "Fischer".
 */
export function areForms(a: string[], b: string[], language: string): boolean {
  if (isEnglish(language)) return isEnglishForm(a, b) || isEnglishForm(b, a);
  const { plurals, singulars } = grammarOf(language);
  const isPlural = (many: string, one: string): boolean =>
    !singulars.has(many) && plurals.some((rule) => one.replace(...rule) === many);
  const agree = (one: string, other = ''): boolean =>
    one === other || isPlural(one, other) || isPlural(other, one);
  // Words are run together too, since "hot air" may be typed "hotair".
  return (
    agree(a.join(''), b.join('')) ||
    (a.length === b.length && a.every((word, at) => agree(word, b[at])))
  );
}

/** The words run together, and in English without their plurals: "mothers-in-law". */
export function singular(words: string[], language = 'en'): string {
  const inflects = (word: string): boolean => isEnglish(language) && word.length > 2;
  return words.map((word) => (inflects(word) ? pluralize.singular(word) : word)).join('');
}

function isEnglish(language: string): boolean {
  return /^en(-|$)/.test(language);
}

function isEnglishForm(words: string[], other: string[]): boolean {
  const [one, many] = [words.join(''), other.join('')];
  const regular = /(s|x|z|sh)$/.test(one) ? ['es'] : /(o|ch)$/.test(one) ? ['s', 'es'] : ['s'];
  const plural = [...words.slice(0, -1), pluralize.plural(words.at(-1) ?? '')].join('');
  return (
    [one, plural, ...regular.map((ending) => one + ending)].includes(many) ||
    singular(words) === singular(other)
  );
}
