import type { TemplateResult } from 'lit';
import type { Keepsake } from '../../../src/engine/index.ts';
import type { Sentence } from '../../../src/language/sentence.ts';
import type { Reading } from '../../../src/packs/fault.ts';
import type { Sheet } from '../../../src/packs/workbook.ts';

/** What the editor has read, and not yet kept. */
export interface Draft {
  summary(): string;
  /** All that was left out. */
  notes: Sentence[];
  /** The host should be shown the columns. */
  doubtful: boolean;
  /** Null while it still wants something, which its preview asks for. */
  keepsake(title: string): Keepsake | null;
  preview(): TemplateResult;
}

/** A pack that has been kept. */
export interface Opened {
  summary(): string;
  /** Gives the text to edit it by. */
  edit(): string;
  export(): void;
}

/** Where the editor's work differs between lists of words and rows of fields. */
export interface Contents {
  /** Throws a `PackFault`. */
  read(text: string, reading?: Reading): Draft;
  /** Null if this version cannot open it. */
  open(pack: Keepsake): Opened | null;
  /** Takes in whatever came with a sheet besides its text. */
  take?(sheet: Sheet): Promise<void>;
  /** The text is now blank. */
  blank?(): void;
  /** Forgets all but the text. */
  clear?(): void;
  /** Beside *Open a file*. */
  tools?(): TemplateResult;
  /** A form that has the bench to itself while it is open. */
  form?(): TemplateResult | null;
}
