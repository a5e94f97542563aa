import { search } from '../../../engine/bots/search.ts';
import { Chance } from '../../../engine/chance.ts';
import type { Game } from '../../../engine/game.ts';
import { Match } from '../../../engine/match.ts';
import { withWords } from '../../../engine/word-language.ts';
import { THINKING_MS, type Puzzle } from './thinker.ts';

/** Makes the worker that calls it the thread of this game's search bot. */
export function serveSearch(game: Game): void {
  addEventListener('message', ({ data }: MessageEvent<Puzzle>) => {
    withWords(game, data.snapshot.wordLanguage)
      .then(() => solve(game, data))
      .catch(reportError);
  });
}

function solve(game: Game, { snapshot, seat, seed }: Puzzle): void {
  const until = performance.now() + THINKING_MS;
  const thinking = search(new Match(game, snapshot), seat, new Chance(seed));
  for (;;) {
    const { done, value } = thinking.next(performance.now() > until);
    if (done) return postMessage(value);
  }
}
