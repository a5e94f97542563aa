import type { Listing } from '../../engine/about.ts';
import type { Action } from '../../engine/action.ts';
import { searches } from '../../engine/bots/choose.ts';
import { Chance, seedFrom } from '../../engine/chance.ts';
import type { Seat } from '../../engine/circle.ts';
import { playExample } from '../../engine/example.ts';
import type { Game } from '../../engine/game.ts';
import { Match } from '../../engine/match.ts';
import type { Snapshot } from '../../engine/snapshot.ts';
import { wordLanguageOf } from '../../engine/word-language.ts';
import { safely } from '../match/bots.ts';
import type { Thinker } from '../match/search/thinker.ts';
import { packTurn, type PackedTurn } from '../protocol/worked-turn.ts';

type Suggestion = Action | null | Promise<Action | null>;

/** Answers those who are learning a game. It plays on copies, so nothing in the night changes. */
export class Teacher {
  readonly #listings: () => readonly Listing[];
  readonly #thinker: Thinker;
  readonly #turns = new Map<Listing, { wanted?: string; turn: Promise<PackedTurn | null> }>();
  /** A bot may think hard, and so thinks once however often it is asked. */
  readonly #suggested = new WeakMap<Snapshot, Map<Seat, Suggestion>>();

  constructor(listings: () => readonly Listing[], thinker: Thinker) {
    this.#thinker = thinker;
    this.#listings = listings;
  }

  /** Null if the game has no example, or its rules no longer allow it. */
  async workedTurn(game: string, wanted?: string): Promise<PackedTurn | null> {
    const listing = this.#listings().find(({ about }) => about.id === game);
    if (!listing) return null;
    const known = this.#turns.get(listing);
    const turn = known && known.wanted === wanted ? known.turn : work(listing, wanted);
    this.#turns.set(listing, { wanted, turn });
    return turn.catch((error: unknown) => {
      // It could not be fetched, and may be next time.
      if (this.#turns.delete(listing)) console.error(error);
      return null;
    });
  }

  /**
   * What the `good` bot would do with this seat's views. `settled` is the match as the hands have it,
   * since a later one would give away what the TV has yet to show.
   */
  suggestion({ game, settled }: { game: Game; settled: Snapshot | null }, seat: Seat): Suggestion {
    if (!settled?.seats.includes(seat)) return null;
    const known = this.#suggested.get(settled) ?? new Map<Seat, Suggestion>();
    this.#suggested.set(settled, known);
    if (!known.has(seat)) {
      // From the secret seed, or a rival could work out what was suggested.
      const seed = seedFrom(`suggest ${settled.seed} ${seat} ${settled.prompts[seat]}`);
      const move = searches(game, 'good')
        ? this.#thinker.think(game, { snapshot: settled, seat, seed }).then((one) => one ?? null)
        : safely(() => new Match(game, settled).botAction(seat, 'good', new Chance(seed)));
      known.set(seat, move ?? null);
    }
    return known.get(seat) ?? null;
  }
}

async function work(listing: Listing, wanted?: string): Promise<PackedTurn | null> {
  const example = await listing.example?.();
  if (!example) return null;
  const language = wordLanguageOf(example, wanted);
  const game = await listing.load(language);
  return safely(() => packTurn(playExample(game, example, language))) ?? null;
}
