import type { Listing, Pointers } from '../../src/engine/about.ts';
import type { Cover, GameUi } from '../kit/game.ts';
import type { Translator } from '../kit/translate.ts';
import { peakOf } from './match/peak.ts';

/** A game as the shell knows it. All but `about` loads on demand. */
export interface ShelvedGame extends Listing {
  ui: () => Promise<GameUi>;
  /** Translates `about`. */
  messages?: Translator;
  /** Lets the shelf draw the game without loading its `ui`. */
  cover?: () => Promise<Cover | undefined>;
}

/** The game as a room takes it, with what its screens know: its worked turn, and its highlights. */
export function forRoom(game: ShelvedGame): ShelvedGame {
  return {
    ...game,
    example: async () => (await (await game.ui()).lesson?.())?.default.example,
    pointers: async () => pointersOf(await game.ui()),
  };
}

function pointersOf(ui: GameUi): Pointers {
  return {
    isPeak: (event, view) => peakOf(ui, { view, beat: { event, ms: 1, id: 0 } }) !== null,
    quotes: (event, view) => ui.quotes?.[event.type]?.(event, view) ?? [],
  };
}
