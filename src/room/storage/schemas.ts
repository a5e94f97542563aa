import * as v from 'valibot';
import { languageField, seatField, whole } from '../../engine/action.ts';
import { PRESETS } from '../../engine/shelf/presets.ts';
import type { Input, Snapshot, Start } from '../../engine/snapshot.ts';
import type { LogEntry } from '../match/log.ts';
import type { MatchProgress, Progresses } from '../match/progress.ts';
import { PAGE_VERSION, type Page } from '../model/club/page.ts';
import type { StoredKeepsake } from '../model/keeping/keepsakes.ts';
import { NIGHT_VERSION, type Night } from '../model/night.ts';
import type { Person } from '../model/people.ts';
import { MOODS } from '../protocol/evening.ts';
import { LIMITS } from '../protocol/limits.ts';
import type { StoredGame } from './games.ts';

/** The stored types, for checking what comes from a file. */

const seat = seatField();
const seats = v.array(seat);
const text = v.string();
/** These become keys, which must not be the names of what every object has. */
const key = v.pipe(
  text,
  v.check((name) => !(name in Object.prototype)),
);
const count = whole(0, Number.MAX_SAFE_INTEGER);
const seed = v.pipe(text, v.regex(/^[0-9a-f]{64}$/));
const wordLanguage = v.optional(languageField());
const event = v.looseObject({ type: text });
const options = v.record(text, v.union([v.boolean(), v.number(), text]));
const look = whole(0, LIMITS.people - 1);
const keepsakeId = { shelf: text, key: text };
const keepsake = v.object({ ...keepsakeId, title: text, value: v.unknown() });
const revision = v.record(text, count);
const running = v.record(text, v.object({ step: count, since: count }));
const bot = v.nullable(v.picklist(['good', 'random']));

const seedParts = v.object({
  secret: text,
  entropy: v.record(seat, text),
  names: v.optional(v.record(seat, text)),
  fixed: v.optional(v.boolean()),
});

const result = v.object({
  winners: seats,
  team: v.optional(text),
  standings: v.array(v.looseObject({ seat, score: v.number() })),
  feats: v.optional(v.array(v.object({ seat, feat: text, count: v.number() }))),
});

const settings = v.object({
  locked: v.boolean(),
  approval: v.boolean(),
  hideCode: v.boolean(),
  rudeFilter: v.boolean(),
  gallery: v.boolean(),
  noSuggestions: v.optional(v.boolean()),
  timers: v.picklist(['normal', 'double', 'off']),
  wordLanguage,
});

const bout = v.object({
  players: v.tuple([v.nullable(seat), v.nullable(seat)]),
  winner: v.nullable(seat),
});
const knockout = v.object({ rounds: v.array(v.array(bout)), champion: v.nullable(seat) });
const tallies = v.record(seat, v.tuple([count, count]));
const record = v.object({
  number: count,
  game: key,
  players: seats,
  result,
  rightTips: seats,
  playedAlong: v.optional(tallies),
});
const stamp = v.partial(v.object({ seal: seed, at: v.number(), minutes: count, weight: count }));

const streamPlaces = v.optional(v.record(seat, v.object({ writer: text, count })));

const snapshot: v.GenericSchema<unknown, Snapshot> = v.object({
  game: text,
  version: count,
  wordLanguage,
  seed,
  drawn: count,
  step: count,
  now: count,
  state: v.unknown(),
  ring: seats,
  seats,
  away: seats,
  captain: v.nullable(seat),
  names: v.record(seat, text),
  waitingOn: seats,
  secretlyWaitingOn: v.optional(seats),
  prompts: v.record(seat, count),
  timers: v.record(
    text,
    v.object({ name: text, key: text, ms: v.number(), since: count, step: count }),
  ),
  streamed: streamPlaces,
  result: v.nullable(result),
});

/** What the replay and earlier versions of the night have in common with this one. */
export const shared = {
  seat,
  seats,
  text,
  count,
  seed,
  options,
  look,
  bot,
  running,
  settings,
  knockout,
  record,
  snapshot,
};

