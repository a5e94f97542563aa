import * as v from 'valibot';
import { refuse, type ActionRule, type Refusal, type Verdict } from './action.ts';
import type { Seat } from './circle.ts';
import type { Draft } from './draft.ts';
import type { Game } from './game.ts';
import { copy, isRecord, same } from './json.ts';
import { awaitedIn, type Input, type Snapshot, type StreamInput } from './snapshot.ts';

/** An input that the engine has let through, ready to be run on a draft. */
export interface Admitted {
  /** How the match changes before the rule runs. */
  changes?: Partial<
    Pick<Snapshot, 'ring' | 'seats' | 'away' | 'captain' | 'names' | 'seed' | 'streamed'>
  >;
  run(state: unknown, draft: Draft): Verdict;
  /** Seats that are being asked something new, if they are still waited on afterwards. */
  answered?: readonly Seat[];
}

export function ruleFor(game: Game, action: unknown): ActionRule | undefined {
  if (!isRecord(action) || typeof action.type !== 'string') return undefined;
  const own = Object.prototype.hasOwnProperty.call(game.actions, action.type);
  return own ? game.actions[action.type] : undefined;
}

/** An action with nothing in it that its rule does not read, and which the rule reads the same. */
export function essenceOf(game: Game, action: unknown): unknown {
  const rule = ruleFor(game, action);
  if (!rule) return action;
  const parsed = v.safeParse(rule.schema, action);
  if (!parsed.success || !isRecord(parsed.output) || !isRecord(action)) return action;
  const again = v.safeParse(rule.schema, parsed.output);
  if (again.success && same(again.output, parsed.output))
    return { type: action.type, ...parsed.output };
  // A schema that turns a field into something else must be given what it was given before.
  const fields = ['type', ...Object.keys(parsed.output)].filter((field) => field in action);
  return Object.fromEntries(fields.map((field) => [field, action[field]]));
}

/** Applies what holds for every game, before any of its own rules run. */
export function admit(game: Game, match: Snapshot, input: Input): Admitted | Refusal {
  if (match.result) return refuse('match-over');
  switch (input.kind) {
    case 'action':
      return admitAction(game, match, input);
    case 'stream':
      return admitStream(game, match, input);
    case 'timer':
      return admitTimer(game, match, input.id);
    case 'join':
      return admitJoin(game, match, input);
    case 'leave':
      return admitLeave(game, match, input.seat);
    case 'away':
    case 'back':
      return admitPresence(game, match, input.seat, input.kind === 'away');
    case 'captain':
      return { changes: { captain: input.seat }, run: () => undefined };
    case 'give-up':
      return { run: (state, draft) => game.giveUp?.(state, input.belonging, draft) };
    case 'reseed':
      return { changes: { seed: input.seed }, run: () => undefined };
    case 'end':
      return {
        run(state, draft) {
          game.end?.(state, draft);
          draft.finish();
        },
      };
  }
}

function admitAction(
  game: Game,
  match: Snapshot,
  { seat, action, prompt, belongings = [] }: Extract<Input, { kind: 'action' }>,
): Admitted | Refusal {
  if (!match.seats.includes(seat)) return refuse('not-seated');
  const rule = ruleFor(game, action);
  if (!rule) return refuse('unknown-action');
  const parsed = v.safeParse(rule.schema, action);
  if (!parsed.success) return refuse('malformed-action');
  const anytime = rule.when === 'anytime' || rule.when === 'stream';
  if (!anytime && prompt !== undefined && prompt !== match.prompts[seat]) return refuse('too-late');
  if (rule.when === 'awaited' && !awaitedIn(match).includes(seat)) return refuse('not-your-move');
  const move = parsed.output as { seat: Seat };
  move.seat = seat;
  return {
    run(state, draft) {
      draft.belongings = belongings;
      return rule.run(state, move, draft);
    },
    answered: anytime ? [] : [seat],
  };
}

function admitStream(
  game: Game,
  match: Snapshot,
  { moves, reached }: StreamInput,
): Admitted | Refusal {
  const pieces: Admitted[] = [];
  for (const { seat, action } of moves) {
    if (ruleFor(game, action)?.when !== 'stream') return refuse('not-a-stream');
    const piece = admitAction(game, match, { kind: 'action', seat, action });
    if ('refused' in piece) return piece;
    pieces.push(piece);
  }
  return {
    changes: { streamed: { ...match.streamed, ...reached } },
    run(state, draft) {
      for (const piece of pieces) {
        const verdict = piece.run(state, draft);
        if (verdict && typeof verdict.refused === 'string') return verdict;
      }
    },
  };
}

function admitTimer(game: Game, match: Snapshot, id: string): Admitted | Refusal {
  const timer = match.timers[id];
  const rule = timer && game.timers?.[timer.name];
  if (!timer || !rule) return refuse('no-such-timer');
  return {
    run(state, draft) {
      draft.stopTimer(timer.name, timer.key);
      rule.run(state, draft, timer.key);
    },
    answered: rule.kind === 'limit' || rule.kind === 'grace' ? match.seats : [],
  };
}

function admitJoin(
  game: Game,
  match: Snapshot,
  { seat, name, memory }: Extract<Input, { kind: 'join' }>,
): Admitted | Refusal {
  if ((game.joins ?? 'never') === 'never') return refuse('no-late-seats');
  if (match.seats.includes(seat)) return refuse('already-seated');
  if (match.seats.length >= game.maxPlayers) return refuse('table-full');
  const ring = match.ring.includes(seat) ? match.ring : [...match.ring, seat];
  const seats = ring.filter((other) => other === seat || match.seats.includes(other));
  return {
    changes: { ring, seats, names: { ...match.names, [seat]: name } },
    run: (state, draft) => game.join?.(state, seat, draft, copy(memory) ?? null),
  };
}

function admitLeave(game: Game, match: Snapshot, seat: Seat): Admitted | Refusal {
  if (!match.seats.includes(seat)) return refuse('not-seated');
  // A game with no rule for leavers ends as it stands, with the leaver still in its circle.
  if (!game.leave) return admit(game, match, { kind: 'end' });
  return {
    changes: { seats: without(match.seats, seat), away: without(match.away, seat) },
    run: (state, draft) => game.leave?.(state, seat, draft),
  };
}

function admitPresence(game: Game, match: Snapshot, seat: Seat, away: boolean): Admitted | Refusal {
  if (!match.seats.includes(seat)) return refuse('not-seated');
  if (game.joins !== 'any-time' || match.away.includes(seat) === away) return refuse('no-change');
  return {
    changes: { away: away ? [...match.away, seat] : without(match.away, seat) },
    run: (state, draft) => game.presence?.(state, seat, draft),
  };
}

function without(seats: readonly Seat[], seat: Seat): Seat[] {
  return seats.filter((other) => other !== seat);
}
