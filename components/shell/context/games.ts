import { createContext } from '@lit/context';
import type { Cover, GameUi } from '../../kit/game.ts';
import type { ShelvedGame } from '../shelved-game.ts';
import { gameInLanguage, uiInLanguage } from './in-language.ts';
import type { LiveRoom } from './live-room.ts';
import type { Loader } from './loader.ts';

/** The games on the shelf, and the one in hand, in this device's language. Screens and covers are undefined until they load. */
export class Games {
  readonly #fetches = new Map<string, () => Promise<ShelvedGame | undefined>>();

  constructor(
    private readonly given: readonly ShelvedGame[],
    private readonly room: LiveRoom,
    private readonly loader: Loader,
  ) {}

  /** The app's own, and then those that the host has added, as they arrive. */
  get all(): readonly ShelvedGame[] {
    return this.#shelved().map(gameInLanguage);
  }

  #shelved(): ShelvedGame[] {
    const added = this.room.hasView ? this.room.view.added : undefined;
    const arrived = added?.flatMap((hash) => this.#added(hash) ?? []) ?? [];
    return [...this.given, ...arrived];
  }

  #added(hash: string): ShelvedGame | undefined {
    const fetch = async (): Promise<ShelvedGame | undefined> => {
      const { gameOfTable } = await import('../added/shelved.ts');
      return gameOfTable(hash, this.room.piece).catch((error: unknown) => {
        // The host may have removed it meanwhile.
        if (this.room.hasView && this.room.view.added?.includes(hash)) throw error;
        return void this.#fetches.delete(hash);
      });
    };
    if (!this.#fetches.has(hash)) this.#fetches.set(hash, fetch);
    return this.loader.loaded(this.#fetches.get(hash) ?? fetch);
  }

  /** The game that is being played, or else the one that is picked. */
  get current(): ShelvedGame | undefined {
    if (!this.room.hasView) return undefined;
    const { match, pick, knockoutGame } = this.room.view;
    return this.find(match?.game ?? pick?.game ?? knockoutGame);
  }

  /** The current game's screens. */
  get ui(): GameUi | undefined {
    return this.current && this.uiOf(this.current);
  }

  /** The colours of the match's game, as an inline style. */
  get palette(): string {
    const cover = this.current && this.room.view.match && this.coverOf(this.current);
    if (!cover) return '';
    const { accent, onAccent, surface } = cover.palette;
    return `--accent: ${accent}; --on-accent: ${onAccent}; --surface: ${surface};`;
  }

  find(id: string | null | undefined): ShelvedGame | undefined {
    const game = this.#shelved().find(({ about }) => about.id === id);
    return game && gameInLanguage(game);
  }

  /** A game that is not on this shelf goes by its id. */
  readonly titleOf = (id: string): string => this.find(id)?.about.title ?? id;

  uiOf(game: ShelvedGame): GameUi | undefined {
    const ui = this.loader.loaded(game.ui);
    return ui && uiInLanguage(ui);
  }

  coverOf(game: ShelvedGame): Cover | undefined {
    return game.cover ? this.loader.loaded(game.cover) : this.uiOf(game)?.cover;
  }
}

export const gamesContext = createContext<Games>(Symbol('games'));
