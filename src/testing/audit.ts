import { LIGHT_EFFORT } from '../engine/bots/search.ts';
import { Chance, seedFrom } from '../engine/chance.ts';
import type { Seat } from '../engine/circle.ts';
import type { BotLevel, Game } from '../engine/game.ts';
import { Match } from '../engine/match.ts';
import type { Snapshot, Start, Step } from '../engine/snapshot.ts';
import type { Keepsake } from '../engine/table.ts';
import { Autoplay, MOST_STEPS, nextTimer, playersAt, type Move } from './autoplay.ts';
import { Breach, difference, insist } from './breach.ts';
import { Churn } from './churn.ts';
import { expectJunkProof, expectLegal, expectReloadable, expectScorable } from './probes.ts';
import { expectNothingToScore, expectRedealt, expectSound, expectViewable } from './probes.ts';
import { bareView } from './secrets/bare.ts';
import { Twin } from './secrets/twin.ts';

/** A twin that outlives this many steps gives way to a fresh one. */
const TWIN_STEPS = 40;

export interface AuditSetup extends Pick<Start, 'options' | 'memory' | 'kept' | 'wordLanguage'> {
  seed: string;
  players: number;
  bots: BotLevel | 'mixed';
  /** False if the room has switched time limits off. */
  limits: boolean;
  /** If people are to come and go, the steps that a calm match takes. */
  churn?: number;
  /** The costly probes run at one step in this many, and at each step of a kind not yet seen. */
  stride: number;
}

/** One match of bots, with every check applied on the way. It throws at the first breach. */
export class Audit {
  readonly moves: Move[] = [];
  /** The secrets that were really put to the test. */
  readonly exercised = new Set<string>();
  /** Those that came up with no seat to be kept from. */
  readonly unguarded = new Set<string>();
  /** A view that held the whole state whenever it was looked at. Undefined until it has been. */
  bare: string | null | undefined;
  /** What the match leaves for a rematch. */
  readonly kept = new Map<string, Keepsake>();
  memory: unknown = null;
  readonly #game: Game;
  readonly #setup: AuditSetup;
  readonly #chance: Chance;
  readonly #kinds = new Set<string>();
  readonly #actions = new Map<string, unknown>();
  readonly #twins = new Map<string, { twin: Twin; born: number }>();

  constructor(game: Game, setup: AuditSetup) {
    this.#game = game;
    this.#setup = setup;
    this.#chance = new Chance(seedFrom(`${setup.seed} audit`));
  }

