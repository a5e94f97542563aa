import { html, type TemplateResult } from 'lit';
import { Catalogue, type Files } from '../../src/language/catalogue.ts';
import { sentenceOf } from '../../src/language/worded-error.ts';
import { formatterOf, type Formatter, type Given, type Value } from '../../src/language/format.ts';
import { worded } from '../../src/language/sentence.ts';

export { directionOf, ownNameOf } from '../../src/language/tags.ts';

/** A game's door to its messages, which are in ICU MessageFormat. See `docs/languages.md`. */
export interface Messages {
  /** A whole sentence or label, in the device's language. Call it while drawing, so that it follows a change. */
  <const Text extends string>(text: Text, ...given: Given<Text>): string;
  /** The same for a template. It may have the tags `b`, `em`, `i`, `small` and `strong`, and templates for values. */
  rich<const Text extends string>(
    text: Text,
    ...given: Given<Text, Value | object>
  ): TemplateResult;
  /** The same for text that has two meanings: `t.as('to skip a turn', 'Pass')`. */
  as<const Text extends string>(meaning: string, text: Text, ...given: Given<Text>): string;
  /** Translates text that was marked with `msg`. Without `values`, it is not read for blanks. */
  of(text: string, values?: Record<string, Value>): string;
  /** Words a `sentence`, or anything that was caught: a `WordedError` by its own sentence, and the rest by a general one. */
  say(what: unknown): string;
  /** "Ann, Bo and Cy". */
  list(items: readonly (string | number)[]): string;
  /** "red, green or blue". */
  either(items: readonly (string | number)[]): string;
  number(value: number, options?: Intl.NumberFormatOptions): string;
  /** "+2", "+0", "−3": a gain or a loss. */
  signed(change: number): string;
  /** "$50", "50 $": play money, in whole units. */
  money(amount: number, currency?: string): string;
  /** The language that it speaks now: the device's if it has that, and otherwise its first. */
  readonly language: string;
  readonly languages: readonly string[];
}

/** As much of a game's `t` as the shell needs for its fixed texts. */
export type Translator = Pick<Messages, 'of' | 'language' | 'languages'>;

const TAGS = {
  b: (inside: unknown) => html`<b>${inside}</b>`,
  em: (inside: unknown) => html`<em>${inside}</em>`,
  i: (inside: unknown) => html`<i>${inside}</i>`,
  small: (inside: unknown) => html`<small>${inside}</small>`,
  strong: (inside: unknown) => html`<strong>${inside}</strong>`,
};

/** Opens a catalogue whose messages are written in `first`. `parlour messages` keeps `files` up to date. */
/* @__NO_SIDE_EFFECTS__ */
export function messages(first: string, files: Files): Messages {
  const catalogue = new Catalogue(first, files);
  const format = (): Formatter => formatterOf(catalogue.language);
  const parts = (text: string, values?: object, meaning?: string): unknown[] => {
    const wording = catalogue.translation(text, meaning) ?? text;
    return formatterOf(catalogue.languageOf(text, meaning)).parts(wording, { ...values });
  };
  const t = (text: string, values?: object): string => parts(text, values).join('');
  const methods: Omit<Messages, 'language'> = {
    rich: (text, ...[values]: object[]) => html`${parts(text, { ...TAGS, ...values })}`,
    as: (meaning, text, ...[values]: object[]) => parts(text, values, meaning).join(''),
    of: (text, values) =>
      values ? t(text, values) : format().plain(catalogue.translation(text) ?? text),
    say: (what) =>
      worded(sentenceOf(what), (text) => {
        const home = catalogue.homeOf(text);
        return [home.translation(text) ?? text, formatterOf(home.languageOf(text))];
      }),
    list: (items) => format().list(items),
    either: (items) => format().list(items, 'disjunction'),
    number: (value, options) => format().number(value, options),
    signed: (change) => format().number(change || 0, { signDisplay: 'always' }),
    money: (amount, currency = 'USD') =>
      format().number(amount, {
        ...{ style: 'currency', currency, currencyDisplay: 'narrowSymbol' },
        ...{ minimumFractionDigits: 0, maximumFractionDigits: 0 },
      }),
    languages: catalogue.languages,
  };
  Object.defineProperty(t, 'language', { get: () => catalogue.language });
  return Object.assign(t, methods) as unknown as Messages;
}
