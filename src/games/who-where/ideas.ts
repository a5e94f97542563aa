import { wordStock } from '../../engine/index.ts';
import { SLOTS } from './roles.ts';
import type { Pair } from './types.ts';
import { FILES } from './words/files.ts';

/** What "Give me an idea" offers the neighbours. Model-written. */
export const WORDS = wordStock<Pair<readonly string[]>>(FILES);

/** Two Whos and two Wheres to pad a story with. They follow from the secret words, and use no chance. */
export function decoysFor(words: Pair<string | null>, language: string): string[] {
  const seed = [...`${words.who} ${words.where}`].reduce(
    (hash, letter) => (hash * 31 + (letter.codePointAt(0) ?? 0)) % 99_991,
    0,
  );
  return SLOTS.flatMap((slot) => {
    const secret = words[slot]?.toLowerCase();
    const others = WORDS.in(language)[slot].filter((idea) => idea.toLowerCase() !== secret);
    return [0, 61].flatMap((step) => others[(seed + step) % others.length] ?? []);
  });
}
