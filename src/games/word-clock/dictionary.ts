import { spellerOf } from './tiles.ts';
import { isWord, wordsOfLength } from './words/word-list.ts';

/** A word, or a phrase of words of which at most one is a single letter. */
export function isEnglish(text: string): boolean {
  const words = text.split(' ');
  return words.every(isWord) && words.filter(({ length }) => length === 1).length <= 1;
}

/**
 * The common, inoffensive words of this length that the pot can spell. It gives the best kind that
 * there is: new before `used`, and then everyday before merely familiar.
 */
export function commonWords(pot: string, length: number, used: ReadonlySet<string>): string[] {
  if (pot.length < length) return [];
  const canSpell = spellerOf(pot);
  const repeats: string[] = [];
  for (const tier of ['everyday', 'familiar'] as const) {
    const words = wordsOfLength(tier, length).filter(canSpell);
    const fresh = words.filter((word) => !used.has(word));
    if (fresh.length > 0) return fresh;
    repeats.push(...words);
  }
  return repeats;
}
