import type { Card } from '../../../src/added/card.ts';
import { expectMessages, language } from '../../../src/language/catalogue.ts';
import { formatterOf } from '../../../src/language/format.ts';
import { baseOf, spokenFrom } from '../../../src/language/tags.ts';
import type { Translator } from '../../kit/translate.ts';

/** The modules of a game file that hold its translations, and its kit's, into one language. */
export type FetchCatalogues = (base: string) => Promise<Record<string, string>>;

/** A language, and the modules that it needs. */
export interface Speech {
  language: string;
  modules: Record<string, string>;
}

/** Follows the device's language for one added game, whose catalogues come from the table. */
export class Tongue {
  #speech: Speech;
  #wanted: string;

  static async open(fetch: FetchCatalogues): Promise<Tongue> {
    const wanted = language();
    return new Tongue(fetch, { language: wanted, modules: await fetch(baseOf(wanted)) });
  }

  private constructor(
    private readonly fetch: FetchCatalogues,
    speech: Speech,
  ) {
    [this.#speech, this.#wanted] = [speech, speech.language];
  }

  /** After a change it is the earlier one, until the new one has arrived and the page is redrawn. */
  get speech(): Speech {
    if (this.#wanted !== language()) expectMessages(this.#change(language()));
    return this.#speech;
  }

  async #change(wanted: string): Promise<void> {
    this.#wanted = wanted;
    // The game can be played in the language that it has, so a failure stops nothing else.
    const modules = await this.fetch(baseOf(wanted)).catch(console.error);
    if (modules && this.#wanted === wanted) this.#speech = { language: wanted, modules };
  }
}

/** Translates a card's `about`, and runs none of the game's code. */
export function cardTranslator({ messages }: Card): Translator | undefined {
  if (!messages) return undefined;
  const { languages, translations } = messages;
  const spoken = (): string => spokenFrom(languages, language());
  return {
    languages,
    get language() {
      return spoken();
    },
    of(text) {
      const pair = translations[spoken()]?.find(([original]) => original === text);
      return formatterOf(spoken()).plain(pair?.[1] ?? text);
    },
  };
}
