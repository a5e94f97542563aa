import written from './grammar.json' with { type: 'json' };

/** A pattern, and what takes its place. */
type Rewrite = [RegExp, string];

/** What makes no difference to a guess in one language. See `docs/word-languages.md`. */
export interface Grammar {
  /** Applied in turn to the text in lower case and hiragana, while it still has its accents. */
  spelling: Rewrite[];
  /** Articles, possessives and prepositions, which may stand before a word. */
  little: Set<string>;
  /** Other words that say nothing by themselves. */
  joining: Set<string>;
  /** Each gives one plural that a word may have. */
  plurals: Rewrite[];
  /** Words that only look like the plural of another. */
  singulars: Set<string>;
}

interface Written {
  spelling?: string[][];
  little?: string;
  joining?: string;
  plurals?: string[][];
  singulars?: string;
}

const grammars = new Map<string, Grammar>();

/** A language that is not in `grammar.json` has no rules, so its guesses must have the same words. */
export function grammarOf(language: string): Grammar {
  const base = language.replace(/-.*/, '');
  const grammar = grammars.get(base) ?? read((written as Record<string, Written>)[base] ?? {});
  grammars.set(base, grammar);
  return grammar;
}

function read({ spelling, little, joining, plurals, singulars }: Written): Grammar {
  const set = (words?: string): Set<string> => new Set(words?.normalize('NFD').split(' '));
  const rewrites = (rules: string[][] = [], flags: string): Rewrite[] =>
    rules.map(([from = '', to = '']) => [new RegExp(from, flags), to]);
  return {
    spelling: rewrites(spelling, 'gu'),
    little: set(little),
    joining: set(joining),
    plurals: rewrites(plurals, 'u'),
    singulars: set(singulars),
  };
}
