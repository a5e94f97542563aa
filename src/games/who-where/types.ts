import type { Sealed, Seat } from '../../engine/index.ts';
import type { Ideas } from '../../packs/index.ts';

export type Slot = 'who' | 'where';
export type Pair<Value> = Record<Slot, Value>;

export interface ShownGuess {
  seat: Seat;
  /** Empty for no guess. */
  text: string;
  /** Null until the word is shown. A near miss waits for its judge's ruling. */
  mark: 'match' | 'near' | 'accepted' | 'wrong' | null;
}

/** One word's part of the reveal. */
export interface Reveal {
  guesses: ShownGuess[];
  word: string | null;
  /** Null until its judge has said. */
  spoken: boolean | null;
}

export type Phase =
  | { name: 'supplying' | 'reading' | 'telling' | 'guessing' }
  | { name: 'judging'; reveals: Pair<Reveal> }
  | { name: 'scoring'; reveals: Pair<Reveal>; points: Record<Seat, number>; wasList: boolean };

/** What everybody may know of the story in hand. */
export interface Story {
  number: number;
  teller: Seat;
  /** Clockwise from the teller. Whoever arrives during a story is not among them. */
  listeners: Seat[];
  authors: Pair<Seat>;
  /** The listeners who say that it was a list. */
  listCalls: Seat[];
  phase: Phase;
}

export interface State {
  story: Story;
  words: Pair<string | null>;
  guesses: Sealed<Pair<string>>;
  /** The idea that each author was last offered. */
  offered: Pair<string | null>;
  ideas: Pair<Ideas>;
  scores: Record<Seat, number>;
  /** How many stories each has yet to finish. */
  owed: Record<Seat, number>;
  /** Words guessed right, and words told that nobody guessed. */
  found: Record<Seat, number>;
  hidden: Record<Seat, number>;
  seconds: number;
  listRule: boolean;
}

export type Event =
  | { type: 'spotlight'; teller: Seat; authors: Pair<Seat> }
  | { type: 'supplied'; seat: Seat; slot: Slot }
  | { type: 'words-ready'; teller: Seat }
  | { type: 'begun'; teller: Seat }
  | { type: 'ended'; early: boolean }
  | { type: 'guessed'; seat: Seat }
  | { type: 'list-called'; seat: Seat; agree: boolean; calls: number; needed: number }
  | { type: 'revealing'; slot: Slot }
  | { type: 'guess-shown'; slot: Slot; seat: Seat; text: string; among: number }
  | { type: 'word-shown'; slot: Slot; word: string; right: Seat[]; near?: Seat[] }
  | { type: 'accepted'; seat: Seat; text: string; accepted: boolean; wasNear?: boolean }
  | { type: 'judged'; seat: Seat; word: string; spoken: boolean }
  | { type: 'scored'; teller: Seat; points: Record<Seat, number>; wasList: boolean }
  | { type: 'void'; teller: Seat };

export type Timer = 'story';

export interface TableView extends Story, Pick<State, 'scores' | 'seconds' | 'listRule'> {
  /** This story's number, plus those still to come. */
  stories: number;
  supplied: Pair<boolean>;
  /** Those whose guesses are locked. */
  ready: Seat[];
  /** English unless given. */
  wordLanguage?: string;
}

export interface HandView {
  /** The words that this seat knows. */
  words: Pair<string | null>;
  idea: string | null;
  guess: Pair<string> | null;
  /** For the storyteller. */
  decoys?: string[];
}
