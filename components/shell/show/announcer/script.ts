import type { Pocket } from '../../../../src/platform/pocket.ts';
import type { Value } from '../../../../src/language/format.ts';
import type { Translator } from '../../../kit/translate.ts';
import { listOf } from '../../../kit/words.ts';

/** No night is longer. Going by the time needs no night's id, which a phone is never told. */
const NIGHT_MS = 12 * 60 * 60 * 1000;
/** Once all the lines for a moment are spent, silence is better than one that is this fresh. */
const FRESH_MS = 20 * 60 * 1000;
const BLANK = /\{(\w+)\}/g;

/** Some lines for one kind of moment, and a name that no others have. */
export interface Pool {
  id: string;
  lines: readonly string[];
  /** The catalogue that they are in. Without one they are plain English, with `{blanks}`. */
  messages?: Translator;
}

export interface Words {
  text: string;
  /** The one that they are in, which need not be the device's. */
  language: string;
}

type Blanks = Readonly<Record<string, Value | undefined>>;

/**
 * Chooses the host's words. It keeps when each line was last said by its place in its pool, so
 * neither a reload nor a change of language forgets it.
 */
export class Script {
  constructor(
    private readonly said: Pick<Pocket, 'get' | 'set'>,
    private readonly date: () => number,
  ) {}

  /** Uses up the pools in order, taking from each the line that is unheard for longest. */
  take(pools: readonly Pool[], blanks: Blanks, mustSpeak: boolean): Words | undefined {
    const now = this.date();
    const given = Object.entries(blanks).filter(([, value]) => value !== undefined && value !== '');
    const values = Object.fromEntries(given) as Record<string, Value>;
    const all = pools.flatMap(({ id, lines, messages }) =>
      lines
        .flatMap((line, nth) => {
          const words = messages ? translated(line, values, messages) : plain(line, values);
          const key = `${id}.${nth}`;
          return words ? { words, key, age: now - (Number(this.said.get(key)) || 0) } : [];
        })
        .sort((a, b) => b.age - a.age),
    );
    const line = all.find(({ age }) => age > NIGHT_MS) ?? all.sort((a, b) => b.age - a.age)[0];
    if (!line || (line.age < FRESH_MS && !mustSpeak)) return undefined;
    this.said.set(line.key, String(now));
    return line.words;
  }
}

function plain(line: string, values: Record<string, Value>): Words | undefined {
  if (![...line.matchAll(BLANK)].every(([, blank = '']) => blank in values)) return undefined;
  const text = line.replace(BLANK, (_, blank: string) =>
    listOf([values[blank]].flat().map(String)),
  );
  return { text, language: 'en' };
}

function translated(line: string, values: Record<string, Value>, t: Translator): Words | undefined {
  const [first = t.language] = t.languages;
  try {
    return { text: t.of(line, values), language: t.of(line) === line ? first : t.language };
  } catch {
    // The formatter throws at a blank that has no value.
    return undefined;
  }
}
