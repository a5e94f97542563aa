import { wordStock } from '../../engine/index.ts';
import { spellerOf } from './tiles.ts';
import { WordGraph } from './word-graph.ts';
import { FILES } from './words/files.ts';

/** `all` is what the rules accept. The other two are inoffensive, and are what bots propose. */
type Tier = 'all' | 'everyday' | 'familiar';

export const WORDS = wordStock<Record<Tier, string>>(FILES);

const graphs = new Map<string, WordGraph>();

export function wordsOf(tier: Tier, language = 'en'): WordGraph {
  const key = `${tier} ${language}`;
  const graph = graphs.get(key) ?? new WordGraph(WORDS.in(language)[tier]);
  graphs.set(key, graph);
  return graph;
}

/** A word, or a phrase of words of which at most one is a single letter. */
export function isListed(text: string, language?: string): boolean {
  const words = text.split(' ');
  const all = wordsOf('all', language);
  return (
    words.every((word) => all.has(word)) && words.filter(({ length }) => length === 1).length <= 1
  );
}

/**
 * The common, inoffensive words of this length that the pot can spell. It gives the best kind that
 * there is: new before `used`, and then everyday before merely familiar.
 */
export function commonWords(
  pot: string,
  length: number,
  used: ReadonlySet<string>,
  language?: string,
): string[] {
  if (pot.length < length) return [];
  const canSpell = spellerOf(pot);
  const repeats: string[] = [];
  for (const tier of ['everyday', 'familiar'] as const) {
    const words = wordsOf(tier, language).ofLength(length).filter(canSpell);
    const fresh = words.filter((word) => !used.has(word));
    if (fresh.length > 0) return fresh;
    repeats.push(...words);
  }
  return repeats;
}

/** What a hint may be about. Only English has enough common words for their lack to mean much. */
export function wordsToHintAt(
  pot: string,
  length: number,
  used: ReadonlySet<string>,
  language: string,
): string[] {
  const common = commonWords(pot, length, used, language);
  if (common.length > 0 || language === 'en' || pot.length < length) return common;
  const [first] = wordsOf('all', language).search(length, spellerOf(pot));
  return first ? [first] : [];
}
