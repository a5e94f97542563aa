import { BrokenGame, type Listing } from '../../engine/about.ts';
import type { Game } from '../../engine/game.ts';
import { named, sentence } from '../../language/sentence.ts';
import { WordedError } from '../../language/worded-error.ts';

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
    const title = named(listing?.about.title ?? id);
    const said =
      cause instanceof BrokenGame
        ? // Translators: {cause} is a technical message, usually in English.
          sentence('This version of {title} does not start. {cause}', {
            title,
            cause: cause.message.replace(/\n.*/s, ''),
          })
        : sentence(
            'The rules of {title} could not be loaded. Check the connection, and try again.',
            { title },
          );
    throw new WordedError(said, { cause });
  }
}
