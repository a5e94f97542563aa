import { wordStock } from 'parlour-kit';
import { sharesWord } from 'parlour-kit/guesses';
import type { Card } from '../types.ts';
import { FILES } from '../words/files.ts';

/** Model-written. Any thing can be drawn doing any doing, by somebody who cannot draw. */
export const WORDS = wordStock<{ card: string; things: string[]; doings: string[] }>(FILES);

/** Whether a label uses a word that is on the card. */
export function givesAway(label: string, { thing, doing }: Card, language = 'en'): boolean {
  return [thing, doing].some((half) => sharesWord(label, half, language));
}
