import type { Sealed, Seat } from '../../engine/index.ts';

export type Parity = 'odd' | 'even';

export interface Round {
  shown: Record<Seat, number>;
  /** Null when the counts were the same, and went into the pot. */
  taker: Seat | null;
  potTaker: Seat | null;
}

export interface State {
  phase: { name: 'picking'; picker: Seat } | { name: 'showing'; odd: Seat; counts: Sealed<number> };
  players: Seat[];
  pockets: Record<Seat, number>;
  pot: number;
  round: number;
  /** The last few rounds, oldest first. */
  recent: Round[];
  fairPlay: boolean;
  /** Zero for none. */
  limit: number;
}

export type Event =
  | { type: 'picked'; seat: Seat; parity: Parity }
  | { type: 'locked'; seat: Seat }
  | { type: 'counting' }
  | { type: 'shown'; shown: Record<Seat, number> }
  | { type: 'taken'; seat: Seat; stones: number }
  | { type: 'potted'; stones: number }
  | { type: 'pot-taken'; seat: Seat; stones: number };

export interface TableView extends Omit<State, 'phase'> {
  phase: { name: 'picking'; picker: Seat } | { name: 'showing'; odd: Seat; ready: Seat[] };
}

export interface HandView {
  locked: number | null;
  /** The counts that this seat may show. */
  counts: number[];
}