  run(): void {
    const { seed, players, options, memory, kept, wordLanguage, churn: length } = this.#setup;
    const start = {
      seed: seedFrom(seed),
      players: playersAt(players),
      options,
      memory,
      kept,
      wordLanguage,
    };
    const { match, step } = Match.start(this.#game, start, { staged: true });
    const autoplay = new Autoplay(match, (seat) => this.#levelOf(seat), seed);
    const churn = length === undefined ? null : new Churn(match, this.#chance, length);
    this.#note(step);
    expectSound(match);
    expectNothingToScore(match);
    this.#probe(match, step);

    let actions = 0;
    while (!match.snapshot.result) {
      const { state, now, step: steps } = match.snapshot;
      if (steps >= MOST_STEPS) {
        const cure = 'a game with no end of its own needs `longEnough`';
        throw new Breach('endless', `the bots have not finished after ${steps} steps; ${cure}`);
      }
      const move: Move = this.#game.longEnough?.(state, actions)
        ? { input: { kind: 'end' }, now }
        : (churn?.next() ?? this.#botsMove(match, autoplay, churn));
      if (move.input.kind === 'action') actions++;
      this.#take(match, move);
    }
    this.#replay(start, match);
  }

  #levelOf(seat: Seat): BotLevel {
    const { bots } = this.#setup;
    if (bots !== 'mixed') return bots;
    return seat.charCodeAt(0) % 2 === 0 ? 'good' : 'random';
  }

  #botsMove(match: Match, autoplay: Autoplay, churn: Churn | null): Move {
    const { limits } = this.#setup;
    const move = autoplay.next({ limits, effort: LIGHT_EFFORT });
    if (move) return move;
    const short = match.circle.present.length < this.#game.minPlayers;
    const arrival = short && churn?.arrival();
    if (arrival) return arrival;
    const who = match.awaited.join(', ');
    const why = who ? `it waits on ${who}, whose bot has no action` : 'it waits on nobody';
    const timers = nextTimer(match) ? 'time limits are switched off' : 'no timer is running';
    const guessed = who && !this.#game.legal && !this.#game.bots?.random;
    const cure = guessed ? '; no move could be guessed, so give the game `legal` or a bot' : '';
    throw new Breach('deadlock', `the match cannot go on: ${why}, and ${timers}${cure}`);
  }

  #take(match: Match, move: Move): void {
    const { input } = move;
    const before = match.snapshot;
    this.moves.push(move);
    const step = insist(match, move, 'bots');
    expectSound(match);
    const novel = this.#note(step, input.kind);
    if (input.kind === 'action') {
      const { type } = input.action as { type: string };
      // The newest goes last, where the junk probe looks for it.
      this.#actions.delete(type);
      this.#actions.set(type, input.action);
    }
    const deep = novel || !!match.snapshot.result || this.#chance.happens(1 / this.#setup.stride);
    this.#followTwins(match, { before, move, step }, deep);
    if (!deep) return;
    expectReloadable(match, JSON.stringify(before), move, step);
    this.#probe(match, step);
  }

  /** Keeps what the step left behind, and says whether it is the first of its kind. */
  #note({ events, kept, memory }: Step, cause = 'setup'): boolean {
    for (const keepsake of kept) this.kept.set(`${keepsake.shelf} ${keepsake.key}`, keepsake);
    if (memory !== undefined) this.memory = memory;
    const known = this.#kinds.size;
    this.#kinds.add(`input ${cause}`);
    for (const { event } of events) this.#kinds.add(event.type);
    return this.#kinds.size > known;
  }

  #probe(match: Match, step: Step): void {
    const saved = JSON.stringify(match.snapshot.state);
    expectViewable(match, step);
    expectScorable(match);
    if (!match.snapshot.result) {
      if (this.bare !== null) this.bare = bareView(match);
      expectLegal(match, this.#chance);
      expectRedealt(match, this.#chance);
      expectJunkProof(match, [...this.#actions.values()], this.#chance);
      for (const [name, secret] of Object.entries(this.#game.secrets ?? {})) {
        if (!secret.vary || this.#twins.has(name)) continue;
        this.#adopt(name, Twin.dealt(name, secret, match, this.#chance));
      }
    }
    const found = difference(JSON.parse(saved), match.snapshot.state, 'state');
    if (found) throw new Breach('purity', `merely looking at the state changes it: ${found}`);
  }

  #followTwins(
    match: Match,
    taken: { before: Snapshot; move: Move; step: Step },
    deep: boolean,
  ): void {
    for (const [name, secret] of Object.entries(this.#game.secrets ?? {})) {
      const living = this.#twins.get(name);
      if (living) {
        const alive = living.twin.follow(match, taken.move, taken.step);
        if (!alive || this.moves.length - living.born >= TWIN_STEPS) this.#twins.delete(name);
      }
      const wanted = deep || !this.exercised.has(name);
      if (secret.chosenBy && wanted && !this.#twins.has(name)) {
        this.#adopt(name, Twin.chosen(name, secret, match, taken, this.#chance));
      }
    }
  }

  #adopt(name: string, twin: Twin | null): void {
    if (!twin) return;
    this.#twins.set(name, { twin, born: this.moves.length });
    (twin.guarded ? this.exercised : this.unguarded).add(name);
  }

  #replay(start: Start, played: Match): void {
    const { match } = Match.start(this.#game, start);
    for (const move of this.moves) insist(match, move, 'replay');
    const found = difference(played.snapshot, match.snapshot, 'match');
    if (found) throw new Breach('replay', `the same seed and steps end otherwise: ${found}`);
  }
}
