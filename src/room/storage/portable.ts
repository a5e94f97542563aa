import { seedFrom } from '../../engine/chance.ts';
import { sentence } from '../../language/sentence.ts';
import { WordedError } from '../../language/worded-error.ts';
import { randomToken } from '../../platform/random-token.ts';
import type { LogEntry } from '../match/log.ts';
import type { Progresses } from '../match/progress.ts';
import { originOf } from '../model/club/page.ts';
import { matchesIn, membersOf, newIdentity, type Night } from '../model/night.ts';
import { LIMITS } from '../protocol/limits.ts';
import type { SavedNight } from './nights.ts';
import { byteLength } from './stored-file.ts';

/** What a night loses on its way into a file, and gains on its way out. */

export type PortableNight = Omit<SavedNight, 'receipts'>;

/** A file's text, and the games of the matches whose replays there was no room for. */
export interface Exported {
  text: string;
  leftOut: string[];
}

/** Reads a match's steps, up to `last` if that is given. */
export type ReadLog = (match: number, last?: number) => Promise<LogEntry[]>;

export const NO_SEED = { secret: seedFrom(''), entropy: {} };

export const freshHex = (): string => randomToken(32);

/** Tokens, keys and the next seed stay behind, so that the file opens no door and foretells nothing. */
export function portable({ night, matches }: PortableNight): PortableNight {
  const unseeded = (all: Progresses): Progresses =>
    Object.fromEntries(Object.entries(all).map(([at, one]) => [at, { ...one, needsSeed: true }]));
  return {
    night: {
      ...night,
      origin: originOf(night),
      ...{ id: '', code: '', key: '', secret: '', nextSeed: NO_SEED },
      ...{ movedTo: undefined, formerTables: undefined },
      members: night.members.map(({ shareKey: _, ...member }) => ({ ...member, tokens: [] })),
      setAside: night.setAside.map((aside) => ({ ...aside, matches: unseeded(aside.matches) })),
    },
    matches: unseeded(matches),
  };
}

/** A night from a file as a new one, with a code and chance of its own. Throws if it makes no sense. */
export function arrived(fromFile: PortableNight, random: () => string): SavedNight {
  if (!isCoherent(fromFile))
    throw new WordedError(sentence('This night is damaged: its seats and its match do not agree.'));
  const { night, matches } = portable(fromFile);
  const nextSeed = { secret: random(), entropy: {} };
  return { night: { ...night, ...newIdentity(random), nextSeed }, matches, receipts: {} };
}

function isCoherent({ night, matches }: PortableNight): boolean {
  const { phase, records } = night;
  const seats = night.members.map(({ seat }) => seat);
  const setup = phase.name === 'playing' || phase.name === 'results' ? phase.setup : null;
  const isOver = (number: number): boolean =>
    phase.name !== 'playing' || phase.over.includes(number);
  // One that was called off is dropped at once.
  const wanted = (setup ? matchesIn(setup) : [])
    .map(({ number }) => number)
    .filter((number) => !isOver(number) || records.some((record) => record.number === number));
  return (
    new Set(seats).size === seats.length &&
    membersOf(night).length <= LIMITS.people &&
    (setup === null || wanted.length > 0) &&
    Object.keys(matches).join() === wanted.join() &&
    Object.values(matches).every(
      ({ snapshot: { game, ring } }) =>
        game === setup?.game && ring.every((seat) => seats.includes(seat)),
    )
  );
}

/** Gathers the logs that fit in a file, the latest first. One that is too big does not keep out the rest. */
export class LogBudget {
  readonly leftOut: string[] = [];
  #bytes: number;

  constructor(bytes: number) {
    this.#bytes = bytes;
  }

  async logsOf({ night, matches }: PortableNight, read: ReadLog): Promise<LogEntry[]> {
    const logs: LogEntry[][] = [];
    for (const { number, game, last } of matchesOf(night, matches).reverse()) {
      const log = await read(number, last);
      const bytes = byteLength(JSON.stringify(log));
      if (bytes > this.#bytes) {
        this.leftOut.push(game);
        continue;
      }
      this.#bytes -= bytes;
      logs.unshift(log);
    }
    return logs.flat();
  }
}

function matchesOf(
  { records, setAside }: Night,
  matches: Progresses,
): { number: number; game: string; last?: number }[] {
  const unfinished = [...setAside.map((aside) => aside.matches), matches]
    .flatMap((all) => Object.entries(all))
    // Play goes on while a log is read, and the file must not run ahead of its snapshot.
    .map(([at, { snapshot }]) => ({ number: Number(at), game: snapshot.game, last: snapshot.step }))
    .filter(({ number }) => records.every((record) => record.number !== number));
  return [...records, ...unfinished];
}
