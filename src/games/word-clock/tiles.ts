import { withoutAccents } from '../../packs/index.ts';
import { alphabetOf } from './alphabets.ts';

export const HOURS = 12;
const MAX_NAME_LETTERS = 40;
/** As typed, with its spaces, hyphens and full stops. */
export const MAX_NAME_LENGTH = 80;
/** One more than the highest code of any tile. */
const CODES = 0x650;

const valuesByLanguage = new Map<string | undefined, Map<string, number>>();

/** Every tile of a language, and what it is worth. */
export function tilesOf(language?: string): Map<string, number> {
  const values =
    valuesByLanguage.get(language) ??
    new Map(
      Object.entries(alphabetOf(language).values).flatMap(([letters, value]) =>
        [...letters].map((letter) => [letter, value]),
      ),
    );
  valuesByLanguage.set(language, values);
  return values;
}

/** The total value of these tiles. Spaces are free. */
export function valueOf(text: string, language?: string): number {
  const values = tilesOf(language);
  return [...text].reduce((total, letter) => total + (values.get(letter) ?? 0), 0);
}

/** Each letter as the language's tiles would have it, whether or not there is such a tile. */
function spelling(text: string, language?: string): string[] {
  const { spelt } = alphabetOf(language);
  const plain = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^ -~]/gu, (letter) => spelt?.[letter] ?? withoutAccents(letter));
  // Modifier letters, such as the ʻokina, are apostrophes to a tile.
  return plain.toUpperCase().match(/[^\P{L}\p{Lm}]/gu) ?? [];
}

/** The tiles that spell a name or a phrase: É is E and ß is SS, and what has no tile is dropped. */
export function lettersOf(text: string, language?: string): string {
  const tiles = tilesOf(language);
  return spelling(text, language)
    .filter((letter) => tiles.has(letter))
    .join('');
}

export type NameFault = 'spell-it' | 'spell-it-in-arabic' | 'no-letters' | 'name-too-long';

export function faultInName(name: string, language?: string): NameFault | null {
  const { length } = lettersOf(name, language);
  if (length < spelling(name, language).length)
    return language === 'ar' ? 'spell-it-in-arabic' : 'spell-it';
  return length === 0 ? 'no-letters' : length > MAX_NAME_LETTERS ? 'name-too-long' : null;
}

/** A pot is its tiles in alphabetical order. */
export function potOf(...tiles: string[]): string {
  return [...tiles.join('')].sort().join('');
}

/** `tiles`, less one of each of `taken` where there is one. */
export function without(tiles: string, taken: string): string {
  return [...taken].reduce((left, letter) => left.replace(letter, ''), tiles);
}

/** Tells whether the pot can spell a word. It is asked of thousands at a time, so it counts once. */
export function spellerOf(pot: string): (letters: string) => boolean {
  const counts = new Int16Array(CODES);
  const add = (letters: string, at: number, by: number): number =>
    ((counts[letters.charCodeAt(at)] as number) += by);
  for (let at = 0; at < pot.length; at++) add(pot, at, 1);
  return (letters) => {
    let taken = 0;
    let enough = true;
    while (enough && taken < letters.length) enough = add(letters, taken++, -1) >= 0;
    while (taken > 0) add(letters, --taken, 1);
    return enough;
  };
}
