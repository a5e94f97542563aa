/** Names one player for a whole night. It is not for showing: draw a `Player` instead. */
export type Seat = string;

/** Who is at the table, and when. Every rule and view is given this. */
export class Circle {
  /** Everybody in the match, clockwise. */
  readonly seats: readonly Seat[];
  /** Those of `seats` whose phones are out of reach. Only `any-time` games are ever told. */
  readonly away: readonly Seat[];
  /** Who runs the night. They need not have a seat in this match. */
  readonly captain: Seat | null;
  /** Milliseconds of play since the match began. Pauses do not count. */
  readonly now: number;
  /** Which of the game's `wordLanguages` this match is played in. English if it has none. */
  readonly wordLanguage: string;
  /** Everybody who has had a seat, so that the turn can pass on from one who has just left. */
  readonly #ring: readonly Seat[];

  constructor(
    at: Pick<Circle, 'seats' | 'away' | 'captain' | 'now'> & {
      ring: readonly Seat[];
      wordLanguage?: string;
    },
  ) {
    this.seats = at.seats;
    this.away = at.away;
    this.captain = at.captain;
    this.now = at.now;
    this.wordLanguage = at.wordLanguage ?? 'en';
    this.#ring = at.ring;
  }

  /** What would make this circle again, somewhere that only JSON can go. */
  static fieldsOf(circle: Circle): Required<ConstructorParameters<typeof Circle>[0]> {
    const { seats, away, captain, now, wordLanguage } = circle;
    return { seats, away, captain, now, wordLanguage, ring: circle.#ring };
  }

  /** `seats`, less those who are away. */
  get present(): Seat[] {
    return this.seats.filter((seat) => !this.away.includes(seat));
  }

  /**
   * The next present seat clockwise for which `eligible` holds: the left neighbour. It comes
   * round to `seat` itself last, and works from a seat that has left.
   */
  after(seat: Seat, eligible?: (seat: Seat) => boolean): Seat | undefined {
    return this.#walk(seat, 1, eligible);
  }

  /** As `after`, anticlockwise: the right neighbour. */
  before(seat: Seat, eligible?: (seat: Seat) => boolean): Seat | undefined {
    return this.#walk(seat, -1, eligible);
  }

  /** Every seat clockwise, starting with `first`, or with the next if `first` has left. */
  from(first: Seat): Seat[] {
    const start = Math.max(0, this.#ring.indexOf(first));
    const turned = [...this.#ring.slice(start), ...this.#ring.slice(0, start)];
    return turned.filter((seat) => this.seats.includes(seat));
  }

  /** A record with a value for every seat. */
  each<T>(valueFor: (seat: Seat) => T): Record<Seat, T> {
    const values: Record<Seat, T> = {};
    for (const seat of this.seats) values[seat] = valueFor(seat);
    return values;
  }

  #walk(from: Seat, way: 1 | -1, eligible?: (seat: Seat) => boolean): Seat | undefined {
    const size = this.#ring.length;
    const start = this.#ring.indexOf(from);
    for (let steps = 1; steps <= size; steps++) {
      const seat = this.#ring[(start + way * steps + 2 * size) % size] as Seat;
      const seated = this.seats.length === size || this.seats.includes(seat);
      const present = seated && !this.away.includes(seat);
      if (present && (eligible?.(seat) ?? true)) return seat;
    }
    return undefined;
  }
}
