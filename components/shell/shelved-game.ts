import type { Listing } from '../../src/engine/about.ts';
import type { Cover, GameUi } from '../kit/game.ts';

/** A game as the shell knows it. All but `about` loads on demand. */
export interface ShelvedGame extends Listing {
  ui: () => Promise<GameUi>;
  /** Lets the shelf draw the game without loading its `ui`. */
  cover?: () => Promise<Cover | undefined>;
}
