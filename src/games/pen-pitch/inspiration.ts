import { wordStock, type Chance, type Table } from '../../engine/index.ts';
import { drawIdea, MAX_ENTRY_LENGTH, type Ideas } from '../../packs/index.ts';
import { FILES } from './words/files.ts';

interface Words {
  /** What the idea button offers as it is, by kind. Bots send the first of the plain ones. */
  traits: Record<string, string[]> & { plain: string[] };
  nouns: string[];
  /** A noun goes in place of the dots: "…-ish". */
  likenesses: string[];
  /** The parts of an invented word, from first to last. */
  syllables: string[][];
  /** The name of somebody at the table goes in place of the dots. */
  feelings: string[];
}

/** Model-written. */
export const WORDS = wordStock<Words>(FILES);

/** "walrus-ish", "teapot-esque". */
function nounish({ nouns, likenesses }: Words, chance: Chance): string {
  const noun = chance.pick(nouns);
  return chance.pick(likenesses).replace('…', noun);
}

/** "flumbulous", "snorkish". */
function invented({ syllables }: Words, chance: Chance): string {
  return syllables.map((choices) => chance.pick(choices)).join('');
}

function aboutSomebody(words: Words, names: readonly string[], chance: Chance): string {
  const idea = chance.pick(words.feelings).replace('…', () => chance.pick(names));
  // A name of 24 emoji is far longer than 24 code units.
  return idea.length > MAX_ENTRY_LENGTH ? nounish(words, chance) : idea;
}

/** From the host's pack while it lasts; then mostly from the lists, and now and then made up. */
export function traitIdea(
  ideas: Ideas,
  names: readonly string[],
  { chance, wordLanguage }: Pick<Table, 'chance' | 'wordLanguage'>,
): string {
  const words = WORDS.in(wordLanguage);
  switch (ideas.pack.length > 0 ? 0 : chance.die(8)) {
    case 1:
      return nounish(words, chance);
    case 2:
      return invented(words, chance);
    case 3:
      return aboutSomebody(words, names, chance);
    default:
      return drawIdea(ideas, Object.values(words.traits).flat(), chance);
  }
}
