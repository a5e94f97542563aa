import type { About } from './about.ts';
import type { Game } from './game.ts';

/** A match's word language is for what is played with: ideas, dictionaries, guesses. See `docs/engine.md`. */

/** `wanted` if the game has it, or has it for another region, and otherwise its first. Undefined if it has none. */
export function wordLanguageOf(
  { wordLanguages = [] }: Pick<About, 'wordLanguages'>,
  wanted?: string,
): string | undefined {
  const base = (tag?: string): string | undefined => tag?.split('-')[0];
  return (
    wordLanguages.find((tag) => tag === wanted) ??
    wordLanguages.find((tag) => base(tag) === base(wanted)) ??
    wordLanguages[0]
  );
}

/** Whether these rules can play a match that was recorded in this word language. */
export function hasWords({ wordLanguages }: About, language?: string): boolean {
  return language === undefined || (wordLanguages?.includes(language) ?? false);
}

/** The same game, once it has fetched its words in this language, or else in its first. */
export async function withWords<G extends Pick<Game, 'wordLanguages' | 'fetchWords'>>(
  game: G,
  wanted?: string,
): Promise<G> {
  const language = wordLanguageOf(game, wanted);
  if (language !== undefined) await game.fetchWords?.(language);
  return game;
}

/** A game's words, of which each language is fetched only when it is played in. */
export interface WordStock<Words> {
  /** Give this to the game as its `fetchWords`. */
  fetch(language: string): Promise<void>;
  /** Throws if that language has not been fetched. */
  in(language: string): Words;
}

export function wordStock<Words>(
  files: Record<string, () => Promise<{ default: Words }>>,
): WordStock<Words> {
  const fetched = new Map<string, Words>();
  return {
    async fetch(language) {
      const load = files[language];
      if (!load) throw new Error(`There is no file of words in "${language}"`);
      if (!fetched.has(language)) fetched.set(language, (await load()).default);
    },
    in(language) {
      const words = fetched.get(language);
      if (words !== undefined) return words;
      throw new Error(`The words in "${language}" are not here: await withWords(game, language)`);
    },
  };
}
