import { msg, type InkColour } from 'parlour-kit';
import type { NameOf } from 'parlour-kit/kit';
import { t } from '../messages.ts';
import { ODD, type Outcome, type Wash } from '../types.ts';

export const WASHES: Record<Wash, { title: string; line: string }> = {
  line: { title: msg('On the line'), line: msg('Draw your card. Peeking at the TV is allowed.') },
  quick: { title: msg('Quick wash'), line: msg('Half the time. Scribble!') },
  drum: { title: msg('Spin cycle'), line: msg('No peeking this time, and double points.') },
};

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** What a player made of it, under their picture. */
export function verdictOn({ pick, right, sharpest }: Outcome, name: NameOf): string {
  if (pick === null) return t('Did not pick');
  if (sharpest) return pick === ODD ? t('Knew it first!') : t('Found it first!');
  if (right) return pick === ODD ? t('Knew it!') : t('Found it!');
  return pick === ODD ? t('Felt like an odd sock') : t('Picked {name}', { name: name(pick) });
}

const MOSTLY: Record<InkColour, string> = {
  // Translators: these describe a picture by its main colour.
  black: msg('mostly black'),
  grey: msg('mostly grey'),
  brown: msg('mostly brown'),
  red: msg('mostly red'),
  orange: msg('mostly orange'),
  yellow: msg('mostly yellow'),
  green: msg('mostly green'),
  blue: msg('mostly blue'),
  purple: msg('mostly purple'),
  pink: msg('mostly pink'),
  white: msg('mostly white'),
};

/** All that can be said of a picture to somebody who cannot see it. */
export function looksOf(colour: InkColour | null | undefined): string {
  return colour ? t.of(MOSTLY[colour]) : t.as('a picture with nothing on it', 'blank');
}
