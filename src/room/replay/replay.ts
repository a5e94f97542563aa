import * as v from 'valibot';
import type { Listing } from '../../engine/about.ts';
import type { Seat } from '../../engine/circle.ts';
import { hasWords } from '../../engine/word-language.ts';
import { sentence } from '../../language/sentence.ts';
import { WordedError } from '../../language/worded-error.ts';
import { isWhole, type LogEntry } from '../match/log.ts';
import { picturesShown, withPictures } from '../match/pictures.ts';
import { fetchRules } from '../match/rules.ts';
import { isSealed, type Night } from '../model/night.ts';
import { LIMITS } from '../protocol/limits.ts';
import { LogEntrySchema, shared } from '../storage/schemas.ts';
import { byteLength, parseBody, readFile, writeFile } from '../storage/stored-file.ts';
import {
  differs,
  expectNames,
  expectSeed,
  momentsIn,
  namesIn,
  playAgain,
  type TimedMoment,
} from './verify.ts';

const REPLAY_FILE = {
  format: 'parlour-replay',
  version: 2,
  noun: 'replay',
  mostBytes: LIMITS.fileBytes,
} as const;

const { seat, text, look, count } = shared;

/** Version 1 has the same shape, with fewer kinds of input. */
const Body = v.object({
  game: text,
  players: v.array(v.object({ seat, name: text, look, bot: v.boolean() })),
  /** Each step has its input, to verify it by, and its frames, to show it without the rules. */
  steps: v.array(LogEntrySchema),
  /** The steps after which the match went on at another table. */
  tableChanges: v.optional(v.array(count)),
});

type Replay = v.InferOutput<typeof Body>;

export interface OpenedReplay {
  replay: Replay;
  moments: TimedMoment[];
  /** The hash that the table showed before the match. */
  seal: string;
  /** The seats whose phones added to the seed. */
  contributors: Seat[];
  /** The table was opened with a seed, so whoever chose that knew what chance would do. */
  fixedSeed: boolean;
  /** The step at which the match was opened from a file. The seal does not cover its chance from there. */
  reseededAt: number | null;
  /** Null if every step followed from the seed and the inputs. Otherwise why that cannot be told. */
  unverifiable: 'older-rules' | 'newer-rules' | 'unknown-game' | null;
}

/** A finished match of a night as a file's text. One still in play has secrets, so it is refused. */
export function replayFile(night: Night, number: number, steps: LogEntry[]): string {
  const record = night.records.find((finished) => finished.number === number);
  if (!record) throw new WordedError(sentence('That match is not over.'));
  if (isSealed(night, number))
    throw new WordedError(sentence('The other bouts of that round are not over.'));
  if (!isWhole(steps))
    throw new WordedError(sentence('Not all of that match was saved, so it cannot be replayed.'));
  const names = namesIn(steps);
  const players = night.members.flatMap(({ seat, look, bot }) => {
    const name = names.get(seat)?.at(-1);
    return name === undefined ? [] : [{ seat, name, look, bot: bot !== null }];
  });
  const changes = night.tableChanges?.filter(({ match }) => match === number) ?? [];
  const tableChanges = changes.length > 0 ? changes.map(({ step }) => step) : undefined;
  const body: Replay = { game: record.game, players, steps, tableChanges };
  const text = writeFile(REPLAY_FILE, body);
  if (byteLength(text) > LIMITS.fileBytes) {
    throw new WordedError(
      sentence('That match is too long to replay: it is over {limit} MB.', {
        limit: LIMITS.fileBytes / 1e6,
      }),
    );
  }
  return text;
}

/** Reads and verifies a replay. Throws a sentence that names the cause, or the first step that differs. */
export async function openReplay(
  text: string,
  listings: readonly Listing[],
): Promise<OpenedReplay> {
  const file = readFile(REPLAY_FILE, text);
  const {
    game: id,
    players: listed,
    steps,
    tableChanges,
  } = parseBody(REPLAY_FILE, Body, file.body);
  const opening = steps[0]?.opening;
  if (opening?.game !== id) throw differs(0, sentence('It does not begin with the opening.'));
  const moments = momentsIn(steps);
  expectSeed(opening);
  const players = expectNames(listed, steps, file.version);
  const { wordLanguage } = opening.start;
  const game = await fetchRules(listings, id, wordLanguage);
  const version = game?.version ?? 1;
  let unverifiable: OpenedReplay['unverifiable'] = null;
  if (!game) unverifiable = 'unknown-game';
  else if (!hasWords(game, wordLanguage)) unverifiable = 'newer-rules';
  else if (opening.version === version)
    playAgain(withPictures(game, picturesShown(opening.start, moments)), steps, moments);
  else unverifiable = opening.version < version ? 'older-rules' : 'newer-rules';
  if (!moments.at(-1)?.frame.result) {
    throw new WordedError(
      sentence('This replay is cut short: it stops at step {step}, before the end of the match.', {
        step: String(steps.length),
      }),
    );
  }
  if (!file.intact)
    throw new WordedError(sentence('This replay is damaged: it has changed since it was saved.'));
  return {
    replay: { game: id, players, steps, tableChanges },
    moments,
    seal: opening.seal,
    contributors: Object.keys(opening.parts.entropy),
    fixedSeed: opening.parts.fixed ?? false,
    reseededAt: steps.find(({ input }) => input?.kind === 'reseed')?.step ?? null,
    unverifiable,
  };
}
