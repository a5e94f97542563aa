// Every question in `words/` was written by a language model, from settled facts that do not go out
// of date. No person has checked them against a source.
import { must, wordStock } from 'parlour-kit';
import type { Spelling } from '../spelling.ts';
import type { Card } from '../types.ts';
import { FILES } from '../words/files.ts';

interface Words extends Spelling {
  /** By topic. A line is a question, its answer, and three wrong ones. */
  questions: Record<string, string[]>;
}

export const WORDS = wordStock<Words>(FILES);

/** A topic's built-in questions. */
export function cardsOf(topic: string, language: string): Card[] {
  return must(WORDS.in(language).questions[topic]).map((line) => {
    const [question, answer, ...wrong] = line.split(' | ');
    return { question: must(question), answer: must(answer), wrong, topic };
  });
}
