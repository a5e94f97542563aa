import type { InkColour, Seat, Sketch } from 'parlour-kit';

/** What to draw: "a walrus", "on roller skates". */
export interface Card {
  thing: string;
  doing: string;
  /** How its language puts the two together, if not as `{thing} {doing}`. */
  form?: string;
}

/** A round. In a `line` or `quick` wash the TV shows the pictures as they are drawn; in a `drum` it does not. */
export type Wash = 'line' | 'quick' | 'drum';
type Phase = 'drawing' | 'picking' | 'showing' | 'scored';
export type Timer = 'drawing' | 'picking';

/** Who has the same card, or `odd` for nobody. */
export type Pick = Seat;
export const ODD = 'odd';

/** A player's round, once it can be told. */
export interface Outcome {
  seat: Seat;
  card: Card;
  /** Null if they ran out of time. */
  pick: Pick | null;
  right: boolean;
  /** The first of the round to be right. */
  sharpest: boolean;
  points: number;
}

export interface Round {
  number: number;
  wash: Wash;
  phase: Phase;
  /** Those with a peg on the line, in its order. */
  artists: Seat[];
  cards: Record<Seat, Card>;
  sketches: Record<Seat, Sketch>;
  /** Those who have said that they are done have one, which may be blank. */
  labels: Record<Seat, string>;
  /** What is in each label's field, to be used if the time runs out. */
  typed: Record<Seat, string>;
  picks: Record<Seat, Pick>;
  /** Who has picked, first to last. A change of mind goes to the back. */
  order: Seat[];
  /** Whose pictures the TV is holding up. */
  shown: Seat[];
  gained: Record<Seat, number>;
}

export type FeatName = 'pairs-found' | 'recognised' | 'odd-and-proud' | 'sharp-eyed';

export interface State {
  /** English unless given. It is here since a stream's rule gets no table. */
  wordLanguage?: string;
  round: Round;
  rounds: number;
  seconds: number;
  labelled: boolean;
  scores: Record<Seat, number>;
  feats: Record<FeatName, Record<Seat, number>>;
  /** What has come up tonight. */
  seen: { things: string[]; doings: string[] };
}

export type Event =
  | { type: 'dealt'; number: number; wash: Wash }
  | { type: 'done'; seat: Seat }
  | { type: 'pegged'; wash: Wash }
  | { type: 'picked'; seat: Seat }
  | { type: 'odd-socks'; socks: Outcome[] }
  | { type: 'paired'; socks: [Outcome, Outcome]; among: number }
  | { type: 'scored'; best: Seat[]; points: number };

/** What a phone needs to tell the pictures apart, with none of their ink. */
export interface Peg {
  seat: Seat;
  /** These two are withheld until the drawing is over. */
  colour: InkColour | null;
  label: string;
}

export interface TableView {
  number: number;
  rounds: number;
  wash: Wash;
  phase: Phase;
  labelled: boolean;
  seconds: number;
  pegs: Peg[];
  /** Those who have finished drawing, or have picked. */
  ready: Seat[];
  scores: Record<Seat, number>;
  gained: Record<Seat, number>;
}

/** The pictures that are on the TV. */
export type BoardView = Record<Seat, Sketch>;

export interface HandView {
  /** Null for somebody who has come too late for this round. */
  card: Card | null;
  sketch: Sketch;
  pick: Pick | null;
}
