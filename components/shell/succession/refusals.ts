import { msg } from '../../../src/engine/message.ts';
import type { Flaw } from '../../../src/room/spare/handover/count.ts';
import { t } from './messages.ts';

export interface Refusal {
  name: string;
  flaw: Flaw;
}

const WORDS: Record<Flaw, string> = {
  'stale-copy': msg('{name}’s copy was out of date, and was left out.'),
  'damaged-copy': msg('{name}’s copy was damaged or not this table’s, and was left out.'),
  // Translators: A share is one phone’s piece of the key that opens the night’s sealed copy.
  'no-share': msg('{name} has no share in this night, and doesn’t count.'),
  'wrong-share': msg('{name}’s share didn’t fit, and doesn’t count.'),
};

export function refusalSentence({ name, flaw }: Refusal): string {
  // Translators: It stands in for a name that is not known.
  return t.of(WORDS[flaw], { name: name || t('A guest') });
}

/** By the id of a night that has just come to this page: the refusals, for its table to show. */
export const refusalsOnArrival = new Map<string, readonly Refusal[]>();
