import * as v from 'valibot';
import type { About } from '../engine/about.ts';
import { languageField, whole } from '../engine/action.ts';
import { range } from '../engine/figures.ts';
import { MOST_ROWS, type Option, type OptionValues } from '../engine/options.ts';
import { presetOptions, seatsTaken } from '../engine/shelf/presets.ts';
import { LIMITS } from '../room/protocol/limits.ts';
import { CardMessages } from './catalogues.ts';
import { amount, colours, key, line, type Shape } from './shapes.ts';

/**
 * All that a shelf shows and a lobby needs of an added game. It is plain data, with the answers of
 * the game's functions worked out beforehand, so that offering a game runs none of its code.
 */

/** In characters. Every phone at the party fetches every card. */
export const LARGEST_COVER = 400_000;

const players = whole(1, LIMITS.people);
const value = v.union([v.boolean(), amount, line]);
const length = v.nullable(v.pipe(amount, v.minValue(0)));
const labelled = {
  label: line,
  hint: line,
  /** By the number of people. */
  suggest: v.optional(v.record(key, value)),
};

const OptionSchema = v.variant('kind', [
  v.object({ ...labelled, kind: v.literal('switch'), default: v.boolean() }),
  v.pipe(
    v.object({
      ...labelled,
      kind: v.literal('choice'),
      default: v.union([amount, line]),
      choices: v.array(v.object({ value: v.union([amount, line]), label: line })),
    }),
    v.check((option) => option.choices.some((choice) => choice.value === option.default)),
  ),
  v.object({
    ...labelled,
    kind: v.literal('kept'),
    default: line,
    shelf: line,
    none: line,
    resumes: v.optional(v.boolean()),
    /** By the number of rows. */
    minutes: v.optional(v.record(key, v.pipe(amount, v.minValue(0)))),
  }),
]);

const AboutSchema = v.object({
  id: v.pipe(key, v.regex(/^[a-z\d][a-z\d-]{0,39}$/)),
  title: v.pipe(line, v.minLength(1), v.maxLength(60)),
  blurb: v.optional(line),
  minPlayers: players,
  maxPlayers: players,
  bestWith: v.optional(v.tuple([players, players])),
  minutes: v.optional(
    v.union([
      v.tuple([amount, amount]),
      /** By the number of players: under '' on *Party*, and under `key=value` with that changed. */
      v.record(key, v.record(v.string(), length)),
    ]),
  ),
  difficulty: v.optional(v.picklist(['easy', 'medium', 'hard'])),
  age: v.optional(whole(0, 99)),
  note: v.optional(line),
  flavours: v.optional(v.array(v.picklist(['talk', 'bluff', 'luck', 'strategy']))),
  joins: v.optional(v.picklist(['never', 'next-round', 'any-time'])),
  teams: v.optional(v.pipe(v.array(key), v.maxLength(LIMITS.people))),
  seatsBots: v.optional(v.boolean()),
  unranked: v.optional(v.boolean()),
  notable: v.optional(v.record(key, amount)),
  wordLanguages: v.optional(v.pipe(v.array(languageField()), v.maxLength(200))),
  options: v.optional(v.record(key, OptionSchema)),
  /** By the number of players. */
  keeps: v.optional(v.record(key, v.array(line))),
  belongings: v.optional(v.array(line)),
  remembersBySeat: v.optional(v.boolean()),
} satisfies Shape<About>);

type PlainAbout = v.InferOutput<typeof AboutSchema>;

export const CardSchema = v.object({
  about: v.pipe(
    AboutSchema,
    v.check(({ minPlayers, maxPlayers }) => minPlayers <= maxPlayers),
  ),
  /** As the file says. Nothing vouches for it. */
  maker: v.pipe(line, v.maxLength(80)),
  /** The maker's own name for this version. */
  edition: v.pipe(line, v.maxLength(40)),
  messages: v.optional(CardMessages),
  cover: v.nullable(
    v.object({ picture: v.pipe(v.string(), v.maxLength(LARGEST_COVER)), palette: colours }),
  ),
});

export type Card = v.InferOutput<typeof CardSchema>;

