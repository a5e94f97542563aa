import type { Seat } from '../../engine/circle.ts';
import { isRecord } from '../../engine/json.ts';
import type { Match } from '../../engine/match.ts';
import type { Snapshot } from '../../engine/snapshot.ts';
import type { Clock } from '../../platform/clock.ts';

/** A quicker link is in the room, or as good as. Only a declared race is run that finely. */
const FAR_MS = 80;
/** The most that one slow link can cost everybody else, and so the most that a lie can gain. */
const MOST_MS = 300;
/** Time for a lost packet to be missed and sent again. */
const RESEND_MS = 600;

/** A seat's round trip in milliseconds, unless it has no link or that is not yet measured. */
export type RoundTripOf = (seat: Seat) => number | undefined;

type Players = Pick<Snapshot, 'seats' | 'away' | 'waitingOn'>;

/**
 * Evens out the phones of one match, so that the first to tap wins and not the nearest. A far phone
 * sees the question late and its answer arrives late, by one round trip in all, so a nearer one's
 * action is held for the difference. No time that a phone states is used.
 */
export class Distances {
  readonly #races: readonly string[];
  readonly #clock: Clock;
  readonly #roundTripOf: RoundTripOf;
  /** The least that each seat has shown in this match, so that it cannot reload or dawdle its way to more. */
  readonly #least = new Map<Seat, number>();
  /** While taps are held, later ones are held to the same mark, even if the furthest phone has gone. */
  #held = { mark: 0, until: -Infinity };

  constructor(
    { game, snapshot }: Pick<Match, 'game' | 'snapshot'>,
    clock: Clock,
    roundTripOf: RoundTripOf,
  ) {
    this.#races = game.races ?? [];
    this.#clock = clock;
    this.#roundTripOf = roundTripOf;
    this.#measure(snapshot.seats);
  }

  /** How long to hold an action that has just arrived. */
  handicap(seat: Seat, action: unknown, players: Players): number {
    const { seats, waitingOn } = players;
    const now = this.#clock.now();
    this.#measure(seats);
    const isRace = isRecord(action) && this.#races.includes(action.type as string);
    if (!isRace && waitingOn.length === 1 && waitingOn[0] === seat) return 0;
    const mark = Math.max(this.#furthest(players), now < this.#held.until ? this.#held.mark : 0);
    if (!isRace && mark < FAR_MS) return 0;
    const ms = Math.max(0, mark - (this.#least.get(seat) ?? 0));
    this.#held = { mark, until: Math.max(this.#held.until, now + ms) };
    return ms;
  }

  /** How long a timer waits at zero, for a tap that was made while a phone still showed time. */
  allowance(players: Players): number {
    const ms = Math.max(...this.#measure(players.seats), this.#furthest(players));
    if (ms >= FAR_MS) return ms + RESEND_MS;
    return this.#races.length > 0 ? ms : 0;
  }

  #furthest({ seats, away }: Players): number {
    const present = seats.filter((seat) => !away.includes(seat));
    return Math.max(0, ...present.map((seat) => this.#least.get(seat) ?? 0));
  }

  /** Gives the round trips of those who have one now. */
  #measure(seats: readonly Seat[]): number[] {
    const trips: number[] = [];
    for (const seat of seats) {
      const trip = this.#roundTripOf(seat);
      if (trip === undefined) continue;
      this.#least.set(seat, Math.min(trip, this.#least.get(seat) ?? MOST_MS));
      trips.push(Math.min(trip, MOST_MS));
    }
    return trips;
  }
}
