import { t } from './messages.ts';

/**
 * Anything that was caught, or a `Sentence`, in the device's words. This catalogue holds all that the
 * room, its files and its links can say, so a phone's first download leaves it out.
 */
export function explain(error: unknown): string {
  return t.say(error);
}
