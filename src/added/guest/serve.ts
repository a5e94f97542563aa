import * as v from 'valibot';
import { wordsIn, type ActionRule } from '../../engine/action.ts';
import { isRecord } from '../../engine/json.ts';
import { messagesArrived, setLanguage } from '../../language/catalogue.ts';
import {
  MARK,
  type Given,
  type Host,
  type Loan,
  type Marked,
  type Order,
  type Reply,
} from '../crossing.ts';
import type { Call } from '../shapes.ts';
import { borrowed, type Use } from './loans.ts';
import { isTemplate, markupOf } from './markup.ts';

type Shelved = { about: { id: string } } & Partial<Record<'load' | 'ui' | 'cover', Call>>;

/** A state that a rule is changing, and the text of it that the app has. */
interface Changing {
  state: unknown;
  known: string;
}

/** Runs inside the sandbox. It gives the function that takes the app's orders. */
export function serve(
  host: Host,
  shelf: () => readonly Shelved[],
): (order: string, first: string) => string {
  const functions = new Map<number, Call>();
  let ids = 0;
  let held: unknown;
  let settled = '';

  const offer = (call: Call): number => (functions.set(++ids, call), ids);

  function mark(this: unknown, _name: string, value: unknown): unknown {
    if (isTemplate(value)) return { [MARK]: 'picture', markup: markupOf(value) } satisfies Marked;
    if (isSchema(value)) return { parse: parserOf(value), entries: outlineOf(value).entries ?? {} };
    if (typeof value !== 'function') return value;
    return { [MARK]: 'function', id: offer((value as Call).bind(this)) } satisfies Marked;
  }

  function reply(value: unknown, changing?: Changing): string {
    if (!(value instanceof Promise)) return withState({ value }, changing);
    settled = failed('It waited for something that never came');
    value
      .then(
        (outcome: unknown) => (settled = JSON.stringify({ value: outcome, described: true }, mark)),
      )
      .catch((error: unknown) => (settled = failed(error)));
    return JSON.stringify({ promised: true } satisfies Reply);
  }

  function user(changing?: Changing): Use {
    return (loan: Loan, member, things) => {
      const given = things.map((one) =>
        typeof one === 'function' ? { callback: offer(one as Call) } : { value: one },
      );
      const request = { type: 'use', id: loan.id, member, given };
      const answer = host(withState(request, member.startsWith('chance.') ? undefined : changing));
      for (const { callback = 0 } of given) functions.delete(callback);
      const { value, error } = JSON.parse(answer) as Reply;
      if (error !== undefined) throw new Error(error);
      return value;
    };
  }

  async function open({
    game,
    part,
    language,
  }: Extract<Order, { type: 'open' }>): Promise<unknown> {
    if (language) await setLanguage(language);
    const found: unknown = await shelf()
      .find(({ about }) => about.id === game)
      ?.[part]?.();
    await messagesArrived();
    // `t` is a function, and would cross as no more than that.
    const isTranslated = part === 'ui' && isRecord(found) && found.messages;
    if (!isTranslated) return found;
    const { of, language: spoken, languages } = found.messages as Record<string, unknown>;
    return { ...found, messages: { of, language: spoken, languages } };
  }

  function call({ id, given, first }: Extract<Order, { type: 'call' }>, text: string): string {
    if (first === 'new') held = JSON.parse(text);
    const changing =
      first === 'changes' ? { state: JSON.parse(text) as unknown, known: text } : undefined;
    const use = user(changing);
    const received = ({ value, loan, fields }: Given, at: number): unknown => {
      if (loan) return borrowed(loan, use);
      const plain = at > 0 || first === 'none' ? value : (changing?.state ?? held);
      if (!fields) return plain;
      const lent = Object.entries(fields).map(([name, field]) => [name, borrowed(field, use)]);
      return { ...(plain as object), ...Object.fromEntries(lent) };
    };
    return reply(functions.get(id)?.(...given.map(received)), changing);
  }

  return (text, first) => {
    try {
      const order = JSON.parse(text) as Order;
      if (order.type === 'call') return call(order, first);
      if (order.type === 'take') return settled;
      return reply(open(order));
    } catch (error) {
      return failed(error);
    }
  };
}

/** Adds the state to a message, if it has changed since the app last had it. */
function withState(message: object, changing?: Changing): string {
  const text = JSON.stringify(message);
  const state = changing && JSON.stringify(changing.state);
  if (!changing || !state || state === changing.known) return text;
  changing.known = state;
  return `{"state":${state}${text === '{}' ? '' : ','}${text.slice(1)}`;
}

function failed(error: unknown): string {
  return JSON.stringify({ error: String(error) } satisfies Reply);
}

function isSchema(value: unknown): value is v.GenericSchema {
  return isRecord(value) && value.kind === 'schema' && '~standard' in value;
}

/** A schema's kinds and bounds, without its functions. */
function outlineOf(schema: v.GenericSchema): { entries?: object } {
  const text = JSON.stringify(schema, (name, part: unknown) => {
    if (name === '~standard') return undefined;
    // A pipe begins with the schema itself.
    return name === 'pipe' && Array.isArray(part) ? part.slice(1) : part;
  });
  return JSON.parse(text) as object;
}

function parserOf(schema: v.GenericSchema): Call {
  return (input) => {
    const { success, output } = v.safeParse(schema, input);
    return success ? { output, typed: wordsIn({ schema } as ActionRule, input) } : null;
  };
}
