import type { ShelvedGame } from 'parlour-kit/shell';
import game from './rules.ts';

/** What is on the shelf. `parlour check` reads this too, so screens are imported on demand. */
export const games: ShelvedGame[] = [
  { about: game, load: async () => game, ui: async () => (await import('./screens.ts')).default },
];
