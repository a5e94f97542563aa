import type { TemplateResult } from 'lit';

/** One part of the kit, on show. */
export interface Specimen {
  title: string;
  /** Its files in the kit. */
  files: string[];
  /** The least that there is to write. */
  code: string;
  /** If given, a button with this label counts `value` up. */
  deed?: string;
  /** `value` is all the state that a specimen has, and starts at 0. */
  draw(value: number, set: (value: number) => void): TemplateResult;
}
