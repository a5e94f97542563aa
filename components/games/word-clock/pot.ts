import { directionOf } from '../../kit/translate.ts';

/** The pot as stacks: each letter that is in it, in order, and how many there are. */
export function stacksOf(pot: string): [letter: string, count: number][] {
  return (pot.match(/(.)\1*/g) ?? []).map((run) => [run.charAt(0), run.length]);
}

/** Tiles run the way that the word language is written, whatever the screen's own language. */
export function directionOfTiles({
  wordLanguage = 'en',
}: {
  wordLanguage?: string;
}): 'ltr' | 'rtl' {
  return directionOf(wordLanguage);
}
