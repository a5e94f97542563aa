import type { Seat } from '../../../src/engine/circle.ts';
import { msg } from '../../../src/engine/message.ts';
import type { Knockout } from '../../../src/room/protocol/views.ts';
import { t } from '../messages.ts';

const LAST_ROUNDS = [msg('Final'), msg('Semi-finals'), msg('Quarter-finals')];

export function roundName({ rounds }: Knockout, round: number): string {
  const name = LAST_ROUNDS[rounds.length - 1 - round];
  return name ? t.of(name) : t('Round {round}', { round: round + 1 });
}

/** The furthest bout that has all these players in it: its round, and its place in that. */
export function placeOf({ rounds }: Knockout, seats: readonly Seat[]): [number, number] | null {
  for (let round = rounds.length - 1; round >= 0; round--) {
    const at = rounds[round]?.findIndex(({ players }) =>
      seats.every((seat) => players.includes(seat)),
    );
    if (at !== undefined && at >= 0) return [round, at];
  }
  return null;
}

export function winnerOf(knockout: Knockout, pair: readonly Seat[]): Seat | null {
  const [round = -1, at = -1] = placeOf(knockout, pair) ?? [];
  return knockout.rounds[round]?.[at]?.winner ?? null;
}

export function stillIn({ rounds }: Knockout): Seat[] {
  return rounds
    .flat()
    .flatMap(({ players, winner }) => (winner ? [] : players.filter((seat) => seat !== null)));
}
