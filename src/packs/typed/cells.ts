import { isSentence, named, sentence, type Sentence } from '../../language/sentence.ts';
import { excerpt } from '../fault.ts';
import type { Field, PackRow, RowKind } from '../kinds.ts';
import { faultIn } from '../read.ts';

/** Plain, or with a comma or a point before the decimals. "1,234" could be either, so it is neither. */
const NUMBER = /^[-+]?\d+(?:[.,]\d+)?$/;
const GROUPED_OR_DECIMAL = /^[-+]?[1-9]\d{0,2}[.,]\d{3}$/;
const GROUPED = /^[-+]?\d{1,3}(?:([ ,.'’])\d{3})(?:\1\d{3})*$/;
/** What a spreadsheet leaves in a cell that it could not work out. */
const FORMULA_ERROR = /^#(?:N\/A|VALUE!|REF!|NAME\?|DIV\/0!|NUM!|NULL!|#+)$/;

/** A row as it was typed: each field's cells. */
export type Cells = Partial<Record<string, string[]>>;

/** The row that cells give, or what is wrong with them. A picture's id is its file's name for now. */
export function rowOf({ fields }: RowKind, cells: Cells): PackRow | Sentence {
  const row: PackRow = {};
  for (const field of fields) {
    const given = (cells[field.id] ?? []).filter((cell) => !isPictureInCell(field, cell));
    const texts = given.filter(Boolean);
    if (texts.length === 0 && field.optional) continue;
    const read = valueOf(field, texts, given);
    if ('fault' in read) return read.fault;
    row[field.id] = read.value;
  }
  return row;
}

/** The row as its game's `tidy` leaves it, or what is wrong with it. */
export function tidied(
  kind: RowKind,
  row: PackRow | Sentence,
  all: readonly PackRow[],
): PackRow | Sentence {
  const tidy = isSentence(row) ? row : (kind.tidy?.(row, all) ?? row);
  return typeof tidy === 'string' ? named(tidy) : tidy;
}

/** Excel writes an error in a cell that a picture sits in. */
function isPictureInCell({ type }: Field, cell: string): boolean {
  return type === 'picture' && FORMULA_ERROR.test(cell);
}

function valueOf(
  field: Field,
  texts: string[],
  given: string[],
): { value: PackRow[string] } | { fault: Sentence } {
  const column = named(field.label);
  const [text, second] = texts;
  if (text === undefined)
    return { fault: sentence('There is nothing under {column}.', { column }) };
  const longest = 'longest' in field ? field.longest : Infinity;
  for (const each of texts) {
    const fault = FORMULA_ERROR.test(each)
      ? sentence('There is the spreadsheet’s error {error} under {column}.', {
          error: each,
          column,
        })
      : faultIn(each, longest, field.label);
    if (fault) return { fault };
  }
  if (field.type === 'texts') {
    if (texts.length > field.most)
      return {
        fault: sentence('There are {count, number} under {column}, and the limit is {most}.', {
          count: texts.length,
          column,
          most: field.most,
        }),
      };
    // A blank keeps its place, or "the third" would come to mean another.
    return { value: given.slice(0, given.lastIndexOf(texts.at(-1) as string) + 1) };
  }
  const cell = { text: excerpt(text), column };
  if (second !== undefined)
    return {
      fault: sentence('Both “{text}” and “{other}” are under {column}.', {
        ...cell,
        other: excerpt(second),
      }),
    };
  switch (field.type) {
    case 'text':
      return { value: text };
    case 'picture':
      return /^(?:https?|data):/i.test(text)
        ? {
            fault: sentence(
              '“{text}” is under {column}, which takes a file’s name, since Parlour fetches nothing from the web.',
              cell,
            ),
          }
        : { value: { pictureId: text } };
    case 'choice': {
      const value = field.choices.find((choice) => choice.toLowerCase() === text.toLowerCase());
      if (value !== undefined) return { value };
      return {
        fault: sentence('“{text}” is under {column}, which takes {choices}.', {
          ...cell,
          choices: { either: field.choices },
        }),
      };
    }
    case 'number': {
      const signed = text.replace('−', '-');
      if (GROUPED_OR_DECIMAL.test(signed))
        return {
          fault: sentence(
            '“{text}” is under {column}, which takes a number with no mark for thousands, and not just three decimals.',
            cell,
          ),
        };
      const plain =
        GROUPED.test(signed) && !/^[-+]?0/.test(signed) ? signed.replace(/[ ,.'’]/g, '') : signed;
      const value = NUMBER.test(plain) ? Number(plain.replace(',', '.')) : NaN;
      if (value >= field.min && value <= field.max) return { value };
      const range = { min: String(field.min), max: String(field.max) };
      return {
        fault: sentence('“{text}” is under {column}, which takes a number from {min} to {max}.', {
          ...cell,
          ...range,
        }),
      };
    }
  }
}

/** The cells that `rowOf` reads back as this row. */
export function cellsOf({ fields }: RowKind, row: PackRow): Cells {
  const entries = fields.map(({ id }): [string, string[]] => {
    const value = row[id];
    if (value === undefined || Array.isArray(value)) return [id, value ?? []];
    if (typeof value === 'object') return [id, [value.pictureId]];
    const text = String(value);
    return [id, [typeof value === 'number' && GROUPED_OR_DECIMAL.test(text) ? `${text}0` : text]];
  });
  return Object.fromEntries(entries);
}

/** Rows under a header, with as many columns for each field as any row fills. */
export function tableOf(kind: RowKind, rows: readonly PackRow[]): string[][] {
  const all = rows.map((row) => cellsOf(kind, row));
  const columns = kind.fields.flatMap(({ id, label, type, optional }) => {
    const length = Math.max(Number(!optional), ...all.map((cells) => cells[id]?.length ?? 0));
    const heading = (at: number): string => (type === 'texts' ? `${label} ${at + 1}` : label);
    return Array.from({ length }, (_, at) => ({ id, at, heading: heading(at) }));
  });
  return [
    columns.map(({ heading }) => heading),
    ...all.map((cells) => columns.map(({ id, at }) => cells[id]?.[at] ?? '')),
  ];
}
