import { SLOTS } from '../../../src/games/who-where/roles.ts';
import { wordsHidden } from '../../../src/games/who-where/scoring.ts';
import type { Phase, Slot, TableView } from '../../../src/games/who-where/types.ts';
import type { NameOf } from '../../kit/game.ts';
import { t } from './messages.ts';

/** A secret word's kind, as a name. */
export function titleOf(slot: Slot): string {
  // Translators: the game's names for its two secret words, a character and a place.
  return slot === 'who' ? t('Who') : t('Where');
}

/** The same as a question, for the head of a card. */
export function questionOf(slot: Slot): string {
  return slot === 'who' ? t('Who?') : t('Where?');
}

function verdict(
  { reveals, wasList }: Extract<Phase, { name: 'scoring' }>,
  teller: string,
): string {
  const leftOut = SLOTS.filter((slot) => reveals[slot].spoken === false).length;
  if (leftOut === 2) return t('{teller} left both words out!', { teller });
  if (wasList) return t('That was a list, not a story!');
  const hidden = wordsHidden(reveals);
  if (leftOut === 1)
    return hidden
      ? t('{teller} hid one word, but left one out', { teller })
      : t('{teller} left a word out', { teller });
  if (hidden === 0) return t('You saw right through {teller}!', { teller });
  return hidden === 2
    ? t('{teller} got away with both words!', { teller })
    : t('{teller} got away with one word', { teller });
}

/** What is going on, as the TV's headline. */
export function headline({ phase, teller }: TableView, name: NameOf): string {
  switch (phase.name) {
    case 'supplying':
      return t('{teller} takes the stage', { teller: name(teller) });
    case 'reading':
      return t('{teller} has both words', { teller: name(teller) });
    case 'telling':
      return t('Listen for a Who and a Where');
    case 'guessing':
      return t('What were the two words?');
    case 'judging':
      if (phase.reveals.where.word !== null) return t('Close enough? The authors decide');
      return t('What did {teller} hide?', { teller: name(teller) });
    case 'scoring':
      return verdict(phase, name(teller));
  }
}
