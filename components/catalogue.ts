import { listings } from '../src/games/index.ts';
import type { Cover, GameUi } from './kit/game.ts';
import type { ShelvedGame } from './shell/shelved-game.ts';

const uis = import.meta.glob<GameUi>('./games/*/index.ts', { import: 'default' });
const covers = import.meta.glob<Cover>('./games/*/cover.ts', { import: 'default' });

/** The built-in games, each with the screens that are in the folder of its name. */
export const games: readonly ShelvedGame[] = listings.map((listing) => ({
  ...listing,
  ui: uis[`./games/${listing.about.id}/index.ts`] ?? (() => Promise.resolve({})),
  cover: covers[`./games/${listing.about.id}/cover.ts`],
}));
