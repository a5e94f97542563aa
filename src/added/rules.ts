import * as v from 'valibot';
import { BrokenGame, type About } from '../engine/about.ts';
import { whole, words, type ActionRule, type TimerRule } from '../engine/action.ts';
import type { Audience, Poll } from '../engine/audience.ts';
import { Circle } from '../engine/circle.ts';
import type { Bots, Game } from '../engine/game.ts';
import type { Feat, Result, Standing } from '../engine/result.ts';
import { lendToDeal, lendToLook, lendToRule } from './lend.ts';
import type { Sandbox } from './sandbox.ts';
import {
  amount,
  answers,
  checked,
  key,
  line,
  seat,
  seats,
  typed,
  type Call,
  type Shape,
} from './shapes.ts';

/** A beat or a pause longer than this is a slip, and would hold the party up. */
const LONGEST_MS = 600_000;
const LONGEST_GUESS = 100;

const looks = <Answer>(
  answer: v.GenericSchema<unknown, Answer>,
): v.GenericSchema<unknown, Call<Answer>> => answers(answer, lendToLook);

const anything = v.unknown();
const truth = v.pipe(anything, v.transform(Boolean));
const ms = v.pipe(amount, v.minValue(0), v.maxValue(LONGEST_MS));
const move = v.nullish(typed, null);
/** Only `parlour check` and simulations ask for these, and they have the game's own source. */
const unused = v.optional(
  v.pipe(
    anything,
    v.transform(() => undefined),
  ),
);

const result = v.object({
  winners: seats,
  team: v.optional(line),
  standings: v.array(
    v.object({ seat, score: amount, place: v.optional(amount) } satisfies Shape<Standing>),
  ),
  feats: v.optional(v.array(v.object({ seat, feat: key, count: amount } satisfies Shape<Feat>))),
} satisfies Shape<Result>);

const poll = v.object({
  ask: looks(
    v.nullish(v.object({ key: v.union([line, amount]), choices: v.optional(v.array(line)) })),
  ),
  answer: looks(v.nullish(line)),
  matches: v.optional(looks(truth)),
} satisfies Shape<Poll>);

const audience = v.object({
  polls: v.optional(v.record(key, poll)),
  out: v.optional(looks(seats)),
  waits: v.optional(looks(truth)),
  wideOpen: v.optional(looks(truth)),
  tension: v.optional(looks(amount)),
} satisfies Shape<Audience>);

const bots = v.object({
  random: v.optional(looks(move)),
  good: v.optional(looks(move)),
  redeal: v.optional(answers(anything, lendToDeal)),
  standIn: v.optional(looks(move)),
  pause: v.optional(looks(ms)),
} satisfies Shape<Bots>);

/** What a bot with no `legal` makes up its moves from. */
const outline: v.GenericSchema = v.lazy(() =>
  v.partial(
    v.object({
      type: line,
      pipe: v.array(
        v.pipe(
          v.object({ type: line, requirement: v.fallback(v.optional(amount), undefined) }),
          v.check(
            ({ type, requirement = 0 }) =>
              !/^(min_)?length$/.test(type) || requirement <= LONGEST_GUESS,
          ),
        ),
      ),
      entries: v.record(key, outline),
      item: outline,
      items: v.array(outline),
      wrapped: outline,
      literal: anything,
      options: v.array(v.union([outline, line, amount])),
    }),
  ),
);

/** The game's own schema of an action runs in the sandbox, and this one asks it. */
const schema = v.pipe(
  v.object({
    parse: looks(v.nullable(v.object({ output: v.looseObject({}), typed: v.array(v.string()) }))),
    entries: v.record(key, v.fallback(outline, {})),
  }),
  v.transform(({ parse, entries }) =>
    v.pipe(
      { ...anything, entries },
      v.rawTransform(({ dataset, addIssue, NEVER }) => {
        const parsed = unlessStopped(() => parse(dataset.value));
        if (!parsed) return (addIssue(), NEVER);
        // The rude-word filter reads whatever has passed through `words`.
        for (const text of parsed.typed) v.safeParse(words(Infinity, 0), text);
        return parsed.output;
      }),
    ),
  ),
);

/** The room parses an action where it expects no throw. */
function unlessStopped<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch (error) {
    return void console.error(error);
  }
}

function rulesSchema(game: string): v.GenericSchema<unknown, object> {
  const lend = lendToRule(game);
  const rule = answers(anything, lend);
  const action = v.object({
    schema,
    when: v.picklist(['awaited', 'open', 'anytime', 'stream']),
    run: answers(v.fallback(v.optional(v.object({ refused: key })), undefined), lend),
  } satisfies Shape<ActionRule>);
  const timer = v.object({
    kind: v.picklist(['limit', 'grace', 'beat', 'clock']),
    run: rule,
  } satisfies Shape<TimerRule>);
  return v.object({
    fetchWords: v.optional(looks(anything)),
    setup: rule,
    actions: v.record(key, action),
    timers: v.optional(v.record(key, timer)),
    beats: v.optional(v.record(key, v.union([ms, looks(ms)]))),
    races: v.optional(v.array(key)),
    waitingOn: looks(seats),
    secretlyWaitingOn: v.optional(looks(seats)),
    tableView: looks(anything),
    boardView: v.optional(looks(anything)),
    handView: looks(anything),
    result: looks(result),
    bots: v.optional(bots),
    scorable: v.optional(looks(truth)),
    join: v.optional(rule),
    leave: v.optional(rule),
    presence: v.optional(rule),
    giveUp: v.optional(rule),
    end: v.optional(rule),
    audience: v.optional(audience),
    legal: v.optional(looks(v.array(typed))),
    // One device that is passed round asks only whether there are any.
    secrets: v.optional(
      v.record(
        key,
        v.pipe(
          anything,
          v.transform(() => ({ revealedBy: [] })),
        ),
      ),
    ),
    invariants: unused,
    stats: unused,
    thinkingTime: unused,
    longEnough: unused,
    version: v.optional(whole(1, 1e6)),
    migrate: v.optional(looks(anything)),
  } satisfies Shape<Omit<Game, keyof About>>);
}

function rulesIn(sandbox: Sandbox, game: string): Game {
  try {
    return checked(rulesSchema(game), sandbox.part('load')) as Game;
  } catch (error) {
    throw new BrokenGame(error);
  }
}

/** The rules in a sandbox, as a game that the engine runs like any other. */
export function confinedRules(about: About, sandbox: Sandbox): Game {
  const rules = rulesIn(sandbox, about.id);
  return {
    ...rules,
    ...about,
    result(state, circle) {
      const given = rules.result(state, circle);
      const named = [...given.standings, ...(given.feats ?? [])].map((one) => one.seat);
      const { ring } = Circle.fieldsOf(circle);
      // It goes on the night's scoreboard, where others have points too.
      const stranger = [...given.winners, ...named].find((one) => !ring.includes(one));
      if (stranger) throw new Error(`The result names ${stranger}, who was not in the match`);
      return given;
    },
  };
}