const progress: v.GenericSchema<unknown, MatchProgress> = v.object({
  snapshot,
  now: count,
  running,
  shown: v.object({ count, now: count }),
  moved: v.boolean(),
  played: v.optional(v.object({ ms: v.number(), at: v.number() })),
  revealing: v.optional(v.array(v.object({ poll: text, key: v.nullable(text), answer: text }))),
  needsSeed: v.optional(v.boolean()),
});

const matches: v.GenericSchema<unknown, Progresses> = v.record(v.pipe(text, v.digits()), progress);

const setup = v.object({
  number: count,
  game: text,
  options,
  wordLanguage,
  lineup: seats,
  predictions: v.record(seat, seat),
  knockout: v.nullable(knockout),
});

const playing = v.object({
  name: v.literal('playing'),
  setup,
  seal: seed,
  players: seats,
  paused: v.boolean(),
  standIns: seats,
  holdings: v.array(v.object({ ...keepsakeId, storedAs: text, revision, owner: v.nullable(text) })),
  over: v.optional(v.array(count), () => []),
  ballots: v.optional(
    v.array(v.object({ match: count, poll: text, key: text, said: v.record(seat, text) })),
    () => [],
  ),
  tallies: v.optional(v.record(v.pipe(text, v.digits()), tallies), () => ({})),
});

export const FormerTableSchema = v.object({
  code: text,
  salt: text,
  need: count,
  seats,
  warrant: text,
});

export const NightSchema: v.GenericSchema<unknown, Night> = v.object({
  version: v.literal(NIGHT_VERSION),
  id: text,
  code: text,
  key: text,
  secret: text,
  origin: v.optional(text),
  hosting: v.nullable(v.picklist(['table', 'host', 'round'])),
  members: v.array(
    v.object({
      seat,
      person: v.nullable(key),
      name: text,
      look,
      tokens: v.array(text),
      shareKey: v.optional(text),
      bot,
      sittingOut: v.boolean(),
      team: v.optional(count),
      gone: v.nullable(v.picklist(['left', 'removed', 'lapsed'])),
      readmitted: v.optional(count),
    }),
  ),
  seatsGiven: count,
  captain: v.nullable(seat),
  settings,
  allowed: v.array(text),
  phase: v.variant('name', [
    v.object({ name: v.literal('lobby'), pick: v.nullable(text) }),
    v.object({ name: v.literal('intro'), setup, ready: seats }),
    playing,
    v.object({ name: v.literal('results'), setup, seal: seed, players: seats }),
    v.object({ name: v.literal('champion'), game: text, knockout }),
    v.object({ name: v.literal('closing') }),
  ]),
  options: v.record(text, options),
  presets: v.optional(v.record(text, v.picklist(PRESETS))),
  evening: v.nullish(
    v.object({
      people: whole(1, LIMITS.people),
      minutes: count,
      mood: v.picklist(MOODS),
      games: v.array(text),
      since: count,
    }),
  ),
  votes: v.record(seat, text),
  matchesBegun: count,
  knockouts: v.record(text, knockout),
  champions: seats,
  used: v.array(v.object(keepsakeId)),
  nextSeed: seedParts,
  movedTo: v.optional(text),
  formerTables: v.optional(v.array(FormerTableSchema)),
  tableChanges: v.optional(v.array(v.object({ match: count, step: count }))),
  records: v.array(v.object({ ...record.entries, ...stamp.entries })),
  memories: v.record(text, v.unknown()),
  setAside: v.array(
    v.object({
      phase: playing,
      matches,
      why: v.optional(v.picklist(['missing', 'broken', 'newer', 'older', 'damaged']), 'damaged'),
      cause: text,
    }),
  ),
});

/** A night and its matches, with these fields beside them. A file may have its one `match` instead. */
export function withNight<Fields extends v.ObjectEntries>(
  fields: Fields,
): v.GenericSchema<
  unknown,
  { night: Night; matches: Progresses } & v.InferOutput<v.ObjectSchema<Fields, undefined>>
