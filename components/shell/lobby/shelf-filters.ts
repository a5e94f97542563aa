import type { About, Flavour } from '../../../src/engine/about.ts';
import { msg } from '../../../src/engine/message.ts';
import { isKnockout } from '../../../src/engine/shelf/lengths.ts';
import { t } from '../messages.ts';

const QUICK_MINUTES = 12;

/** What stands between this many guests and the game, in a word or two; null if nothing does. */
export function fitOf(about: About, guests: number): string | null {
  const { minPlayers, maxPlayers } = about;
  // Translators: a small tag on a game's box: it takes this many players.
  if (guests < minPlayers) return t('needs {count, number}', { count: minPlayers });
  if (guests <= maxPlayers) return null;
  if (isKnockout(about, guests)) return t('knockout: all play');
  return t('{seated, number} play, {others, number} play along', {
    seated: maxPlayers,
    others: guests - maxPlayers,
  });
}

export interface Filter {
  label(guests: number): string;
  lets(about: About, guests: number, minutes?: number | null): boolean;
}

function flavoured(label: string, flavour: Flavour): Filter {
  return { label: () => t.of(label), lets: ({ flavours }) => flavours?.includes(flavour) ?? false };
}

export const FILTERS: readonly Filter[] = [
  {
    // Translators: this and the next seven are filters for the shelf of games. This one: games for this many people.
    label: (guests) => t('Fits {guests, number}', { guests }),
    lets: (about, guests) => !fitOf(about, guests) || isKnockout(about, guests),
  },
  { label: () => t('Quick'), lets: (_, __, minutes) => !!minutes && minutes <= QUICK_MINUTES },
  { label: () => t('Easy'), lets: ({ difficulty }) => difficulty === 'easy' },
  flavoured(msg('Talk'), 'talk'),
  flavoured(msg('Bluff'), 'bluff'),
  flavoured(msg('Luck'), 'luck'),
  flavoured(msg('Strategy'), 'strategy'),
  // Translators: games that can be joined at any time.
  { label: () => t('Drop in'), lets: ({ joins }) => joins === 'any-time' },
];
