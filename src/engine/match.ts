import type { Action, Refusal } from './action.ts';
import { choose } from './bots/choose.ts';
import { Chance } from './chance.ts';
import { Circle, type Seat } from './circle.ts';
import { Draft } from './draft.ts';
import type { BotLevel, Game, Sight } from './game.ts';
import { admit } from './inputs.ts';
import { copy } from './json.ts';
import { settleOptions } from './options.ts';
import { ranked } from './result.ts';
import { awaitedIn, following, migrated } from './snapshot.ts';
import type { Input, Snapshot, Start, Step } from './snapshot.ts';
import { pickedTeams } from './teams/picked.ts';

/** A refusal because the rules threw, which is a fault in the game and not in the input. */
export interface Fault extends Refusal {
  error: unknown;
}

export interface MatchSettings {
  /** Whether to take the table view at every beat. A room needs that; a simulation does not. */
  staged?: boolean;
  /** Makes the chance that rules draw on, for a test that fixes outcomes. */
  chanceAt?: (seed: string, drawn: number) => Chance;
}

/** Runs one match. It has no clock and does no I/O: the same start and inputs give the same match. */
export class Match {
  readonly game: Game;
  chance: Chance;
  readonly #staged: boolean;
  readonly #chanceAt: NonNullable<MatchSettings['chanceAt']>;
  #snapshot: Snapshot;
  #circle: Circle;

  /** Carries on from a snapshot, which may be from an earlier version of the game. */
  constructor(game: Game, snapshot: Snapshot, { staged = false, chanceAt }: MatchSettings = {}) {
    this.game = game;
    this.#chanceAt = chanceAt ?? ((seed, drawn) => new Chance(seed, drawn));
    this.chance = this.#chanceAt(snapshot.seed, snapshot.drawn);
    this.#staged = staged;
    this.#snapshot = migrated(game, snapshot);
    this.#circle = new Circle(snapshot);
  }