/** No id has a slash in it, so no game's shelves are among another's. */
export function ownsShelf(id: string, shelf: string): boolean {
  return shelf.startsWith(`${id}/`);
}

/** A shelf that the game asks for and may not have, if there is one. */
export function foreignShelf({
  id,
  options = {},
  keeps = {},
  belongings = [],
}: PlainAbout): string | undefined {
  const picked = Object.values(options).flatMap((one) => (one.kind === 'kept' ? one.shelf : []));
  const asked = [...picked, ...Object.values(keeps).flat(), ...belongings];
  return asked.find((shelf) => !ownsShelf(id, shelf));
}

/** Asks each of a game's functions all that a lobby could. */
export function plainAbout(about: About): unknown {
  const { minutes, keeps, options } = about;
  const byCount = <T>(from: number, to: number, of: (count: number) => T): Record<string, T> =>
    Object.fromEntries(range(from, to).map((count) => [count, of(count)]));
  const byPlayers = <T>(of: (count: number) => T): Record<string, T> =>
    byCount(about.minPlayers, about.maxPlayers, of);
  const plainOption = (option: Option): unknown => ({
    ...option,
    minutes:
      option.kind === 'kept' ? option.minutes && byCount(1, MOST_ROWS, option.minutes) : undefined,
    suggest:
      option.suggest &&
      byCount(0, LIMITS.people, (people) => option.suggest?.(seatsTaken(about, people), people)),
  });
  const plain = {
    ...about,
    minutes:
      typeof minutes === 'function'
        ? byPlayers((count) => timings(about, minutes, count))
        : minutes,
    keeps: keeps && byPlayers((count) => (typeof keeps === 'function' ? keeps(count) : keeps)),
    options: options && mapped(options, plainOption),
  };
  return JSON.parse(JSON.stringify(plain));
}

function timings(
  about: About,
  minutes: (players: number, options: OptionValues) => number | null,
  count: number,
): Record<string, number | null> {
  const party = presetOptions(about, 'party', count);
  const changes = Object.entries(about.options ?? {}).flatMap(([name, option]) => {
    const choices = option.kind === 'choice' ? option.choices.map((choice) => choice.value) : [];
    return (option.kind === 'switch' ? [true, false] : choices)
      .filter((other) => other !== party[name])
      .map((other) => [`${name}=${other}`, minutes(count, { ...party, [name]: other })] as const);
  });
  return { '': minutes(count, party), ...Object.fromEntries(changes) };
}

export function aboutOf({ about: plain }: Card): About {
  const { minutes, keeps, options } = plain;
  const seated = (count: number): number =>
    Math.min(Math.max(count, plain.minPlayers), plain.maxPlayers);
  return {
    ...plain,
    minutes:
      !minutes || Array.isArray(minutes)
        ? minutes
        : (count, chosen) => estimate(minutes[seated(count)] ?? {}, chosen),
    keeps: keeps && ((count) => keeps[seated(count)] ?? []),
    options:
      options &&
      mapped(options, ({ suggest, ...option }) => {
        const suggested = suggest && {
          suggest: (_players: number, people: number) => suggest[people],
        };
        const byRows = option.kind === 'kept' && option.minutes;
        const timed = byRows && { minutes: (rows: number) => byRows[rows] };
        return { ...option, ...suggested, ...timed } as Option;
      }),
  };
}

/** Exact on *Party*, and with one option changed. Several changes are taken to multiply. */
function estimate(timed: Record<string, number | null>, chosen: OptionValues): number | null {
  const party = timed[''] ?? null;
  const changed = Object.entries(chosen)
    .map(([name, other]) => timed[`${name}=${other}`])
    .filter((minutes) => minutes !== undefined);
  if (!party) return changed.find((minutes) => minutes !== null) ?? party;
  return changed.reduce<number | null>(
    (soFar, minutes) => (soFar === null || minutes === null ? null : (soFar * minutes) / party),
    party,
  );
}

function mapped<From, To>(
  record: Record<string, From>,
  change: (one: From) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([name, one]) => [name, change(one)]));
}
