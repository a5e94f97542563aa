import { parseArgs } from 'node:util';

type Flags = Record<string, { type: 'string' | 'boolean'; multiple?: boolean }>;

type Values<F extends Flags> = {
  [Name in keyof F]?: F[Name] extends { multiple: true }
    ? string[]
    : F[Name] extends { type: 'string' }
      ? string
      : boolean;
};

/** Reads a command's flags, and at most `most` other words. Anything else is an error. */
export function readArguments<const F extends Flags>(
  args: string[],
  flags: F,
  most = 0,
): { values: Values<F>; words: string[] } {
  // Node's strict mode would do, but its errors run to several lines about `--`.
  const { values, positionals, tokens } = parseArgs({
    args,
    options: flags as Flags,
    strict: false,
    tokens: true,
  });
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { name, rawName, value, inlineValue } = token;
    if (!Object.keys(flags).includes(name)) {
      const known = Object.keys(flags).map((flag) => `--${flag}`);
      throw new Error(`There is no flag ${rawName}; there are: ${known.join(', ') || 'none'}`);
    }
    if (flags[name]?.type === 'boolean') {
      if (value !== undefined) throw new Error(`${rawName} takes no value`);
    } else if (value === undefined || (!inlineValue && value.startsWith('--'))) {
      throw new Error(`${rawName} needs a value`);
    }
  }
  if (positionals.length > most) throw new Error(`"${positionals[most]}" is one word too many`);
  return { values: values as Values<F>, words: positionals };
}

export function wholeNumber(flag: string, text: string, least: number, most: number): number {
  const number = /^\d+$/.test(text) ? Number(text) : NaN;
  if (number >= least && number <= most) return number;
  throw new Error(`--${flag} takes a whole number from ${least} to ${most}, not "${text}"`);
}
