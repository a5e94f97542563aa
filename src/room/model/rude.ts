import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { nameKey } from './names.ts';
import type { Night } from './night.ts';
import { LISTS } from './rude-words/lists.ts';

/** One language's words, which are model-written. A `*` at either end lets an entry be part of a longer word. */
interface List {
  /** Stopped at every table, so none of these is an ordinary word of another language. */
  rude: string[];
  /** Stopped only when this is the word language: French "con" is Spanish for "with". */
  rudeHere: string[];
  /** Never stopped, whatever is inside them. */
  ordinary: string[];
}

const ARABIC_MARKS = /[\u064b-\u065f\u0670\u0640]/g;
const SAME_LETTERS: Record<string, string> = { أ: 'ا', إ: 'ا', آ: 'ا', ة: 'ه', ى: 'ي' };
const KATAKANA_TO_HIRAGANA = 0x60;

const filters = new Map<string, (text: string) => boolean>();

/** The filter flags some real names and harmless words, so the captain can allow any text. */
export function isRude({ settings, allowed }: Night, text: string): boolean {
  if (!settings.rudeFilter || allowed.includes(nameKey(text))) return false;
  const language = baseOf(settings.wordLanguage ?? 'en');
  const filter = filters.get(language) ?? filterFor(language);
  filters.set(language, filter);
  return filter(text);
}

/** Allows each line of `text`. */
export function allowText(night: Night, text: string): void {
  night.allowed.push(...text.split('\n').map(nameKey));
}

function filterFor(language: string): (text: string) => boolean {
  const lists = Object.entries<List>(LISTS);
  const ordinary = anyOf(lists.flatMap(([, list]) => list.ordinary));
  const rude = anyOf(
    lists.flatMap(([tag, list]) => list.rude.concat(baseOf(tag) === language ? list.rudeHere : [])),
  );
  // This one sees through disguises, at the price of hundreds of ordinary words in other languages.
  const english =
    language === 'en' &&
    new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
  return (text) => {
    // The letter keeps what is left of a word from seeming to begin one.
    const rest = folded(text).replace(ordinary, ' z');
    return rest.search(rude) >= 0 || (english && english.hasMatch(rest));
  };
}

function baseOf(tag: string): string {
  return tag.replace(/-.*/, '');
}

/** Accents stay, since they tell "coño" from "cono". */
function folded(text: string): string {
  return nameKey(text)
    .replace(ARABIC_MARKS, '')
    .replace(/[أإآةى]/g, (letter) => SAME_LETTERS[letter] ?? letter)
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - KATAKANA_TO_HIRAGANA));
}

/** Safari 15 has no lookbehind, so a match takes in the space before it. */
function anyOf(entries: string[]): RegExp {
  const group = (starts: boolean, ends: boolean): string => {
    const alike = entries.filter(
      (one) => one.startsWith('*') !== starts && one.endsWith('*') !== ends,
    );
    const words = alike.map((one) => folded(one).replaceAll('*', '')).join('|') || '[]';
    return `${starts ? '(?:^|\\P{L})' : ''}(?:${words})${ends ? '(?!\\p{L})' : ''}`;
  };
  const groups = [true, false].flatMap((starts) => [group(starts, true), group(starts, false)]);
  return new RegExp(groups.join('|'), 'gu');
}
