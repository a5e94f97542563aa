import type { Listing } from '../src/engine/about.ts';
import * as listed from '../src/games/catalogue.ts';
import type { Cover, GameUi } from './kit/game.ts';
import { t } from './messages.ts';
import type { ShelvedGame } from './shell/shelved-game.ts';

/** The built-in games with their screens: `parlour-kit/games`. An app carries only those that it names. */

/* @__NO_SIDE_EFFECTS__ */
function shelve(
  listing: Listing,
  ui: () => Promise<{ default: unknown }>,
  cover: () => Promise<{ default: Cover }>,
): ShelvedGame {
  return {
    ...listing,
    messages: t,
    ui: async () => (await ui()).default as GameUi,
    cover: async () => (await cover()).default,
  };
}

export const angryStickmen = shelve(
  listed.angryStickmen,
  () => import('./games/angry-stickmen/index.ts'),
  () => import('./games/angry-stickmen/cover.ts'),
);
export const brightSparks = shelve(
  listed.brightSparks,
  () => import('../examples/bright-sparks/src/screens/index.ts'),
  () => import('../examples/bright-sparks/src/screens/cover.ts'),
);
export const diceyMoves = shelve(
  listed.diceyMoves,
  () => import('./games/dicey-moves/index.ts'),
  () => import('./games/dicey-moves/cover.ts'),
);
export const dropInDrag = shelve(
  listed.dropInDrag,
  () => import('./games/drop-in-drag/index.ts'),
  () => import('./games/drop-in-drag/cover.ts'),
);
export const eternalQuest = shelve(
  listed.eternalQuest,
  () => import('./games/eternal-quest/index.ts'),
  () => import('./games/eternal-quest/cover.ts'),
);
export const jackpot = shelve(
  listed.jackpot,
  () => import('./games/jackpot/index.ts'),
  () => import('./games/jackpot/cover.ts'),
);
export const oddSocks = shelve(
  listed.oddSocks,
  () => import('../examples/odd-socks/src/screens/index.ts'),
  () => import('../examples/odd-socks/src/screens/cover.ts'),
);
export const penPitch = shelve(
  listed.penPitch,
  () => import('./games/pen-pitch/index.ts'),
  () => import('./games/pen-pitch/cover.ts'),
);
export const popStar = shelve(
  listed.popStar,
  () => import('./games/pop-star/index.ts'),
  () => import('./games/pop-star/cover.ts'),
);
export const rocksInThePot = shelve(
  listed.rocksInThePot,
  () => import('./games/rocks-in-the-pot/index.ts'),
  () => import('./games/rocks-in-the-pot/cover.ts'),
);
export const supplyLines = shelve(
  listed.supplyLines,
  () => import('./games/supply-lines/index.ts'),
  () => import('./games/supply-lines/cover.ts'),
);
export const voiceCalm = shelve(
  listed.voiceCalm,
  () => import('./games/voice-calm/index.ts'),
  () => import('./games/voice-calm/cover.ts'),
);
export const whoGoatsThere = shelve(
  listed.whoGoatsThere,
  () => import('../examples/who-goats-there/src/screens/index.ts'),
  () => import('../examples/who-goats-there/src/screens/cover.ts'),
);
export const whoWhere = shelve(
  listed.whoWhere,
  () => import('./games/who-where/index.ts'),
  () => import('./games/who-where/cover.ts'),
);
export const wordClock = shelve(
  listed.wordClock,
  () => import('./games/word-clock/index.ts'),
  () => import('./games/word-clock/cover.ts'),
);

export const games: readonly ShelvedGame[] = /* @__PURE__ */ Object.values({
  angryStickmen,
  brightSparks,
  diceyMoves,
  dropInDrag,
  eternalQuest,
  jackpot,
  oddSocks,
  penPitch,
  popStar,
  rocksInThePot,
  supplyLines,
  voiceCalm,
  whoGoatsThere,
  whoWhere,
  wordClock,
} satisfies Record<keyof typeof listed, ShelvedGame>);
