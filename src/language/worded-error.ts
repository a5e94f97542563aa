import { formatterOf } from './format.ts';
import { isSentence, named, sentence, worded, type Sentence } from './sentence.ts';

/** An error that people are told of. A screen words its `sentence`; `message` is that in English, for logs and the command. */
export class WordedError extends Error {
  readonly sentence: Sentence;

  constructor(said: Sentence, options?: ErrorOptions) {
    super(inEnglish(said), options);
    this.sentence = said;
  }
}

export function inEnglish(said: Sentence): string {
  return worded(said, (text) => [text, formatterOf('en')]);
}

/** What to tell people of anything that was caught. Only a `WordedError` was written for them. */
export function sentenceOf(error: unknown): Sentence {
  if (error instanceof WordedError) return error.sentence;
  if (isSentence(error)) return error;
  if (typeof error === 'string') return named(error);
  const cause = error instanceof Error ? error.message : String(error);
  // Translators: {cause} is a technical message, usually in English.
  return sentence('Something went wrong: {cause}', { cause });
}