  /** Sets a match up. Throws on a wrong seat count, option or word language. */
  static start(
    game: Game,
    start: Start,
    settings: MatchSettings = {},
  ): { match: Match; step: Step } {
    const { title, minPlayers, maxPlayers } = game;
    const count = start.players.length;
    if (count < minPlayers || count > maxPlayers) {
      const range = minPlayers === maxPlayers ? minPlayers : `${minPlayers} to ${maxPlayers}`;
      throw new Error(`${title} is for ${range} players, not ${count}`);
    }
    const options = settleOptions(game.options ?? {}, start.options);
    const match = new Match(game, blank(game, start), settings);
    const first = { ...match.#snapshot };
    const draft = new Draft(game, first, match.chance, match.#staged);
    const teams = pickedTeams(game.teams ?? [], start.players);
    const opening = { options, memory: start.memory ?? null, kept: start.kept ?? [], teams };
    first.state = copy(game.setup(draft, copy(opening)));
    match.#commit(first, draft, []);
    return { match, step: draft.step };
  }

  get snapshot(): Snapshot {
    return this.#snapshot;
  }

  get circle(): Circle {
    return this.#circle;
  }

  /** Every seat whose move it is, in public or in secret. */
  get awaited(): readonly Seat[] {
    return awaitedIn(this.#snapshot);
  }

  /** Another match to try things on, which stands where this one does but for these changes. */
  supposing(changes: Partial<Snapshot> = {}): Match {
    const snapshot = { ...this.#snapshot, ...changes };
    if ('state' in changes && !snapshot.result)
      Object.assign(snapshot, waitsOf(this.game, snapshot.state, this.#circle));
    return new Match(this.game, snapshot, { staged: this.#staged });
  }

  /** Takes one step, at `now` in the match's time. A refusal changes nothing. */
  apply(input: Input, now = this.#snapshot.now): Step | Refusal | Fault {
    const before = this.#snapshot;
    try {
      const admitted = admit(this.game, before, input);
      if ('refused' in admitted) return admitted;
      const next = following(before, now);
      if (admitted.changes) Object.assign(next, admitted.changes);
      const draft = new Draft(this.game, next, this.chance, this.#staged);
      const refusal = admitted.run(next.state, draft);
      if (refusal && typeof refusal.refused === 'string') return refusal;
      this.#commit(next, draft, admitted.answered ?? []);
      return draft.step;
    } catch (error) {
      return { refused: 'rules-failed', error };
    } finally {
      // A step that was refused gives back what it drew.
      const { seed, drawn } = this.#snapshot;
      if (this.chance.drawn !== drawn) this.chance = this.#chanceAt(seed, drawn);
    }
  }

  /** Views may share parts of the state, which is never changed once its step is over. */
  tableView(): unknown {
    return this.game.tableView(this.#snapshot.state, this.#circle);
  }

  /** Undefined if the game has none. */
  boardView(): unknown {
    return this.game.boardView?.(this.#snapshot.state, this.#circle);
  }

  handView(seat: Seat): unknown {
    return this.game.handView(this.#snapshot.state, seat, this.#circle);
  }

  sight(seat: Seat): Sight {
    const awaited = this.awaited.includes(seat);
    return { seat, table: this.tableView(), hand: this.handView(seat), awaited };
  }

  /** What a bot would do in this seat. It has a chance of its own, so it cannot foresee the table's. */
  botAction(seat: Seat, level: BotLevel, chance: Chance, effort?: number): Action | null {
    return this.#snapshot.result ? null : choose(this, seat, level, chance, effort);
  }

  #commit(next: Snapshot, draft: Draft, answered: readonly Seat[]): void {
    const circle = new Circle(next);
    const waited = awaitedIn(next);
    if (draft.finished) {
      next.result = ranked(copy(this.game.result(next.state, circle)));
      next.timers = {};
    }
    const waits = draft.finished ? null : waitsOf(this.game, next.state, circle);
    next.waitingOn = waits?.waitingOn ?? [];
    if (waits?.secretlyWaitingOn ?? next.secretlyWaitingOn)
      next.secretlyWaitingOn = waits?.secretlyWaitingOn ?? [];
    const awaited = awaitedIn(next);
    next.prompts = copy(next.prompts);
    const concerned = draft.prompted || next.seats !== this.#snapshot.seats || next.step === 0;
    for (const seat of concerned ? next.seats : awaited) {
      const prompt = this.#snapshot.prompts[seat];
      const asked = awaited.includes(seat) && (!waited.includes(seat) || answered.includes(seat));
      // Counted by seat, since the step's own number would tell of other seats' secret moves.
      if (prompt !== undefined && (asked || draft.prompted)) next.prompts[seat] = prompt + 1;
      else if (concerned) next.prompts[seat] ??= 0;
    }
    if (next.seed !== this.#snapshot.seed) this.chance = this.#chanceAt(next.seed, 0);
    next.drawn = this.chance.drawn;
    this.#snapshot = next;
    this.#circle = circle;
  }
}

export function waitsOf(
  game: Game,
  state: unknown,
  circle: Circle,
): Pick<Snapshot, 'waitingOn' | 'secretlyWaitingOn'> {
  const secretly = game.secretlyWaitingOn?.(state, circle);
  const waitingOn = [...game.waitingOn(state, circle)];
  return secretly ? { waitingOn, secretlyWaitingOn: [...secretly] } : { waitingOn };
}

function blank(game: Game, start: Start): Snapshot {
  const { seed, players, captain, wordLanguage = game.wordLanguages?.[0] } = start;
  const seats = players.map(({ seat }) => seat);
  return {
    game: game.id,
    version: game.version ?? 1,
    seed,
    drawn: 0,
    step: 0,
    now: 0,
    state: undefined,
    ring: seats,
    seats,
    away: [],
    captain: captain === undefined ? (seats[0] ?? null) : captain,
    names: Object.fromEntries(players.map(({ seat, name }) => [seat, name])),
    waitingOn: [],
    prompts: {},
    timers: {},
    result: null,
    ...(wordLanguage !== undefined && { wordLanguage }),
  };
}
