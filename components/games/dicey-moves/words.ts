import { msg } from '../../../src/engine/index.ts';
import { pointsFor } from '../../../src/games/dicey-moves/dice.ts';
import type { Face } from '../../../src/games/dicey-moves/types.ts';
import { t } from './messages.ts';

export const TIE_QUESTION = msg('Who most recently lost a bet?');
export const TIE_REASON = msg('A tie for who goes first');

export function faceName({ colour, value }: Face): string {
  // Translators: a die, by its colour and the number that it shows. This one has no article.
  return t(
    '{colour, select, red {red {value}} blue {blue {value}} green {green {value}} yellow {yellow {value}} other {purple {value}}}',
    { colour, value },
  );
}

export function aFace({ colour, value }: Face): string {
  // Translators: it fills {aDie}, as the subject or object of a sentence and never at its start.
  return t(
    '{colour, select, red {a red {value}} blue {a blue {value}} green {a green {value}} yellow {a yellow {value}} other {a purple {value}}}',
    { colour, value },
  );
}

export function theFace({ colour, value }: Face): string {
  // Translators: it fills {theDie}, always as a verb's object.
  return t(
    '{colour, select, red {the red {value}} blue {the blue {value}} green {the green {value}} yellow {the yellow {value}} other {the purple {value}}}',
    { colour, value },
  );
}

export const pointsText = (count: number): string =>
  t('{count, plural, one {# point} other {# points}}', { count });

/** What three scoring dice are called. */
export function comboName([a, b]: readonly Face[]): string {
  const alike = a?.colour === b?.colour;
  // Translators: a set is three of one number, and a run is three in a row. A rainbow has three colours.
  if (a?.value === b?.value) return alike ? t('One-colour set') : t('Rainbow set');
  return alike ? t('One-colour run') : t('Rainbow run');
}

/** The same in everyday words, for somebody who has not met a run or a set. */
export function comboRecipe([a, b]: readonly Face[]): string {
  const alike = a?.colour === b?.colour;
  // Translators: four captions under pictures of dice, of about 26 letters at most.
  if (a?.value === b?.value)
    return alike ? t('Same number, one colour') : t('Same number, three colours');
  return alike ? t('In a row, one colour') : t('In a row, three colours');
}

export function inOrder<Die extends Face>(dice: readonly Die[]): Die[] {
  return [...dice].sort((a, b) => a.value - b.value);
}

const EXAMPLES: Face[][] = [
  (['red', 'blue', 'green'] as const).map((colour, step) => ({ colour, value: 2 + step })),
  (['red', 'blue', 'green'] as const).map((colour) => ({ colour, value: 5 })),
  [4, 5, 6].map((value) => ({ colour: 'blue', value })),
  [1, 1, 1].map((value) => ({ colour: 'red', value })),
];

/** One of each thing that scores. */
export const PAY_TABLE = EXAMPLES.map((dice) => ({ dice, points: pointsFor(dice) }));
