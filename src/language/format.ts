import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import type { GetICUArgs } from '@schummar/icu-type-parser';
import { IntlMessageFormat, type Formatters } from 'intl-messageformat';
import { stretch } from './stretch.ts';
import { directionOf, localeOf, STRETCHED } from './tags.ts';

/** What can fill a `{blank}`. An array becomes a list: "Ann, Bo and Cy". */
export type Value = string | number | readonly (string | number)[];

type Blanks<Text extends string, Filling> = GetICUArgs<
  Text,
  { ICUArgument: Filling; ICUNumberArgument: number; ICUDateArgument: Date | number }
>;

/** What a message must be given, read from its own text. */
export type Given<Text extends string, Filling = Value> = Text extends `${string}{${string}`
  ? [values: Blanks<Text, Filling>]
  : [];

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const LEFT_TO_RIGHT = /[^\P{L}\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/u;

function shared<Given extends unknown[], Made>(
  Maker: new (...given: Given) => Made,
): (...given: Given) => Made {
  const made = new Map<string, Made>();
  return (...given) => {
    const key = JSON.stringify(given);
    if (!made.has(key)) made.set(key, new Maker(...given));
    return made.get(key) as Made;
  };
}

/** These are slow to make, and left to itself the library makes them again for each message. */
const INTL = {
  getNumberFormat: shared<[(string | string[])?, object?], Intl.NumberFormat>(Intl.NumberFormat),
  getDateTimeFormat: shared(Intl.DateTimeFormat),
  getPluralRules: shared(Intl.PluralRules),
} satisfies Formatters;
const listFormat = shared(Intl.ListFormat);

/** Numbers, lists and sentences, as one language writes them. */
export class Formatter {
  readonly #locale: string;
  readonly #messages = new Map<string, IntlMessageFormat>();

  constructor(readonly language: string) {
    this.#locale = localeOf(language);
  }

  number(value: number, options: Intl.NumberFormatOptions = {}): string {
    const format = INTL.getNumberFormat(this.#locale, options);
    // Adding zero takes the sign off −0, which `Intl` would show.
    const shown = format.format(value + 0).replace('-', '−');
    // Even at its narrowest, Arabic's dollar names a country.
    return options.currencyDisplay === 'narrowSymbol' ? shown.replace('US$', '$') : shown;
  }

  list(items: readonly (string | number)[], type: Intl.ListFormatType = 'conjunction'): string {
    const format = listFormat(this.#locale, { type });
    const shown = items.map((item) => String(this.#shown(item)));
    if (this.language !== STRETCHED) return format.format(shown);
    const parts = format.formatToParts(shown);
    return parts.map(({ type, value }) => (type === 'literal' ? stretch(value) : value)).join('');
  }

  /** Text that has no blanks, and is not read for any. */
  plain(text: string): string {
    return this.language === STRETCHED ? stretch(text) : text;
  }

  /** Fills an ICU message. Values that are objects, and what its tags return, stay apart in the list. */
  parts(message: string, values: Record<string, unknown> = {}): unknown[] {
    if (!/[{<]/.test(message)) return [this.plain(message)];
    let format = this.#messages.get(message);
    format ??= new IntlMessageFormat(this.#prepared(parse(message)), this.#locale, undefined, {
      formatters: INTL,
    });
    this.#messages.set(message, format);
    const filled = { ...values };
    for (const name in values) filled[`=${name}`] = this.#shown(values[name]);
    return format.formatToParts<unknown>(filled).map(({ value }) => value);
  }

  text(message: string, values?: Record<string, unknown>): string {
    return this.parts(message, values).join('');
  }

  /** A value as it stands in a sentence. A name in the other direction is fenced off, or it would reorder the rest. */
  #shown(value: unknown): unknown {
    if (typeof value === 'number') return this.number(value);
    if (Array.isArray(value) && value.every((item) => typeof item !== 'object')) {
      return this.list(value);
    }
    const foreign = directionOf(this.language) === 'rtl' ? LEFT_TO_RIGHT : RIGHT_TO_LEFT;
    return typeof value === 'string' && foreign.test(value) ? `\u2068${value}\u2069` : value;
  }

  /** Points each plain `{blank}` at its value as shown. `plural` and `select` still get it as given. */
  #prepared(elements: MessageFormatElement[]): MessageFormatElement[] {
    for (const element of elements) {
      if (element.type === TYPE.literal) element.value = this.plain(element.value);
      if (element.type === TYPE.argument) element.value = `=${element.value}`;
      if (element.type === TYPE.tag) this.#prepared(element.children);
      if (element.type === TYPE.plural || element.type === TYPE.select) {
        for (const { value } of Object.values(element.options)) this.#prepared(value);
      }
    }
    return elements;
  }
}

/** Japanese has no space between sentences that were joined with one. */
export function closedUp(sentences: string): string {
  return sentences.replace(/([。！？]) /g, '$1');
}

const formatters = new Map<string, Formatter>();

export function formatterOf(language: string): Formatter {
  const formatter = formatters.get(language) ?? new Formatter(language);
  formatters.set(language, formatter);
  return formatter;
}
