import { t } from '../messages.ts';

/** A long game's length is not known to the minute. */
export function roughly(minutes: number): number {
  return minutes > 25 ? 5 * Math.round(minutes / 5) : Math.max(1, Math.round(minutes));
}

/** Null is a game with no end of its own. */
export function lengthInWords(minutes: number | null): string {
  // Translators: these two say how long a game takes. They stand alone, or after a colon.
  return minutes === null
    ? t('until the captain ends it')
    : t('about {minutes, plural, one {# minute} other {# minutes}}', { minutes: roughly(minutes) });
}
