import type { Chance } from '../engine/chance.ts';
import type { Match } from '../engine/match.ts';
import type { Input } from '../engine/snapshot.ts';
import { nextTimer, seatAt, type Move } from './autoplay.ts';

const UPSETS = 10;
const TIMERS_AT_AN_EMPTY_TABLE = 4;

/** What people do to a match: they come, go, lose their phones and let their time run out. */
export class Churn {
  readonly #match: Match;
  readonly #chance: Chance;
  readonly #rate: number;
  #upsets = UPSETS;
  #exodus: 'away' | 'leave' | null = null;
  #exodusDue: boolean;
  #idle = 0;

  /** `length` is the steps that a calm match takes, over which the upsets are spread. */
  constructor(match: Match, chance: Chance, length: number) {
    this.#match = match;
    this.#chance = chance;
    this.#rate = Math.min(0.2, UPSETS / length);
    this.#exodusDue = match.game.joins === 'any-time';
  }

  /** Null when it is for the bots to move. */
  next(): Move | null {
    const { game, snapshot, circle } = this.#match;
    const [straggler] = this.#exodus === 'away' ? circle.present : snapshot.seats;
    if (this.#exodus && straggler) return this.#now({ kind: this.#exodus, seat: straggler });
    this.#exodus = null;
    if (circle.present.length === 0) {
      const timer = this.#idle++ < TIMERS_AT_AN_EMPTY_TABLE && nextTimer(this.#match);
      return timer || this.arrival();
    }
    if (this.#upsets === 0) return circle.present.length < game.minPlayers ? this.arrival() : null;
    if (this.#chance.happens(this.#rate)) return this.#upset();
    return this.#chance.happens(this.#rate) ? nextTimer(this.#match) : null;
  }

  /** Somebody comes back, or joins, if anybody can. */
  arrival(): Move | null {
    const { game, snapshot } = this.#match;
    const [back] = snapshot.away;
    if (back) return this.#now({ kind: 'back', seat: back });
    if ((game.joins ?? 'never') === 'never' || snapshot.seats.length >= game.maxPlayers)
      return null;
    const gone = snapshot.ring.filter((seat) => !snapshot.seats.includes(seat));
    const seat = this.#chance.pick([...gone, seatAt(snapshot.ring.length)]);
    return this.#now({ kind: 'join', seat, name: seat });
  }

  #upset(): Move | null {
    const { game, snapshot, circle } = this.#match;
    this.#upsets--;
    if (this.#exodusDue && this.#upsets <= UPSETS - 3) {
      this.#exodusDue = false;
      this.#exodus = game.leave && this.#chance.coin() === 'heads' ? 'leave' : 'away';
      return this.next();
    }
    if (this.#chance.coin() === 'heads') return this.arrival();
    // Losing the seat that is waited on is what rules most often get wrong.
    const awaited = snapshot.waitingOn.length > 0 && this.#chance.coin() === 'heads';
    const seat = this.#chance.pick(awaited ? snapshot.waitingOn : circle.present);
    if (game.joins === 'any-time' && (!game.leave || this.#chance.coin() === 'heads')) {
      return this.#now({ kind: 'away', seat });
    }
    return game.leave ? this.#now({ kind: 'leave', seat }) : null;
  }

  #now(input: Input): Move {
    return { input, now: this.#match.snapshot.now };
  }
}
