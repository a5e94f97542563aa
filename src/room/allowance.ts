import type { Clock } from '../net/clock.ts';

/** A token bucket: so many messages a second, with room for a burst after a stall. */
export class Allowance {
  readonly #clock: Clock;
  readonly #perSecond: number;
  readonly #burst: number;
  #left: number;
  #at: number;

  constructor(clock: Clock, perSecond: number, burst: number) {
    this.#clock = clock;
    this.#perSecond = perSecond;
    this.#left = this.#burst = burst;
    this.#at = clock.now();
  }

  /** Spends one, if there is one. */
  take(): boolean {
    if (this.#perSecond === Infinity) return true;
    const now = this.#clock.now();
    this.#left = Math.min(this.#burst, this.#left + ((now - this.#at) / 1000) * this.#perSecond);
    this.#at = now;
    if (this.#left < 1) return false;
    this.#left--;
    return true;
  }
}
