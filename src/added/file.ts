import * as v from 'valibot';
import { languageField } from '../engine/action.ts';
import { named, sentence } from '../language/sentence.ts';
import { WordedError } from '../language/worded-error.ts';
import { LIMITS } from '../room/protocol/limits.ts';
import { byteLength, parseBody, readFile, writeFile } from '../room/storage/stored-file.ts';
import { CardSchema, foreignShelf } from './card.ts';

/** Its version covers all that passes between a game's code and the app, too. */
const GAME_FILE = {
  format: 'parlour-game',
  version: 1,
  noun: 'game',
  mostBytes: LIMITS.fileBytes,
} as const;

/** CommonJS modules, by name: see `loader.ts`. */
export const ModulesSchema = v.record(v.string(), v.string());

export const ScreensSchema = v.object({
  modules: ModulesSchema,
  /** Pictures and sounds, by name. */
  assets: v.record(v.string(), v.pipe(v.string(), v.regex(/^data:[\w.+/-]+;base64,[\w+/=]*$/))),
});

const Body = v.object({
  card: CardSchema,
  /** What phones and watchers are handed. */
  screens: ScreensSchema,
  /** The further modules that only the table has: the rules, and the editor of its keepsakes. */
  table: ModulesSchema,
  /** The screens' translations, by language without its region. A device is handed only its own. */
  catalogues: v.optional(v.record(languageField(), ModulesSchema), {}),
});

export type GameFile = v.InferOutput<typeof Body>;
export type Screens = GameFile['screens'];

/** Throws a sentence if the game is too large for a file. */
export function writeGameFile(game: GameFile): string {
  // As plain ASCII, it outlasts an editor that saves it in any encoding.
  const text = writeFile(GAME_FILE, game).replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  const bytes = byteLength(text);
  if (bytes <= GAME_FILE.mostBytes) return text;
  throw new Error(
    `The file would be ${sizeOf(bytes)}, and the limit is ${GAME_FILE.mostBytes / 1e6} MB. Make its pictures and sounds smaller.`,
  );
}

/** Runs none of the game's code. Throws a sentence that names the cause. */
export function readGameFile(
  text: string,
  builtIn: readonly { id: string; title: string }[],
): GameFile {
  const file = readFile(GAME_FILE, text);
  if (!file.intact)
    throw new WordedError(sentence('This game is damaged: it has changed since it was packed.'));
  const game = parseBody(GAME_FILE, Body, file.body);
  const { about } = game.card;
  const rival = builtIn.find(({ id }) => id === about.id);
  if (rival) {
    throw new WordedError(
      sentence(
        'This game goes by the id “{id}”, which belongs to the built-in {title}. Its maker must give it another.',
        { id: about.id, title: named(rival.title) },
      ),
    );
  }
  const shelf = foreignShelf(about);
  if (shelf !== undefined) {
    throw new WordedError(
      sentence(
        'This game asks for saved things that are not its own. Its shelf “{shelf}” must begin with “{id}/”.',
        { shelf, id: about.id },
      ),
    );
  }
  return game;
}

export function sizeOf(bytes: number): string {
  return bytes < 999_000
    ? `${Math.ceil(bytes / 1000)} kB`
    : `${Math.ceil(bytes / 100_000) / 10} MB`;
}
