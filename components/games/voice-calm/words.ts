import type { Side } from '../../../src/games/voice-calm/types.ts';
import { t } from './messages.ts';

export function sideName(side: Side): string {
  // Translators: one word under a fist. Use the same two words in every sentence about a side, as players say them aloud. The left fist is on the left of every screen, in every language.
  return side === 'left' ? t.as('a side', 'Left') : t.as('a side', 'Right');
}

export function verdictWord(lied: boolean): string {
  // Translators: "Lie!" and "True" are on a rubber stamp, with room for one short word.
  return lied ? t('Lie!') : t('True');
}
