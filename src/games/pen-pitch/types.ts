import type { Question, Sealed, Seat } from '../../engine/index.ts';
import type { Ideas } from '../../packs/index.ts';

type Phase =
  'volunteering' | 'suggesting' | 'presenting' | 'claiming' | 'assigning' | 'pitching' | 'sold';

/** For each customer, the author of the trait that they play. */
export type Casting = Record<Seat, Seat>;

/** For each customer, the author of the trait that they want, or null if any will do. */
export type Claims = Partial<Record<Seat, Seat | null>>;

export interface Sale {
  seller: Seat;
  buyer: Seat;
  character: string[];
  cents: number;
}

/** What everybody may know of the sale in hand. */
export interface Shop {
  phase: Phase;
  /** Null until somebody volunteers. */
  seller: Seat | null;
  /** Clockwise from the seller. Whoever arrives during a sale is not among them. */
  customers: Seat[];
  lap: 1 | 2;
  /** The authors whose traits have been presented on this lap, in that order. */
  presented: Seat[];
  claims: Claims;
  casting: Casting;
  cents: number;
  talkingTo: Seat | null;
  pitched: Seat[];
  /** The pitch timer has rung for this customer. */
  overtime: boolean;
}

export interface State {
  shop: Shop;
  question: Question | null;
  /** This lap's traits, by author. */
  traits: Sealed<string>;
  characters: Record<Seat, string[]>;
  /** The idea that each customer was last offered. */
  offered: Sealed<string>;
  ideas: Ideas;
  receipt: Sale[];
  hidden: boolean;
  secondTrait: boolean;
  shortNight: boolean;
  /** The shop shuts after so many. Zero for no limit. */
  sales: number;
  pitchSeconds: number;
}

export type Event =
  | { type: 'opened'; seller: Seat }
  | { type: 'suggested'; seat: Seat }
  /** The trait is null when characters are hidden. */
  | { type: 'presented'; seat: Seat; trait: string | null }
  | { type: 'claimed'; seat: Seat; author: Seat | null }
  | { type: 'disputed'; seller: Seat; among: Seat[] }
  | { type: 'assigned'; seat: Seat }
  | { type: 'cast'; characters: Record<Seat, string[]>; again: boolean }
  | { type: 'approached'; seller: Seat; seat: Seat }
  | { type: 'declined'; seat: Seat }
  | { type: 'priced'; cents: number }
  | { type: 'overtime'; seller: Seat }
  | ({ type: 'sold' } & Sale)
  | { type: 'unmasked'; characters: Record<Seat, string[]> }
  | { type: 'closed'; seller: Seat };

export type Timer = 'question' | 'pitch';

export interface TableView extends Shop, Pick<State, 'question' | 'receipt' | 'hidden'> {
  laps: 1 | 2;
  /** Null if the shop stays open until everybody has sold. */
  salesLeft: number | null;
  /** Those who have sent a trait on this lap. */
  ready: Seat[];
  /** These two are empty while characters are hidden. */
  traits: Record<Seat, string>;
  characters: Record<Seat, string[]>;
  yetToSell: Seat[];
  /** English unless given. */
  wordLanguage?: string;
}

export interface HandView {
  idea: string | null;
  suggested: string | null;
  /** This lap's presented traits by author, which a customer sees even when they are hidden. */
  traits: Record<Seat, string>;
  character: string[];
}
