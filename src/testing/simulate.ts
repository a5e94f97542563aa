import { seedFrom } from '../engine/chance.ts';
import { range, sum } from '../engine/figures.ts';
import type { BotLevel, EventOf, Game, Played, StateOf } from '../engine/game.ts';
import { Match } from '../engine/match.ts';
import type { Start } from '../engine/snapshot.ts';
import { Autoplay, describeInput, MOST_STEPS, playersAt, seatAt } from './autoplay.ts';

export interface SimulationSetup extends Pick<Start, 'options' | 'kept'> {
  players: number;
  /** 100 unless given. */
  games?: number;
  seed?: string;
  /** Dealt round the seats. All are `good` unless given. */
  bots?: readonly BotLevel[];
}

export interface Simulation {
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
  const matches = playMatches(game, setup);
  return {
    games: setup.games ?? 100,
    finished: matches.length,
    wins: range(0, setup.players - 1).map(
      (index) => matches.filter(({ result }) => result.winners.includes(seatAt(index))).length,
    ),
    actions: sum(matches.map(({ actions }) => actions)),
    stats: (matches.length > 0 && game.stats?.(matches)) || {},
  };
}

/** The matches of a simulation that finished, for figures that `stats` does not give. */
export function playMatches<G extends Game>(
  game: G,
  setup: SimulationSetup,
): Played<StateOf<G>, EventOf<G>>[] {
  return range(1, setup.games ?? 100).flatMap((number) => {
    const played = playMatch(game, setup, `${setup.seed ?? 'parlour'}/${number}`);
    return played ? [played as Played<StateOf<G>, EventOf<G>>] : [];
  });
}

function playMatch(game: Game, setup: SimulationSetup, seed: string): Played | null {
  const { options, kept, bots: dealt = ['good'] } = setup;
  const players = playersAt(setup.players);
  const bots = Object.fromEntries(
    players.map(({ seat }, index) => [seat, dealt[index % dealt.length] ?? 'good']),
  );
  const { match, step } = Match.start(game, { seed: seedFrom(seed), players, options, kept });
  const autoplay = new Autoplay(match, (seat) => bots[seat] ?? null, seed);
  const events = step.events.map(({ event }) => event);
  let actions = 0;

  while (!match.snapshot.result) {
    const { state, now, step: steps } = match.snapshot;
    const enough = game.longEnough?.(state, actions);
    const move = enough ? { input: { kind: 'end' } as const, now } : autoplay.next();
    if (!move || steps >= MOST_STEPS) return null;
    const outcome = match.apply(move.input, move.now);
    if ('refused' in outcome) {
      const cause = 'error' in outcome ? outcome.error : outcome.refused;
      const what = `With the seed "${seed}", ${describeInput(move.input)} failed`;
      throw new Error(`${what}: ${String(cause)}`, { cause });
    }
    for (const { event } of outcome.events) events.push(event);
    if (move.input.kind === 'action') actions++;
  }
  const { state, result, ring } = match.snapshot;
  return { state, events, result, seats: ring, bots, actions };
}
