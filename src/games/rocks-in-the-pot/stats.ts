import { mean, share, type Played, type Seat } from '../../engine/index.ts';
import { rivalOf } from './stones.ts';
import type { Event, State } from './types.ts';

type Match = Played<State, Event>;

/** Who was Odd in the first round. */
function firstOdd({ state, events }: Match): Seat | undefined {
  const [first] = events;
  if (first?.type === 'swapped') return first.odd;
  if (first?.type !== 'picked') return undefined;
  return first.parity === 'odd' ? first.seat : rivalOf(state, first.seat);
}

export function stats(matches: Match[]): Record<string, number> {
  return {
    oddWins: share(matches, (match) => match.result.winners.some((s) => s === firstOdd(match))),
    draws: share(matches, ({ result }) => result.winners.length === 0),
    rounds: mean(matches.map(({ state }) => state.round)),
  };
}
