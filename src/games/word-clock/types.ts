import type { Seat, Table, Vote } from '../../engine/index.ts';

/** Why a word scores nothing: it is on the sheet, or too few were there to vouch for it. */
type Void = 'repeat' | 'unlisted';

export interface Word {
  /** In capitals, with a phrase's spaces. */
  text: string;
  points: number;
  by: Seat;
  void: Void | null;
}

/** A line of the master sheet. Times are milliseconds of play. */
export type Line =
  | { kind: 'name'; board: number; at: number; seat: Seat; name: string; spells: string[] }
  | ({ kind: 'word'; board: number; at: number; scorers: Seat[] } & Word)
  | { kind: 'visit'; seat: Seat; from: number; to: number };

export interface Member {
  /** The last thing that they tried and that the word list lacks. */
  unlisted: string | null;
  wordPoints: number;
  /** The length of the visits that are over. */
  played: number;
  /** When this visit began; null between visits. */
  since: number | null;
  /** When their phone was lost, and how many words had been made by then. */
  lost: { at: number; words: number } | null;
}

export interface Board {
  number: number;
  /** One for each hour that is filled. */
  words: Word[];
  pot: string;
  given: Partial<Record<Seat, string>>;
  /** Tiles that were on the clock when their name was turned down. */
  stranded: string;
}

export interface Proposal {
  id: number;
  by: Seat;
  text: string;
  /** Whether the word list has it. If not, it needs a majority. */
  listed: boolean;
  vote: Vote;
}

export interface Hint {
  exists: boolean;
  firstLetter: string | null;
}

export interface State {
  members: Record<Seat, Member>;
  /** Each lasts the night, from match to match. */
  fullNames: Partial<Record<Seat, string>>;
  board: Board;
  sheet: Line[];
  proposals: Proposal[];
  proposed: number;
  clearing: Vote | null;
  /** A minute has passed without a word. */
  stuck: boolean;
  hint: Hint | null;
  smallParty: boolean;
  hints: boolean;
}

export type Event =
  | { type: 'entered'; seat: Seat }
  | { type: 'left'; seat: Seat; minutes: number }
  | { type: 'gave'; seat: Seat; letters: string }
  | { type: 'corrected'; seat: Seat; name: string }
  | { type: 'turned-down'; seat: Seat }
  | { type: 'proposed'; seat: Seat; text: string; listed: boolean }
  | { type: 'opposed'; seat: Seat; text: string }
  | { type: 'dropped'; text: string }
  | ({ type: 'filled'; hour: number } & Word)
  | { type: 'hinted'; hour: number; hint: Hint }
  | { type: 'clearing'; seat: Seat; agree: boolean }
  | { type: 'cleared'; board: number; full: boolean }
  | { type: 'new-board'; board: number };

export type Timer = 'proposal' | 'stuck' | 'lost' | 'minute' | 'end';

export type ClockTable = Table<Event, Timer>;

export interface Score {
  wordPoints: number;
  minutes: number;
  active: boolean;
}

export interface TableView extends Pick<
  State,
  'board' | 'sheet' | 'proposals' | 'clearing' | 'hint' | 'smallParty' | 'hints'
> {
  /** Left out for English. */
  wordLanguage?: string;
  scores: Record<Seat, Score>;
  /** When each visit that is in progress began. The views in a version 1 replay lack this. */
  visiting?: Record<Seat, number>;
  /** Those whose phones are in reach, and so who vote. */
  voters: Seat[];
  mayClear: boolean;
  captain: Seat | null;
}

export interface HandView {
  fullName: string | null;
  unlisted: string | null;
}
