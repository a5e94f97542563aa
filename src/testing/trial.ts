import { seedFrom } from '../engine/chance.ts';
import type { Seat } from '../engine/circle.ts';
import type {
  ActionOf,
  BoardViewOf,
  EventOf,
  Game,
  HandViewOf,
  StateOf,
  TableViewOf,
  TimerOf,
} from '../engine/game.ts';
import { Match, waitsOf } from '../engine/match.ts';
import type { Result } from '../engine/result.ts';
import { timerId, type Input, type Start, type Step } from '../engine/snapshot.ts';
import { isSameKeepsake, type KeepsakeId } from '../engine/table.ts';
import { type Scripted, ScriptedChance } from '../engine/scripted-chance.ts';

export interface TrialSetup extends Pick<Start, 'options' | 'memory' | 'wordLanguage'> {
  /** One with an `owner` is that seat's belonging. `setup` is given the others. */
  kept?: Readonly<Step['kept']>;
  /** The seats are A, B, C… and each is named by its letter. */
  players?: number;
  seed?: string;
  /** For a game with `teams`: the team that each seat picked, by name. */
  teams?: Record<Seat, string>;
  /** Outcomes for the chance that `setup` uses. */
  script?: Scripted[];
}

/** A match played by hand, for the tests of a game's rules. */
export class Trial<G extends Game> {
  readonly match: Match;
  /** Every event so far, those told to one seat too. */
  readonly events: EventOf<G>[] = [];
  /** What the rules last kept under each shelf and key, and last remembered. */
  kept: Step['kept'] = [];
  memory: unknown = null;
  #belongings: Step['kept'];
  readonly #script: Scripted[];
  #now = 0;

  constructor(
    game: G,
    {
      players = game.minPlayers,
      seed,
      script = [],
      kept = [],
      teams = {},
      ...rest
    }: TrialSetup = {},
  ) {
    this.#script = [...script];
    const seats = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].slice(0, players);
    const { match, step } = Match.start(
      game,
      {
        seed: seedFrom(seed ?? ''),
        players: seats.map((seat) => ({
          seat,
          name: seat,
          team: game.teams?.indexOf(teams[seat] ?? ''),
        })),
        kept: kept.filter(({ owner }) => !owner),
        ...rest,
      },
      { staged: true, chanceAt: (seed, drawn) => new ScriptedChance(seed, drawn, this.#script) },
    );
    this.match = match;
    this.#belongings = kept.filter(({ owner }) => owner);
    this.#record(step);
  }

  get state(): StateOf<G> {
    return this.match.snapshot.state as StateOf<G>;
  }

  get table(): TableViewOf<G> {
    return this.match.tableView() as TableViewOf<G>;
  }

  get board(): BoardViewOf<G> {
    return this.match.boardView() as BoardViewOf<G>;
  }

  /** Those who are waited on in secret too. */
  get waitingOn(): readonly Seat[] {
    return this.match.awaited;
  }

  /** Null until the match is over. */
  get result(): Result | null {
    return this.match.snapshot.result;
  }

  hand(seat: Seat): HandViewOf<G> {
    return this.match.handView(seat) as HandViewOf<G>;
  }

  /** Sets up a position by changing the state in place. */
  arrange(change: (state: StateOf<G>) => void): this {
    const { game, snapshot, circle } = this.match;
    change(this.state);
    Object.assign(snapshot, waitsOf(game, snapshot.state, circle));
    return this;
  }

  /** Fixes the next rolls, flips and picks. */
  script(...outcomes: Scripted[]): this {
    this.#script.push(...outcomes);
    return this;
  }

  /** Takes an action, and throws if it is refused. */
  act(seat: Seat, action: ActionOf<G>): this {
    return this.#insist(this.#move(seat, action));
  }

  /** Tries an action, and gives the reason that it is refused, or null if it was taken. */
  refusal(seat: Seat, action: ActionOf<G>): string | null {
    return this.#try(this.#move(seat, action));
  }

  /** Makes a running timer run out now. */
  expire(name: TimerOf<G>, key?: string): this {
    return this.#insist({ kind: 'timer', id: timerId(name, key) });
  }

  /** Lets time pass, and timers run out on the way. */
  wait(ms: number): this {
    const end = this.#now + ms;
    for (;;) {
      const [next] = Object.entries(this.match.snapshot.timers)
        .map(([id, timer]) => ({ id, due: timer.since + timer.ms }))
        .sort((a, b) => a.due - b.due);
      if (!next || next.due > end) break;
      this.#now = next.due;
      this.#insist({ kind: 'timer', id: next.id });
    }
    this.#now = end;
    return this;
  }

  join(seat: Seat, name = seat, memory?: unknown): this {
    return this.#insist({ kind: 'join', seat, name, memory });
  }

  leave(seat: Seat): this {
    return this.#insist({ kind: 'leave', seat });
  }

  away(seat: Seat): this {
    return this.#insist({ kind: 'away', seat });
  }

  back(seat: Seat): this {
    return this.#insist({ kind: 'back', seat });
  }

  /** Ends the match as the captain would. */
  end(): this {
    return this.#insist({ kind: 'end' });
  }

  /** Makes a belonging another seat's, as its owner or the table would. */
  give({ shelf, key }: KeepsakeId, owner: Seat): this {
    this.#belongings = this.#belongings.map((one) =>
      isSameKeepsake(one, { shelf, key }) ? { ...one, owner } : one,
    );
    return this.#insist({ kind: 'give-up', belonging: { shelf, key } });
  }

  #move(seat: Seat, action: unknown): Input {
    const belongings = this.#belongings.filter(({ owner }) => owner === seat);
    return { kind: 'action', seat, action, belongings };
  }

  #insist(input: Input): this {
    const reason = this.#try(input);
    if (reason !== null) throw new Error(`${JSON.stringify(input)} was refused: ${reason}`);
    return this;
  }

  #try(input: Input): string | null {
    const outcome = this.match.apply(input, this.#now);
    if ('error' in outcome) throw outcome.error;
    if ('refused' in outcome) return outcome.refused;
    this.#record(outcome);
    return null;
  }

  #record({ events, kept, memory }: Step): void {
    this.events.push(...events.map(({ event }) => event as EventOf<G>));
    for (const fresh of kept) {
      const isOther = (old: KeepsakeId): boolean => !isSameKeepsake(old, fresh);
      const owner = this.#belongings.find((old) => !isOther(old))?.owner ?? fresh.owner;
      this.kept = [...this.kept.filter(isOther), fresh];
      if (owner) this.#belongings = [...this.#belongings.filter(isOther), { ...fresh, owner }];
    }
    if (memory !== undefined) this.memory = memory;
  }
}
