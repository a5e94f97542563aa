import * as v from 'valibot';
import { aboutOf, CardSchema, type Card } from '../../../src/added/card.ts';
import {
  ModulesSchema,
  ScreensSchema,
  type GameFile,
  type Screens,
} from '../../../src/added/file.ts';
import type { StopCause } from '../../../src/added/sandbox.ts';
import { languageField } from '../../../src/engine/action.ts';
import { seedFrom } from '../../../src/engine/chance.ts';
import type { Game } from '../../../src/engine/game.ts';
import { withWords } from '../../../src/engine/word-language.ts';
import { fetchPart, type PieceOf } from '../../../src/room/protocol/pieces.ts';
import type { GameUi } from '../../kit/game.ts';
import { offerLanguagesOf } from '../device-language.ts';
import type { ShelvedGame } from '../shelved-game.ts';
import { inertPicture, loadFonts, plainCover } from './pictures.ts';
import type { SearcherSetup } from './searcher.ts';
import { cardTranslator, type FetchCatalogues } from './tongue.ts';

/** A card as the table hands it out, with the hashes of the screens, of each language and of the whole file, so that any update changes it. */
const SharedCard = v.object({
  card: CardSchema,
  screens: v.string(),
  catalogues: v.record(languageField(), v.string()),
  file: v.string(),
});

/** The games that this device has as files, by the hash of their cards. */
const own = new Map<string, ShelvedGame>();

function shelved(
  card: Card,
  screens: () => Promise<Screens>,
  catalogues: FetchCatalogues,
  table?: GameFile['table'],
): Omit<ShelvedGame, 'load'> {
  let ui: Promise<GameUi> | undefined;
  const loadUi = async (): Promise<GameUi> => {
    const [{ addedUi }, fetched] = await Promise.all([import('./screens.ts'), screens()]);
    return addedUi(card, fetched, catalogues, table);
  };
  return {
    about: aboutOf(card),
    messages: cardTranslator(card),
    ui: () => (ui ??= loadUi()),
    async cover() {
      if (!card.cover) return plainCover(card.about.title);
      const { picture, palette } = card.cover;
      return { picture: inertPicture(picture, await loadFonts(), palette), palette };
    },
  };
}

/** A game that this device has the file of. Nothing of it runs until it is picked. */
export function gameOfFile(
  file: GameFile,
  text: string,
  onStop: (cause: StopCause) => void,
): ShelvedGame {
  const { card, screens, table, catalogues } = file;
  const modules = { ...screens.modules, ...table };
  const screensText = JSON.stringify(screens);
  const texts = Object.entries(catalogues).map(([base, own]) => {
    const text = JSON.stringify(own);
    return { base, text, hash: seedFrom(text) };
  });
  const shared = {
    card,
    screens: seedFrom(screensText),
    catalogues: Object.fromEntries(texts.map(({ base, hash }) => [base, hash])),
    file: seedFrom(text),
  } satisfies v.InferInput<typeof SharedCard>;
  const cardText = JSON.stringify(shared);
  const hash = seedFrom(cardText);
  let rules: Promise<Game> | undefined;
  const loadRules = async (): Promise<Game> => {
    const [{ Sandbox }, { confinedRules }] = await Promise.all([
      import('../../../src/added/sandbox.ts'),
      import('../../../src/added/rules.ts'),
    ]);
    const sandbox = await Sandbox.open({
      game: card.about.id,
      sourceOf: (name) => modules[name],
      // Its next match starts in a fresh one.
      onStop: (cause) => ((rules = undefined), onStop(cause)),
    });
    return confinedRules(game.about, sandbox);
  };
  const game: ShelvedGame = {
    ...shelved(
      card,
      async () => screens,
      async (base) => catalogues[base] ?? {},
      table,
    ),
    async load(wordLanguage) {
      rules ??= loadRules().catch((error: unknown) => {
        rules = undefined;
        throw error;
      });
      return withWords(await rules, wordLanguage);
    },
    searcher() {
      const worker = new Worker(new URL('./searcher.ts', import.meta.url), { type: 'module' });
      worker.postMessage({ card, modules } satisfies SearcherSetup);
      return worker;
    },
    file: {
      card: hash,
      text,
      shared: new Map([
        [hash, cardText],
        [shared.screens, screensText],
        ...texts.map(({ hash, text }) => [hash, text] as const),
      ]),
    },
  };
  return game;
}

/** Lets this device's own screens have the game without asking the table for it. */
export function holdGames(games: readonly ShelvedGame[]): void {
  own.clear();
  for (const game of games) {
    if (game.file) own.set(game.file.card, game);
    void offerLanguagesOf(game);
  }
}

/** A game that the table has, by the hash of its card. Its screens are fetched when they are wanted. */
export async function gameOfTable(hash: string, ask: PieceOf): Promise<ShelvedGame> {
  const known = own.get(hash);
  if (known) return known;
  const part = async <Value>(
    schema: v.GenericSchema<unknown, Value>,
    named: string,
  ): Promise<Value> => v.parse(schema, JSON.parse(await fetchPart(ask, named)));
  const { card, screens, catalogues } = await part(SharedCard, hash);
  const game = shelved(
    card,
    () => part(ScreensSchema, screens),
    async (base) => (catalogues[base] ? part(ModulesSchema, catalogues[base]) : {}),
  );
  await offerLanguagesOf(game);
  return { ...game, load: () => Promise.reject(new Error('Only the table has a game’s rules')) };
}
