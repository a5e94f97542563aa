import type { Formatter, Given } from './format.ts';

type Word = string | number | Sentence;

/** What can fill a sentence's blank. An array is a list with "and", and `either` one with "or". */
type Filling = Word | readonly Word[] | { either: readonly Word[] };

/** A message with its blanks, as plain data, made where no screen's language is known. `t.say` words it. */
export interface Sentence {
  msgid: string;
  values?: Record<string, Filling>;
}

/** Marks a message for translators, as `msg` does, and keeps what fills its blanks. */
/* @__NO_SIDE_EFFECTS__ */
export function sentence<const Text extends string>(
  text: Text,
  ...[values]: Given<Text, Filling>
): Sentence {
  return values ? { msgid: text, values: values as Sentence['values'] } : { msgid: text };
}

/** A name that was marked with `msg`, such as a game's title, to be translated along with the sentence that it is in. */
export function named(text: string): Sentence {
  return { msgid: text };
}

export function isSentence(value: unknown): value is Sentence {
  return typeof (value as Sentence | null | undefined)?.msgid === 'string';
}

/** Words a sentence, and those inside it. `find` gives a message's text, and the formatter of its language. */
export function worded(
  { msgid, values }: Sentence,
  find: (msgid: string) => [text: string, format: Formatter],
): string {
  const [text, format] = find(msgid);
  if (!values) return format.plain(text);
  const word = (one: Word): string | number => (isSentence(one) ? worded(one, find) : one);
  const fill = (value: Filling): unknown => {
    if (typeof value !== 'object' || isSentence(value)) return word(value);
    return 'either' in value ? format.list(value.either.map(word), 'disjunction') : value.map(word);
  };
  const filled = Object.entries(values).map(([name, value]) => [name, fill(value)]);
  return format.text(text, Object.fromEntries(filled));
}
