/** What passes between the app and the code in its sandbox, always as JSON text. */

/** In a description of a game, the key of what stands for something that JSON cannot hold. */
export const MARK = '$parlour';

export type Marked = { [MARK]: 'function'; id: number } | { [MARK]: 'picture'; markup: string };

/** Something of the app's that the game may use until the call returns. */
export interface Loan {
  kind: 'circle' | 'table' | 'chance' | 'object' | 'function';
  id: number;
  data: object;
  methods: string[];
  getters: string[];
}

/** One thing that a function is given. A loan may be a field of it, as `name` is of a learner. */
export interface Given {
  value?: unknown;
  loan?: Loan;
  fields?: Record<string, Loan>;
}

/** The app's side asks. The first thing given to a call travels beside this, since it is often large. */
export type Order =
  | { type: 'open'; game: string; part: 'load' | 'ui' | 'cover'; language?: string }
  | { type: 'call'; id: number; given: Given[]; first: 'none' | 'new' | 'again' | 'changes' }
  /** What came of the promise that the last order gave. */
  | { type: 'take' };

export interface Reply {
  value?: unknown;
  error?: string;
  promised?: true;
  /** The value has marks in it. */
  described?: true;
  /** The state, if a rule has changed it. */
  state?: unknown;
}

/** The game's side asks. */
export type Request =
  | { type: 'log'; text: string }
  | { type: 'intl'; maker: string; settings: unknown[]; method: string; given: unknown[] }
  | {
      type: 'use';
      id: number;
      member: string;
      given: { value?: unknown; callback?: number }[];
      state?: unknown;
    };

/** Takes a `Request`, and gives a `Reply`. */
export type Host = (request: string) => string;
