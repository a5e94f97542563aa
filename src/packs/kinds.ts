import type { Picture } from '../engine/shelf/pictures.ts';
import type { Sentence } from '../language/sentence.ts';

/** The longest word or phrase that a player can type, and so the longest that a pack can hold. */
export const MAX_ENTRY_LENGTH = 40;

export interface PackList {
  id: string;
  /** Its heading in a file. Marked with `msg`, it is shown and read in the host's language too. */
  label: string;
  /** "12 traits". Without it, the editor says "Trait: 12". */
  counted?(count: number): Sentence;
  /** Other headings that mean it, in the singular and in lower case. */
  aliases: readonly string[];
  /** Headings that mean it only if the other lists have theirs beside it, as "Name" by "Place". */
  hints?: readonly string[];
}

/** What one game's packs hold, and where the host keeps them. */
export interface PackKind {
  shelf: string;
  lists: readonly PackList[];
}

/** One column of a pack of rows. Its `label` is its heading, and it may not be blank unless `optional`. */
export type Field = PackList & {
  optional?: boolean;
  /** Some spreadsheets have it, but `tidy` turns it into others, so the editor's form leaves it out. */
  importOnly?: boolean;
} & (
    | { type: 'text'; longest: number }
    /** Several texts, each in a column of its own. */
    | { type: 'texts'; longest: number; most: number }
    | { type: 'number'; min: number; max: number }
    | { type: 'choice'; choices: readonly string[] }
    | { type: 'picture' }
  );

type ValueOf<F> = F extends { type: 'texts' }
  ? string[]
  : F extends { type: 'number' }
    ? number
    : F extends { type: 'picture' }
      ? Picture
      : F extends { choices: readonly (infer Choice)[] }
        ? Choice
        : string;

type RowWith<Fields extends readonly Field[]> = {
  [F in Fields[number] as F extends { optional: true } ? never : F['id']]: ValueOf<F>;
} & { [F in Fields[number] as F extends { optional: true } ? F['id'] : never]?: ValueOf<F> };

/** One row of any pack. */
export type PackRow = Partial<Record<string, string | string[] | number | Picture>>;

/** Packs whose rows hang together, such as a question and its answer. */
export interface RowKind<Fields extends readonly Field[] = readonly Field[], Row = PackRow> {
  shelf: string;
  /** "12 questions". Without it, the editor says "12 rows". */
  counted?(count: number): Sentence;
  fields: Fields;
  /** Puts a row in order as it is read, or says what is wrong with it, in a whole sentence. */
  tidy?(row: Row, all: readonly Row[]): Row | Sentence | string;
}

export type RowOf<Kind extends { fields: readonly Field[] }> = RowWith<Kind['fields']>;

/** Describes a pack of rows, keeping the exact types of its fields. */
export function describeRows<const Fields extends readonly Field[]>(
  kind: RowKind<Fields, NoInfer<RowWith<Fields>>>,
): RowKind<Fields> {
  return kind as unknown as RowKind<Fields>;
}

/** Fields go by their headings as lists do, so the same code finds them. */
export function headingsOf(kind: PackKind | RowKind): PackKind {
  return 'fields' in kind ? { shelf: kind.shelf, lists: kind.fields } : kind;
}

/** The same kind, whose lists or fields also answer to their labels as `translate` gives them. */
export function withHeadingsIn<Kind extends PackKind | RowKind>(
  kind: Kind,
  translate: (label: string) => string,
): Kind {
  const lists = headingsOf(kind).lists.map((list) => {
    const own = translate(list.label);
    return own === list.label ? list : { ...list, aliases: [own.toLowerCase(), ...list.aliases] };
  });
  return { ...kind, ['fields' in kind ? 'fields' : 'lists']: lists };
}
