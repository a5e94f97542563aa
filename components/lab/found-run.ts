import type { Game, Seat } from '../../src/engine/index.ts';
import { seedFrom } from '../../src/engine/chance.ts';
import { isRecord } from '../../src/engine/json.ts';
import { Match } from '../../src/engine/match.ts';
import type { Snapshot } from '../../src/engine/snapshot.ts';
import type { SavedNight } from '../../src/room/storage/nights.ts';
import { playersAt } from '../../src/testing/autoplay.ts';
import {
  checkGame,
  inEveryWordLanguage,
  describeFault,
  describePass,
} from '../../src/testing/check.ts';
import type { CheckSetup, Fault } from '../../src/testing/check.ts';

export interface Finding {
  /** What `parlour check` would print. */
  verdict: string;
  /** The match that shows the fault, after each step. Empty if there is none to show. */
  snapshots: Snapshot[];
}

/** Runs the checks here. A seed always gives the same verdict, so it finds what the command found. */
export async function findRun(game: Game, setup: CheckSetup): Promise<Finding> {
  const report = checkGame(game, await inEveryWordLanguage(game, setup));
  const { fault } = report;
  if (!fault) return { verdict: `The checks pass (${describePass(report)})`, snapshots: [] };
  return { verdict: describeFault(fault, 3), snapshots: snapshotsOf(game, fault) };
}

function snapshotsOf(game: Game, { match: run }: Fault): Snapshot[] {
  const snapshots: Snapshot[] = [];
  if (!run) return snapshots;
  const { seed, players, inputs, times, ...rest } = run;
  try {
    const start = { ...rest, seed: seedFrom(seed), players: playersAt(players) };
    const { match } = Match.start(game, start, { staged: true });
    for (let at = 0; !match.snapshot.result; at++) {
      match.tableView();
      snapshots.push(match.snapshot);
      const input = inputs[at];
      if (!input || 'refused' in match.apply(input, times[at])) break;
    }
  } catch {
    // The fault is that the game throws here, so the run ends at the step before.
  }
  return snapshots;
}

/** A night that has just begun a match, made over into each moment of a run, with the run's seats. */
export function momentsOfRun(begun: SavedNight, snapshots: readonly Snapshot[]): SavedNight[] {
  const ring = snapshots.at(-1)?.ring ?? [];
  const seats = new Map(begun.night.members.map(({ seat }, at) => [seat, ring[at] ?? seat]));
  const night = renamed(begun.night, seats);
  return snapshots.map((snapshot) => ({
    ...begun,
    night: {
      ...night,
      members: night.members.map((one) => ({
        ...one,
        sittingOut: !snapshot.seats.includes(one.seat),
      })),
    },
    matches: Object.fromEntries(
      Object.entries(begun.matches).map(([number, progress]) => [
        number,
        { ...progress, snapshot, now: snapshot.now, running: {} },
      ]),
    ),
  }));
}

function renamed<T>(value: T, seats: ReadonlyMap<Seat, Seat>): T {
  if (typeof value === 'string') return (seats.get(value) ?? value) as T;
  if (Array.isArray(value)) return value.map((item: unknown) => renamed(item, seats)) as T;
  if (!isRecord(value)) return value;
  return Object.fromEntries(renamed(Object.entries(value), seats)) as T;
}
