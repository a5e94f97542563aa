import type { Seat } from '../../engine/circle.ts';
import type { Game } from '../../engine/game.ts';
import { isRecord, same } from '../../engine/json.ts';
import { Match } from '../../engine/match.ts';
import type { Step } from '../../engine/snapshot.ts';
import { sentence, type Sentence } from '../../language/sentence.ts';
import { WordedError } from '../../language/worded-error.ts';
import { patched } from '../../net/sync/patch.ts';
import type { LogEntry, MatchOpening } from '../match/log.ts';
import { momentsOf, type Moment } from '../match/moments.ts';
import { sealOf, seedOf } from '../model/seed.ts';
import type { Frame } from '../protocol/views.ts';

/** The checks that a replay must pass. Each throws a sentence that names the first step that differs. */

export type TimedMoment = Moment & Pick<LogEntry, 'step' | 'now'>;

export function differs(step: number, how: Sentence): Error {
  // Translators: {how} is a whole sentence.
  const said = sentence('This replay is damaged or has been altered. At step {step}: {how}', {
    step: String(step),
    how,
  });
  return new WordedError(said);
}

export function momentsIn(steps: readonly LogEntry[]): TimedMoment[] {
  let frame: unknown;
  return steps.flatMap(({ step, now, frames }, index) => {
    if (step !== index) throw differs(index, sentence('That step is missing.'));
    return frames.map((logged) => {
      try {
        frame = patched(frame, logged.patches);
      } catch {
        frame = undefined;
      }
      if (!isRecord(frame) || !Array.isArray(frame.seats) || !Array.isArray(frame.waitingOn)) {
        throw differs(step, sentence('Its picture of the table is damaged.'));
      }
      return { ...logged, frame: frame as unknown as Frame, step, now };
    });
  });
}

export function expectSeed({ parts, seal, start }: MatchOpening): void {
  if (sealOf(parts) !== seal || seedOf(parts) !== start.seed) {
    throw differs(0, sentence('The seed does not follow from the hash that the table showed.'));
  }
  const names = Object.fromEntries(start.players.map(({ seat, name }) => [seat, name]));
  if (parts.names && !same(parts.names, names))
    throw differs(0, sentence('The players are not those who began the match.'));
}

/** The names that each seat went by in the match, first to last. */
export function namesIn(steps: readonly LogEntry[]): Map<Seat, string[]> {
  const names = new Map<Seat, string[]>();
  for (const { opening, input } of steps) {
    const seated = opening?.start.players ?? (input?.kind === 'join' ? [input] : []);
    for (const { seat, name } of seated) names.set(seat, [...(names.get(seat) ?? []), name]);
  }
  return names;
}

/** Gives the players by the names that they played under. Version 1 lists those that they took later. */
export function expectNames<Player extends { seat: Seat; name: string }>(
  listed: readonly Player[],
  steps: readonly LogEntry[],
  version: number,
): Player[] {
  const names = namesIn(steps);
  const wrong = differs(0, sentence('The players are not those who played.'));
  if (!same(listed.map(({ seat }) => seat).sort(), [...names.keys()].sort())) throw wrong;
  return listed.map((player) => {
    const own = names.get(player.seat) ?? [];
    if (own.includes(player.name)) return player;
    if (version > 1 || [...names.values()].flat().includes(player.name)) throw wrong;
    return { ...player, name: own.at(-1) };
  });
}

export function playAgain(
  game: Game,
  steps: readonly LogEntry[],
  moments: readonly Moment[],
): void {
  const gist = ({ frame, events }: Moment): unknown[] => [
    frame.view,
    frame.board,
    frame.seats,
    frame.result,
    events,
  ];
  let match: Match | undefined;
  let shown = 0;
  for (const { step, now, input, opening, told, frames } of steps) {
    let taken: Step;
    if (match) {
      const outcome = input ? match.apply(input, now) : { refused: 'no-input' };
      if ('refused' in outcome)
        throw differs(step, sentence('The rules refuse it ({code}).', { code: outcome.refused }));
      taken = outcome;
    } else {
      try {
        if (!opening) throw new Error('No opening');
        ({ match, step: taken } = Match.start(game, opening.start, { staged: true }));
      } catch {
        throw differs(step, sentence('The rules cannot set that match up.'));
      }
    }
    const expected = momentsOf(0, match, taken.events);
    const recorded = moments.slice(shown, (shown += frames.length));
    if (!same(expected.moments.map(gist), recorded.map(gist)) || !same(expected.told, told)) {
      throw differs(step, sentence('What it shows is not what the seed and the moves give.'));
    }
  }
}
