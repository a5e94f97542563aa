import { seedFrom } from '../engine/chance.ts';
import { range, sum } from '../engine/figures.ts';
import type { BotLevel, EventOf, Game, Played, StateOf } from '../engine/game.ts';
import { Match } from '../engine/match.ts';
import { presetOptions, type Preset } from '../engine/shelf/presets.ts';
import type { Start } from '../engine/snapshot.ts';
import { Autoplay, describeInput, MOST_STEPS, playersAt, seatAt } from './autoplay.ts';
import { PacedPlay } from './paced-play.ts';
import { timingOf, type MatchTimes, type Timing } from './timing.ts';

export interface SimulationSetup extends Pick<Start, 'options' | 'kept' | 'wordLanguage'> {
  players: number;
  /** 100 unless given. */
  games?: number;
  seed?: string;
  /** Dealt round the seats. All are `good` unless given. */
  bots?: readonly BotLevel[];
  /** What `options` are laid over. With one, the bots take as long as people, and are timed. */
  preset?: Preset;
}

export interface Simulation extends Partial<Timing> {
  games: number;
  finished: number;
  /** By seat. A shared win counts for each who shares it. */
  wins: number[];
  /** In all the finished games together. */
  actions: number;
  stats: Record<string, number>;
}

/** Plays matches of bots and sums them up. The same setup gives the same figures. */
export function simulate(game: Game, setup: SimulationSetup): Simulation {
  const runs = runsOf(game, setup);
  const matches = runs.map(({ played }) => played);
  const times = runs.flatMap((run) => run.times ?? []);
  return {
    games: setup.games ?? 100,
    finished: matches.length,
    wins: range(0, setup.players - 1).map(
      (index) => matches.filter(({ result }) => result.winners.includes(seatAt(index))).length,
    ),
    actions: sum(matches.map(({ actions }) => actions)),
    stats: (matches.length > 0 && game.stats?.(matches)) || {},
    ...(times.length > 0 && timingOf(times)),
  };
}

/** The matches of a simulation that finished, for figures that `stats` does not give. */
export function playMatches<G extends Game>(
  game: G,
  setup: SimulationSetup,
): Played<StateOf<G>, EventOf<G>>[] {
  return runsOf(game, setup).map(({ played }) => played as Played<StateOf<G>, EventOf<G>>);
}

interface Run {
  played: Played;
  times: MatchTimes | null;
}

function runsOf(game: Game, setup: SimulationSetup): Run[] {
  return range(1, setup.games ?? 100).flatMap(
    (number) => playMatch(game, setup, `${setup.seed ?? 'parlour'}/${number}`) ?? [],
  );
}

function playMatch(game: Game, setup: SimulationSetup, seed: string): Run | null {
  const { kept, preset, wordLanguage, bots: dealt = ['good'] } = setup;
  const options = presetOptions(game, preset ?? 'classic', setup.players, setup.options);
  const players = playersAt(setup.players);
  const bots = Object.fromEntries(
    players.map(({ seat }, index) => [seat, dealt[index % dealt.length] ?? 'good']),
  );
  const { match, step } = Match.start(game, {
    seed: seedFrom(seed),
    players,
    options,
    kept,
    wordLanguage,
  });
  const paced = preset ? new PacedPlay(match, bots, seed, step) : null;
  const autoplay = paced ?? new Autoplay(match, (seat) => bots[seat] ?? null, seed);
  // A match that has an end must be timed all the way to it.
  const toTheEnd =
    paced && typeof game.minutes === 'function' && game.minutes(setup.players, options) !== null;
  const events = step.events.map(({ event }) => event);
  let actions = 0;
  let cutShort = false;

  while (!match.snapshot.result) {
    const { state, now, step: steps } = match.snapshot;
    cutShort = !toTheEnd && (game.longEnough?.(state, actions) ?? false);
    const move = cutShort ? { input: { kind: 'end' } as const, now } : autoplay.next();
    if (!move || steps >= MOST_STEPS) return null;
    const outcome = match.apply(move.input, move.now);
    if ('refused' in outcome) {
      const cause = 'error' in outcome ? outcome.error : outcome.refused;
      const what = `With the seed "${seed}", ${describeInput(move.input)} failed`;
      throw new Error(`${what}: ${String(cause)}`, { cause });
    }
    paced?.watch(outcome, move.input);
    for (const { event } of outcome.events) events.push(event);
    if (move.input.kind === 'action') actions++;
  }
  const { state, result, ring } = match.snapshot;
  return {
    played: { state, events, result, seats: ring, bots, actions },
    times: paced && { ...paced.times, cutShort, won: result.winners.length > 0 },
  };
}
