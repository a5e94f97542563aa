import { msg } from '../../../src/engine/index.ts';
import type { Colour } from '../../../src/games/jackpot/floor.ts';
import { t } from './messages.ts';

const NAMES: Record<Colour, string> = {
  // Translators: the five colours, as nouns. They fill {colour} inside a sentence, so write "chips in {colour}" where an adjective would have to agree.
  gold: msg('gold'),
  red: msg('red'),
  blue: msg('blue'),
  green: msg('green'),
  white: msg('white'),
};

export const COLOUR_TITLES: Record<Colour, string> = {
  // Translators: the same five, as labels. They fill a {colour} that starts the English sentence.
  gold: msg('Gold'),
  red: msg('Red'),
  blue: msg('Blue'),
  green: msg('Green'),
  white: msg('White'),
};

export const colourName = (colour: Colour): string => t.of(NAMES[colour]);
export const colourTitle = (colour: Colour): string => t.of(COLOUR_TITLES[colour]);

export function chipsText(count: number, colour: Colour): string {
  // Translators: so many chips of a colour. It fills {chips} on a card, always as a verb's object: "Pay {chips}."
  return t(
    '{colour, select, gold {{count, number} gold} red {{count, number} red} blue {{count, number} blue} green {{count, number} green} other {{count, number} white}}',
    { count, colour },
  );
}
