import type { Pointers } from '../../engine/about.ts';
import type { Seat } from '../../engine/circle.ts';
import { highest, sum } from '../../engine/figures.ts';
import type { Game } from '../../engine/game.ts';
import { Match } from '../../engine/match.ts';
import { hasWords } from '../../engine/word-language.ts';
import { diff } from '../../net/sync/patch.ts';
import type { LogEntry } from '../match/log.ts';
import { REST_MS, type Clip } from '../protocol/reel.ts';
import type { TimedMoment } from './verify.ts';

/** Finds the moments of one match that are worth seeing again, and cuts a clip round each. */

export interface Candidate {
  kind: 'win' | 'lead' | 'peak' | 'beat';
  seats: Seat[];
  /** Indexes of its moments: the first, the one that it is about, and the last. */
  from: number;
  at: number;
  to: number;
}

/** A clip goes back at least so far, and through the same step at most so far. */
const LEAD_IN_MS = { least: 2500, most: 8000 };
/** Finding who led means playing the match again, which the close cannot wait long for. */
const MOST_STEPS_PLAYED_AGAIN = 3000;

/** `moments` are those that showed anything. `game` is today's rules, if they are here. */
export function candidatesIn(
  moments: readonly TimedMoment[],
  log: readonly LogEntry[],
  winners: Seat[],
  game: Game | undefined,
  pointers: Pointers | undefined,
): Candidate[] {
  const indexes = moments.map((_, at) => at);
  const beats = indexes.filter((at) => moments[at]?.ms);
  const around = (kind: Candidate['kind'], at: number, seats: Seat[] = []): Candidate => {
    const to = moments[at]?.ms && moments[at + 1]?.ms === 0 ? at + 1 : at;
    return { kind, seats, from: startOf(moments, at), at, to };
  };
  /** The last beat of a step, or of the first after it that showed anything. */
  const endOf = (step: number): number => {
    const shown = moments.find((moment) => moment.step >= step)?.step;
    const own = indexes.filter((at) => moments[at]?.step === shown);
    return own.filter((at) => moments[at]?.ms).at(-1) ?? own.at(-1) ?? moments.length - 1;
  };
  const isPeak = (at: number): boolean => {
    const { events = [], frame, ms } = moments[at] ?? {};
    return Boolean(ms) && events.slice(-1).some((event) => pointers?.isPeak(event, frame?.view));
  };

  const last = log.at(-1);
  // One that the captain ended, or that a player left, has no winning move.
  const playedOut = last?.input?.kind === 'action' || last?.input?.kind === 'timer';
  const lead = game && lastChangeOfLead(game, log, winners);
  const peaks = beats.filter((at) => isPeak(at) && !isPeak(at + 1));
  const longest = highest(beats, (at) => moments[at]?.ms ?? 0);
  return [
    ...(playedOut && winners.length > 0 ? [around('win', endOf(last.step), winners)] : []),
    ...peaks
      .slice(-2)
      .reverse()
      .map((at) => around('peak', at)),
    ...(lead ? [around('lead', endOf(lead.step), [lead.seat])] : []),
    ...longest.slice(-1).map((at) => around('beat', at)),
  ];
}

function startOf(moments: readonly TimedMoment[], at: number): number {
  const lengthFrom = (from: number): number =>
    sum(moments.slice(from, at + 1).map(({ ms }) => ms || REST_MS));
  let from = at;
  while (from > 0 && lengthFrom(from - 1) <= LEAD_IN_MS.most) {
    const sameStep = moments[from - 1]?.step === moments[at]?.step;
    if (!sameStep && lengthFrom(from) >= LEAD_IN_MS.least) break;
    from--;
  }
  return from;
}

/** The step at which a winner overtook somebody else for the last time. No view need hold a score. */
function lastChangeOfLead(
  game: Game,
  [first, ...steps]: readonly LogEntry[],
  winners: readonly Seat[],
): { step: number; seat: Seat } | null {
  const sameRules = first?.opening?.version === (game.version ?? 1);
  if (!first?.opening || !sameRules || steps.length > MOST_STEPS_PLAYED_AGAIN) return null;
  if (!hasWords(game, first.opening.start.wordLanguage)) return null;
  const { match } = Match.start(game, first.opening.start);
  let leader: Seat | undefined;
  let change: { step: number; seat: Seat } | null = null;
  for (const { step, input, now } of steps) {
    if (!input || 'refused' in match.apply(input, now)) return null;
    const [seat, tied] = game.result(match.snapshot.state, match.circle).winners;
    if (seat === undefined || tied !== undefined || seat === leader) continue;
    if (leader !== undefined) change = { step, seat };
    leader = seat;
  }
  return change && winners.includes(change.seat) ? change : null;
}

export function clipOf(moments: readonly TimedMoment[], { from, to }: Candidate): Clip {
  return moments.slice(from, to + 1).map(({ frame, events, ms, now }, at) => {
    const patches = diff(at === 0 ? undefined : moments[from + at - 1]?.frame, frame);
    return { patches, events, ms, now };
  });
}