> {
  const lone = v.looseObject({
    night: v.looseObject({
      phase: v.looseObject({ setup: v.optional(v.looseObject({ number: count })) }),
    }),
    match: v.nullable(v.looseObject({})),
  });
  const byNumber = (file: unknown): unknown => {
    if (!v.is(lone, file)) return file;
    const { match, night } = file;
    return { ...file, matches: match ? { [night.phase.setup?.number ?? 0]: match } : {} };
  };
  const schema = v.object({ night: NightSchema, matches, ...fields });
  return v.pipe(v.unknown(), v.transform(byNumber), schema) as ReturnType<typeof withNight<Fields>>;
}

export const KeepsakeSchema: v.GenericSchema<unknown, StoredKeepsake> = v.object({
  ...keepsake.entries,
  owner: v.nullable(text),
  formerOwners: v.array(text),
  revision: v.pipe(
    revision,
    v.check((writes) => Object.values(writes).some(Boolean)),
  ),
  savedAt: v.number(),
});

export const StoredGameSchema: v.GenericSchema<unknown, StoredGame> = v.object({
  id: key,
  text,
  earlier: v.nullable(text),
  addedAt: v.number(),
});

export const PersonSchema: v.GenericSchema<unknown, Person> = v.object({
  id: key,
  name: text,
  look,
  phones: v.array(v.object({ pass: text, token: text })),
  revoked: v.optional(v.array(text)),
  played: v.optional(v.array(text)),
  lookSince: v.optional(v.number()),
  seen: v.optional(v.number()),
  byName: v.optional(v.literal(true)),
  sameAs: v.optional(key),
  forgotten: v.optional(v.literal(true)),
});

export const PageSchema: v.GenericSchema<unknown, Page> = v.object({
  version: v.literal(PAGE_VERSION),
  id: text,
  matches: v.array(
    v.object({
      id: text,
      game: key,
      at: v.number(),
      players: v.array(key),
      winners: v.array(key),
      points: v.record(key, count),
      feats: v.array(v.object({ person: key, feat: key, count: v.number() })),
    }),
  ),
  removals: v.record(key, count),
});

const start: v.GenericSchema<unknown, Start> = v.object({
  seed,
  players: v.array(v.object({ seat, name: text, team: v.optional(count) })),
  captain: v.optional(v.nullable(seat)),
  options: v.optional(options),
  wordLanguage,
  memory: v.optional(v.unknown()),
  kept: v.optional(v.array(keepsake)),
});

const input: v.GenericSchema<unknown, Input> = v.variant('kind', [
  v.object({
    kind: v.literal('action'),
    seat,
    action: v.unknown(),
    belongings: v.optional(v.array(keepsake)),
  }),
  v.object({
    kind: v.literal('stream'),
    moves: v.array(v.object({ seat, action: v.unknown() })),
    reached: streamPlaces,
  }),
  v.object({ kind: v.literal('timer'), id: text }),
  v.object({ kind: v.literal('join'), seat, name: text, memory: v.optional(v.unknown()) }),
  v.object({ kind: v.picklist(['leave', 'away', 'back']), seat }),
  v.object({ kind: v.literal('captain'), seat: v.nullable(seat) }),
  v.object({ kind: v.literal('give-up'), belonging: v.object(keepsakeId) }),
  v.object({ kind: v.literal('reseed'), seed }),
  v.object({ kind: v.literal('end') }),
]);

export const LogEntrySchema: v.GenericSchema<unknown, LogEntry> = v.object({
  match: count,
  step: count,
  now: count,
  input: v.nullable(input),
  opening: v.optional(
    v.object({ game: text, version: count, start, seal: seed, parts: seedParts }),
  ),
  frames: v.array(
    v.object({
      patches: v.array(v.union([v.strictTuple([text]), v.strictTuple([text, v.unknown()])])),
      events: v.array(event),
      ms: v.number(),
    }),
  ),
  told: v.array(v.object({ to: seat, event })),
});
