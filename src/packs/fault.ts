import type { Sentence } from '../language/sentence.ts';
import { WordedError } from '../language/worded-error.ts';

/** In `Reading.columns`, the column that names each row's list, as in `Gran,Person`. */
export const LABELS = '(labels)';

/** How the host says that a pack is to be read. */
export interface Reading {
  /** Whether a line is cut into cells. If not it is one entry, commas and all. */
  split: boolean;
  /** Whether it has a header. */
  headed: boolean;
  /** The list that each column goes to, `LABELS`, or null for a column of something else. */
  columns: (string | null)[];
  /** The same for any further cells. Without it, they are a fault. */
  rest?: string | null;
  /** The list that a label means, by the label in lower case, where it does not name that list. */
  labels?: ReadonlyMap<string, string | null>;
  /** In a pack of rows, one that has a fault is left out with a note. */
  lenient?: boolean;
}

/** One way to read an ambiguous pack, for the host to pick. */
export interface Offer extends Reading {
  label: Sentence;
}

/** Why a pack cannot be read, in a sentence for the host. */
export class PackFault extends WordedError {
  readonly readings: Offer[];

  /** Whether the host may mend it by saying which column is which. */
  readonly aboutColumns: boolean;

  constructor(said: Sentence, readings: Offer[] = [], aboutColumns = readings.length > 0) {
    super(said);
    this.aboutColumns = aboutColumns;
    this.readings = readings;
  }
}

/** The start of a host's text. */
export function excerpt(text: string): string {
  const letters = [...text.trim().slice(0, 200)];
  return `${letters.slice(0, 50).join('')}${letters.length > 50 ? '…' : ''}`;
}
