import { featsOf, mean, share, type Played, type Result, type Seat } from '../../engine/index.ts';
import { stillIn } from './turns.ts';
import type { Event, State } from './types.ts';
import { sticksIn, villageOf } from './village.ts';

/** The most stickmen wins, then the most sticks. Of those who are out, the last to go ranks first. */
export function result(state: State): Result {
  const stickmen = (seat: Seat): number => villageOf(state, seat).stickman;
  const sticks = (seat: Seat): number => sticksIn(villageOf(state, seat));
  const behind = (a: Seat, b: Seat): number => stickmen(b) - stickmen(a) || sticks(b) - sticks(a);
  const ranked = stillIn(state).sort(behind);
  const fallen = [...state.out].reverse();
  return {
    winners: ranked.filter((seat) => ranked.every((other) => behind(seat, other) <= 0)),
    standings: [...ranked, ...fallen].map((seat) => ({ seat, score: stickmen(seat) })),
    feats: featsOf('captures', state.captures),
  };
}

export function stats(matches: Played<State, Event>[]): Record<string, number> {
  return {
    rounds: mean(matches.map(({ state }) => state.round)),
    duels: mean(matches.map(({ events }) => events.filter((e) => e.type === 'fought').length)),
    lastOneLeft: share(matches, ({ state }) => stillIn(state).length === 1),
    leaderWins: share(matches, (m) => m.result.winners.some((seat) => seat === m.state.leader)),
  };
}
