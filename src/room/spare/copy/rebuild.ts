import type { Listing } from '../../../engine/about.ts';
import type { Game } from '../../../engine/game.ts';
import { Match } from '../../../engine/match.ts';
import type { Input, Step } from '../../../engine/snapshot.ts';
import { named, sentence } from '../../../language/sentence.ts';
import { WordedError } from '../../../language/worded-error.ts';
import { patched } from '../../../net/sync/patch.ts';
import { withAnswer, type Receipts } from '../../host/receipts.ts';
import type { LogEntry, MatchOpening } from '../../match/log.ts';
import { momentsOf } from '../../match/moments.ts';
import { picturesKept, withPictures } from '../../match/pictures.ts';
import { afterMove } from '../../match/play-time.ts';
import type { MatchProgress } from '../../match/progress.ts';
import { fetchRules } from '../../match/rules.ts';
import type { Frame } from '../../protocol/views.ts';
import type { Inheritance } from '../handover/inheritance.ts';
import { ENTRY, nameOf, type Contents, type Entry } from './entries.ts';
import type { OpenCopy } from './open-copy.ts';

/** All that a copy says of one match, in order. */
type Happening =
  | { opening: MatchOpening }
  | { input: Input; now: number }
  | { checkpoint: MatchProgress }
  | Pick<MatchProgress, 'now' | 'running'>;

export interface Sorted {
  contents: Contents;
  receipts: Receipts;
  matches: Map<number, Happening[]>;
}

/** Sorts a copy's entries. This much needs no game's rules. */
export function sorted(entries: readonly Entry[]): Sorted {
  let contents = undefined as unknown as Contents;
  let receipts: Receipts = {};
  const matches = new Map<number, Happening[]>();
  const add = (match: number, happening: Happening): void => {
    if (!matches.get(match)?.push(happening)) matches.set(match, [happening]);
  };
  for (const entry of entries) {
    if (entry[0] === ENTRY.patches) {
      contents = patched(contents, entry[1]) as Contents;
    } else if (entry[0] === ENTRY.action) {
      const [, match, now, seat, action] = entry;
      add(match, { now, input: { kind: 'action', seat, action } });
    } else if (entry[0] === ENTRY.input) {
      add(entry[1], { now: entry[2], input: entry[3] });
    } else if (entry[0] === ENTRY.time) {
      add(entry[1], { now: entry[2], running: entry[3] });
    } else if (entry[0] === ENTRY.answer) {
      const [, seat, id, answer = null, session = receipts[seat]?.[0]?.session ?? ''] = entry;
      receipts = withAnswer(receipts, { seat, session, id }, answer);
    } else if (entry[0] === ENTRY.opening) {
      const [, match, opening, named] = entry;
      const kept = opening.start.kept?.map((one) =>
        named.includes(nameOf(one)) ? { ...one, value: contents.kept[nameOf(one)]?.value } : one,
      );
      add(match, { opening: { ...opening, start: { ...opening.start, kept } } });
    } else if (entry[0] === ENTRY.checkpoint) {
      for (const [match, checkpoint] of Object.entries(entry[1]))
        add(Number(match), { checkpoint });
      receipts = entry[2];
    }
  }
  return { contents, receipts, matches };
}

/** Plays a copy's matches again, for their state and their logs. Throws a sentence if the one in hand cannot be. */
export async function rebuild(
  { contents, receipts, matches }: Sorted,
  owed: OpenCopy['owed'],
  listings: readonly Listing[],
): Promise<Inheritance> {
  const { night, kept, people, attached, live } = contents;
  const bots = night.members.filter(({ bot }) => bot).map(({ seat }) => seat);
  const progresses: Record<number, MatchProgress> = {};
  const logs: LogEntry[][] = [];
  for (const [number, happenings] of matches) {
    const inHand = live.includes(number);
    if (!inHand && night.records.every((record) => record.number !== number)) continue;
    const { game: id, wordLanguage } = gameIn(happenings);
    // Without its rules, a finished match loses only its replay.
    const game = await fetchRules(listings, id, wordLanguage).catch((error: unknown) => {
      if (inHand) throw error;
    });
    if (inHand && !game)
      throw new WordedError(sentence('It needs the game “{id}”, which is not here.', { id }));
    if (!game) continue;
    const again = new PlayedAgain(
      number,
      withPictures(game, picturesKept(game, Object.values(kept))),
      bots,
    );
    for (const happening of happenings) again.take(happening);
    logs.push(again.log);
    if (!inHand) continue;
    if (!again.progress) {
      throw new WordedError(
        sentence('This screen has other rules for {title} than the table had.', {
          title: named(game.title),
        }),
      );
    }
    progresses[number] = again.progress;
  }
  const saved = { night, matches: progresses, receipts, owed };
  return { saved, kept: Object.values(kept), people, attached, log: logs.flat() };
}

function gameIn([first]: Happening[]): { game: string; wordLanguage?: string } {
  if (first && 'opening' in first) return { ...first.opening.start, game: first.opening.game };
  return first && 'checkpoint' in first ? first.checkpoint.snapshot : { game: '' };
}

class PlayedAgain {
  readonly log: LogEntry[] = [];
  /** Null from a step that these rules do not follow, until the next checkpoint. */
  progress: MatchProgress | null = null;
  #match: Match | null = null;
  #frame: Frame | undefined;

  constructor(
    private readonly number: number,
    private readonly game: Game,
    private readonly bots: readonly string[],
  ) {}

  take(happening: Happening): void {
    try {
      if ('opening' in happening) this.#open(happening.opening);
      else if ('checkpoint' in happening) this.#resume(happening.checkpoint);
      else if ('input' in happening) this.#apply(happening.input, happening.now);
      else if (this.progress) this.progress = { ...this.progress, ...happening };
    } catch {
      this.#match = this.progress = null;
    }
  }

  #open(opening: MatchOpening): void {
    if (opening.version !== (this.game.version ?? 1)) return;
    const { match, step } = Match.start(this.game, opening.start, { staged: true });
    const { snapshot } = (this.#match = match);
    this.progress = { snapshot, now: 0, running: {}, shown: { count: 0, now: 0 }, moved: false };
    this.#log(match, step, { input: null, opening });
  }

  #resume(progress: MatchProgress): void {
    this.#match = new Match(this.game, progress.snapshot, { staged: true });
    [this.progress, this.#frame] = [progress, undefined];
  }

  #apply(input: Input, now: number): void {
    const [match, progress] = [this.#match, this.progress];
    if (!match || !progress) return;
    const step = match.apply(input, now);
    if ('refused' in step) throw new Error(step.refused);
    const { played = { ms: 0, at: 0 }, moved } = progress;
    const byPerson = input.kind === 'action' && !this.bots.includes(input.seat);
    this.progress = {
      ...progress,
      snapshot: match.snapshot,
      now: Math.max(now, progress.now),
      moved: moved || input.kind === 'action',
      played: byPerson ? afterMove(played, now, this.game) : played,
    };
    this.#log(match, step, { input });
  }

  #log(match: Match, taken: Step, cause: Pick<LogEntry, 'input' | 'opening'>): void {
    const { step, now } = match.snapshot;
    const { moments, told } = momentsOf(this.number, match, taken.events, this.#frame);
    this.#frame = moments.at(-1)?.frame;
    const frames = moments.map(({ patches, events, ms }) => ({ patches, events, ms }));
    this.log.push({ match: this.number, step, now, ...cause, frames, told });
    const inPublic = frames.some(({ patches, events }) => patches.length + events.length > 0);
    if (inPublic && this.progress)
      this.progress.shown = { count: this.progress.shown.count + 1, now };
  }
}
