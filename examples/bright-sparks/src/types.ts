import type { Seat, Sealed } from 'parlour-kit';
import type { Picture } from 'parlour-kit/packs';

export type Kind = 'steady' | 'lonely' | 'lightning' | 'final';
export type Stake = 'nothing' | 'half' | 'all';

/** A question as it is written. With no wrong answers, the players type theirs. */
export interface Card {
  question: string;
  answer: string;
  wrong?: string[];
  topic?: string;
  picture?: Picture;
}

/** What everybody may know of a question while it is open. */
export interface Asked {
  text: string;
  picture: Picture | null;
  /** Null if the answer is typed. */
  choices: string[] | null;
}

interface Answer {
  text: string;
  at: number;
}

/** Everybody who gave one answer. */
export interface Camp {
  text: string;
  right: boolean;
  /** The captain may count it. */
  arguable: boolean;
  seats: Seat[];
}

export interface Verdict {
  answer: string;
  camps: Camp[];
  gains: Record<Seat, number>;
  /** In a lightning round: how many milliseconds each right answer came after the first. */
  behind: Record<Seat, number>;
}

export type Phase =
  | { name: 'picking'; picker: Seat | null; topics: string[] }
  | { name: 'staking' }
  | { name: 'reading'; asked: Asked; answer: string }
  | { name: 'answering'; asked: Asked; answer: string; answers: Sealed<Answer> }
  | { name: 'shown'; asked: Asked; answers: Sealed<Answer>; verdict: Verdict };

interface Tally {
  right: number;
  quickest: number;
  alone: number;
}

export interface State {
  phase: Phase;
  /** Of the question in hand, from 1. */
  number: number;
  total: number;
  kind: Kind;
  topic: string | null;
  lightning: boolean;
  /** The questions that are dealt and not yet asked: all of a host's, or one round of the built-in. */
  queue: Card[];
  /** The built-in topics that have had their round. */
  played: string[];
  /** The questions that this host has asked, oldest first, and the keepsake that holds them. */
  history: { key: string; ids: number[] };
  /** Without the gains of a verdict that is still on show. */
  scores: Record<Seat, number>;
  stakes: Sealed<Stake>;
  tallies: Record<Seat, Tally>;
}

export interface TableView extends Pick<State, 'number' | 'total' | 'kind' | 'topic' | 'scores'> {
  /** Left out for English. */
  wordLanguage?: string;
  phase:
    | Extract<Phase, { name: 'picking' | 'staking' }>
    | { name: 'reading' | 'answering'; asked: Asked }
    | { name: 'shown'; asked: Asked; verdict: Verdict; judge: Seat | null };
}

export interface HandView {
  answer: string | null;
  stake: Stake | null;
}

/** What the last question did to one player. */
export interface Surge {
  seat: Seat;
  before: number;
  staked: number;
  after: number;
}

export type Event =
  | { type: 'round'; kind: Kind; round: number; topic: string | null }
  | { type: 'offered'; seat: Seat }
  | { type: 'asked'; number: number; text: string }
  | { type: 'opened'; choices: string[] | null }
  | { type: 'closed' }
  | {
      type: 'revealed';
      answer: string;
      right: Seat[];
      answered: number;
      /** In a lightning round: who was first, and by how many milliseconds if anybody was second. */
      first: { seat: Seat; by: number | null } | null;
    }
  | { type: 'ruled'; text: string; counts: boolean }
  /** Highest `after` first. */
  | { type: 'surged'; surges: Surge[] };

export type Timer = 'pick' | 'stake' | 'read' | 'answer' | 'next' | 'appeal';
