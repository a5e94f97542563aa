import type { Sealed, Seat } from '../../engine/index.ts';

export type Parity = 'odd' | 'even';

/** The stones that each seat showed. */
export type Shown = Record<Seat, number>;

export interface Round {
  number: number;
  shown: Shown;
  /** Null when the counts were the same, and went into the pot. */
  taker: Seat | null;
}

export interface State {
  phase: { name: 'picking'; picker: Seat } | { name: 'showing'; odd: Seat; counts: Sealed<number> };
  players: Seat[];
  pockets: Record<Seat, number>;
  pot: number;
  round: number;
  /** The last few rounds, oldest first. */
  recent: Round[];
  /** How many stones each has had out of the pot. */
  raided: Record<Seat, number>;
  fairPlay: boolean;
  /** The last round, or zero for no limit. */
  limit: number;
}

export type Event =
  | { type: 'picked'; seat: Seat; parity: Parity }
  | { type: 'swapped'; odd: Seat; even: Seat }
  | { type: 'locked'; seat: Seat }
  | { type: 'counting' }
  | { type: 'shown'; shown: Shown }
  | { type: 'taken'; seat: Seat; stones: number; pocket: number }
  | { type: 'potted'; stones: number; pot: number }
  | { type: 'pot-taken'; seat: Seat; stones: number; pocket: number };

/** All of the state but the counts, of which the table learns only who has locked one. */
export interface TableView extends Omit<State, 'phase'> {
  phase: { name: 'picking'; picker: Seat } | { name: 'showing'; odd: Seat; ready: Seat[] };
}

export interface HandView {
  /** The count in this seat's closed fist. */
  locked: number | null;
  /** The counts that this seat may show. */
  counts: number[];
}
