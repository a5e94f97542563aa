import { BrokenGame, type Listing } from '../../engine/about.ts';
import type { Game } from '../../engine/game.ts';

/** Undefined if there is no such game here. Throws a sentence if its rules cannot be fetched, or will not run. */
export async function fetchRules(
  listings: readonly Listing[],
  id: string,
  wordLanguage?: string,
): Promise<Game | undefined> {
  const listing = listings.find(({ about }) => about.id === id);
  try {
    return await listing?.load(wordLanguage);
  } catch (cause) {
    if (cause instanceof BrokenGame) {
      const said = cause.message.split('\n')[0]?.replace(/\.$/, '');
      throw new BrokenGame(`This version of ${listing?.about.title} does not start. ${said}.`);
    }
    throw new Error(
      `The rules of ${listing?.about.title} could not be loaded. Check the connection, and try again.`,
      { cause },
    );
  }
}
