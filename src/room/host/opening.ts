import { BrokenGame, type Listing } from '../../engine/about.ts';
import { Match } from '../../engine/match.ts';
import { sentence } from '../../language/sentence.ts';
import { WordedError } from '../../language/worded-error.ts';
import type { LogEntry } from '../match/log.ts';
import type { MatchProgress, Progresses } from '../match/progress.ts';
import { fetchRules } from '../match/rules.ts';
import { placeAll } from '../model/keeping/keepsakes.ts';
import { newNight, type Night, type RandomHex } from '../model/night.ts';
import { setAside, takeUp } from '../model/set-aside.ts';
import type { RoomState } from '../model/state.ts';
import type { Hindrance } from '../protocol/views.ts';
import type { LoadedNight, Store } from '../storage/store.ts';

/** More would hold up the opening. */
const MOST_EARLIER_STEPS = 10_000;

export interface Resumed {
  number: number;
  match: Match;
  progress: MatchProgress;
}

export interface Opened
  extends
    Omit<RoomState, 'session' | 'highlights'>,
    Pick<LoadedNight, 'receipts' | 'owed' | 'version' | 'unsaved'> {
  resumed: Resumed[];
  /** The steps of the night's latest matches, for the spare copy. */
  earlier: LogEntry[];
}

/** Reads all that a room starts from. Throws a sentence if the night to resume cannot be opened. */
export async function readOpening(
  store: Store,
  listings: readonly Listing[],
  resume: string | undefined,
  random: RandomHex,
): Promise<Opened> {
  const loaded: LoadedNight | null =
    resume === undefined
      ? { night: newNight(random), matches: {}, receipts: {}, version: null }
      : await store.load(resume);
  if (!loaded) throw new WordedError(sentence('That night is not saved on this device.'));
  const { receipts, owed, version, unsaved } = loaded;
  // A party goes on without its shelves, which are read again whenever a game is picked.
  const [stored, people, hall, earlier] = await Promise.all([
    store.keepsakes().catch(() => []),
    store.people().catch(() => []),
    store.hall().catch(() => []),
    latestSteps(store, loaded).catch(() => []),
  ]);
  const keepsakes = placeAll(stored, unsaved?.kept ?? []);
  return {
    ...(await resumeMatches(loaded, listings)),
    keepsakes,
    people,
    hall,
    earlier,
    receipts,
    owed,
    version,
    unsaved,
  };
}

async function latestSteps(
  store: Store,
  { night, matches, unsaved }: LoadedNight,
): Promise<LogEntry[]> {
  if (unsaved?.log) return [...unsaved.log];
  const numbers = [
    ...night.records.map(({ number }) => number),
    ...Object.keys(matches).map(Number),
  ];
  let steps: LogEntry[] = [];
  for (const number of [...new Set(numbers)].reverse()) {
    if (steps.length + (matches[number]?.snapshot.step ?? 0) > MOST_EARLIER_STEPS) break;
    steps = (await store.log(night.id, number)).concat(steps);
  }
  return steps;
}

async function resumeMatches(
  { night, matches }: LoadedNight,
  listings: readonly Listing[],
): Promise<{ night: Night; resumed: Resumed[] }> {
  const resumed = await bringAllForward(matches, listings);
  if ('why' in resumed) return { night: setAside(night, matches, resumed), resumed: [] };
  for (const waiting of night.phase.name === 'lobby' ? night.setAside : []) {
    const resumed = await bringAllForward(waiting.matches, listings).catch(() => null);
    if (Array.isArray(resumed)) return { night: takeUp(night, waiting), resumed };
  }
  return { night, resumed };
}

/** All of them, or why the first that cannot be is not. */
async function bringAllForward(
  matches: Progresses,
  listings: readonly Listing[],
): Promise<Resumed[] | Hindrance> {
  const resumed: Resumed[] = [];
  for (const [number, progress] of Object.entries(matches)) {
    const match = await bringForward(progress, listings);
    if (!(match instanceof Match)) return match;
    resumed.push({ number: Number(number), match, progress });
  }
  return resumed;
}

/** The match under today's rules, or why there can be none. */
async function bringForward(
  { snapshot }: MatchProgress,
  listings: readonly Listing[],
): Promise<Match | Hindrance> {
  // Rules that cannot be fetched just now are no reason to set a match aside, so that throws.
  const game = await fetchRules(listings, snapshot.game, snapshot.wordLanguage).catch(
    (error: unknown) => {
      const { cause } = error as Error;
      if (cause instanceof BrokenGame) return cause;
      throw error;
    },
  );
  if (game instanceof BrokenGame) return { why: 'broken', cause: game.message };
  if (!game) return { why: 'missing' };
  const version = game.version ?? 1;
  if (snapshot.version > version) return { why: 'newer' };
  if (snapshot.version < version && !game.migrate) return { why: 'older' };
  let match: Match;
  try {
    match = new Match(game, snapshot, { staged: true });
  } catch (error) {
    return { why: 'damaged', cause: error instanceof Error ? error.message : String(error) };
  }
  try {
    match.tableView();
    match.boardView();
    for (const seat of snapshot.seats) match.handView(seat);
  } catch {
    return { why: 'damaged' };
  }
  return match;
}
