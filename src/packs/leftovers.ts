import { sentence, type Sentence } from '../language/sentence.ts';
import { excerpt } from './fault.ts';
import { isPlainHeading } from './headings.ts';
import type { PackKind } from './kinds.ts';
import type { Layout } from './layout.ts';
import type { Row } from './rows.ts';
import type { Source } from './source.ts';

interface Cell {
  line: number;
  text: string;
}

/** All that a reading leaves out, gathered so that the host can be told. */
export class Leftovers {
  readonly above: Row[] = [];
  readonly repeats: number[] = [];
  /** Cells in a column that has neither a list nor a heading. */
  readonly strays: Cell[] = [];
  /** Entries whose label is no list's. */
  readonly unlabelled: Cell[] = [];

  /** With no `kind`, the header was not guessed at. */
  notes(kind: PackKind | null, source: Source, { header, columns }: Layout): Sentence[] {
    const { above, repeats, strays, unlabelled } = this;
    const headings = header?.cells ?? [];
    const unused = headings.filter((cell, at) => cell !== '' && !columns[at]);
    const guessed =
      kind !== null &&
      headings.some((cell, at) => cell && columns[at] && !isPlainHeading(kind, cell));
    const titles = above.map(({ cells }) => cells.join(' ')).join(' / ');
    const [[stray], [loose], [repeat]] = [strays, unlabelled, repeats];
    const listed = (cells: string[]): { text: string } => ({
      text: excerpt(cells.filter(Boolean).join(', ')),
    });
    return [
      ...source.notes,
      above.length > 0 &&
        sentence('Skipped above the header: “{text}”.', { text: excerpt(titles) }),
      guessed &&
        source.header !== 'first' &&
        sentence('Read as the header: “{text}”.', listed(headings)),
      unused.length > 0 && sentence('Columns not used: “{text}”.', listed(unused)),
      !!stray &&
        source.at(
          stray.line,
          sentence(
            '{more, plural, =0 {“{text}” is not in a column that is used.} one {“{text}” and one more are not in a column that is used.} other {“{text}” and # more are not in a column that is used.}}',
            { text: excerpt(stray.text), more: strays.length - 1 },
          ),
        ),
      !!loose &&
        source.at(
          loose.line,
          sentence(
            '{more, plural, =0 {“{text}” is not in a category that is used.} one {“{text}” and one more are not in a category that is used.} other {“{text}” and # more are not in a category that is used.}}',
            { text: excerpt(loose.text), more: unlabelled.length - 1 },
          ),
        ),
      repeat !== undefined &&
        source.at(
          repeat,
          sentence(
            '{count, plural, one {Dropped a duplicate.} other {Dropped # duplicates, from here on.}}',
            { count: repeats.length },
          ),
        ),
    ].filter((note) => note !== false);
  }
}
