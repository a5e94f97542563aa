import type { Example } from './example.ts';
import type { Game } from './game.ts';
import type { Options, ValuesOf } from './options.ts';
import type { Quote } from './result.ts';
import type { GameEvent } from './table.ts';

export type Flavour = 'talk' | 'bluff' | 'luck' | 'strategy';
export type Difficulty = 'easy' | 'medium' | 'hard';

/** A method, so that a game with options of its own is still an `About`. */
interface Lasts<O extends Options> {
  minutes(players: number, options: ValuesOf<O>): number | null;
}

/** What the shelf says of a game. It is apart from the rules so that phones need not load those. */
export interface About<O extends Options = Options> {
  id: string;
  title: string;
  /** One line that makes people want to play. */
  blurb?: string;
  minPlayers: number;
  maxPlayers: number;
  /** The numbers of players that show it at its best; any, unless given. */
  bestWith?: readonly [number, number];
  /**
   * How long so many people take with these options, or null if the game then has no end of its
   * own. A game that has not been timed can give its usual shortest and longest match.
   */
  minutes?: readonly [number, number] | Lasts<NoInfer<O>>['minutes'];
  /** How hard it is to learn. */
  difficulty?: Difficulty;
  /** The lowest age that it suits. */
  age?: number;
  /** A sentence on anything that a parent would want to know first. */
  note?: string;
  flavours?: readonly Flavour[];
  /**
   * When a late arrival gets a seat; `never` unless given. In an `any-time` game the rules skip
   * whoever is away. In the others the table waits, and then offers a stand-in.
   */
  joins?: 'never' | 'next-round' | 'any-time';
  /** False for talking games, whose bots only stand in and drive simulations. */
  seatsBots?: boolean;
  /** The names of its teams, which players pick in the lobby. Secret teams are the rules' own affair. */
  teams?: readonly string[];
  /** Nobody wins by design, so the results list what each did and give no places. */
  unranked?: boolean;
  /** For each feat in its results, the least that earns an award or sets a record; 1 unless given. */
  notable?: Readonly<Record<string, number>>;
  /** The languages that it has words to play with in, as tags such as `pt-BR`. It falls back to the first. */
  wordLanguages?: readonly string[];
  options?: O;
  /**
   * Shelves of the host's keepsakes that `setup` gets whole, besides what `kept` options pick. They
   * go into the replay, so a game that needs them only for some numbers of players can say which.
   */
  keeps?: readonly string[] | ((players: number) => readonly string[]);
  /** Shelves whose keepsakes each belong to a person. A rule reads one with `table.belonging`. */
  belongings?: readonly string[];
  /** Its memory is a record by seat, and a match is given only the entries of its own players. */
  remembersBySeat?: boolean;
}

/** The shelves that a match of so many players is given whole. */
export function shelvesKept({ keeps = [] }: About, players: number): readonly string[] {
  return typeof keeps === 'function' ? keeps(players) : keeps;
}

/** What a game can point out to the night's highlights. Each is given only what the TV showed. */
export interface Pointers {
  /** Whether this event's beat is part of a big moment. */
  isPeak(event: GameEvent, view: unknown): boolean;
  quotes(event: GameEvent, view: unknown): Quote[];
}

/** What `load` rejects with when the rules have arrived and their own code fails. Fetching them again is no cure. */
export class BrokenGame extends Error {
  constructor(cause: unknown) {
    super(cause instanceof Error ? cause.message : String(cause), { cause });
  }
}

/** A game's line in a catalogue. */
export interface Listing {
  about: About;
  /** A word game fetches its words too: see `withWords`. */
  load(wordLanguage?: string): Promise<Game>;
  /** Starts a worker that calls `serveSearch`, so that the search bot has a thread of its own. */
  searcher?(): Worker;
  /** The script of its worked turn. The shell fills this in, from the game's lesson. */
  example?(): Promise<Example | undefined>;
  /** The shell fills this in too, from the game's `peak` and `quotes`. */
  pointers?(): Promise<Pointers>;
  /** For a game that was added as a file: all of it, and by hash the parts that other screens may fetch. */
  file?: { text: string; card: string; shared: ReadonlyMap<string, string> };
}

/** Describes a game, keeping the exact types of its options for `setup`. */
export function describeGame<const O extends Options = Record<never, never>>(
  about: About<O>,
): About<O> {
  return about;
}
