import type { About } from '../engine/about.ts';
import { shelvesKept } from '../engine/about.ts';
import { Chance, seedFrom } from '../engine/chance.ts';
import { range } from '../engine/figures.ts';
import type { Game } from '../engine/game.ts';
import type { OptionValues } from '../engine/options.ts';
import type { Input } from '../engine/snapshot.ts';
import { withWords } from '../engine/word-language.ts';
import { Audit, type AuditSetup } from './audit.ts';
import { describeInput } from './autoplay.ts';
import { asBreach, type CheckName } from './breach.ts';
import { keptPlain } from './plain.ts';
import { purely } from './purity.ts';

/** Effort is counted in matches and steps, never in seconds, so that a verdict is repeatable. */
const EFFORT = {
  quick: { rounds: 1, stride: 20, spareSteps: 1500, mostMatches: 40 },
  full: { rounds: 4, stride: 5, spareSteps: 15_000, mostMatches: 400 },
};
const STEPS_SHOWN = 25;

export interface CheckSetup {
  seed?: string;
  /** Several times the matches, each probed more often. */
  full?: boolean;
  /** The matches take turns at these, whose words must have been fetched. The game's first unless given. */
  wordLanguages?: readonly string[];
}

export interface Fault {
  check: CheckName;
  message: string;
  /** The match that shows it, which a `Trial` can play again. Null if it is in no one match. */
  match:
    | (Pick<AuditSetup, 'seed' | 'players' | 'options' | 'memory' | 'kept' | 'wordLanguage'> & {
        inputs: Input[];
        /** The match's time at each. */
        times: number[];
      })
    | null;
  /** Where the game threw, if it did. */
  stack?: string;
}

export interface CheckReport {
  id: string;
  matches: number;
  steps: number;
  /** The secrets that were put to the test. */
  secrets: string[];
  /** What is no fault in some games, and would be in others. */
  warnings: string[];
  /** The first fault found, or null if the game passed. */
  fault: Fault | null;
}

/** Plays a game with bots at every seat count, and holds it to what is true of every game. */
export function checkGame(
  given: Game,
  { seed = 'check', full, wordLanguages = [] }: CheckSetup = {},
): CheckReport {
  const game = keptPlain(given);
  const { rounds, stride, spareSteps, mostMatches } = EFFORT[full ? 'full' : 'quick'];
  const chance = new Chance(seedFrom(seed));
  const report: CheckReport = {
    id: game.id,
    matches: 0,
    steps: 0,
    secrets: [],
    warnings: [],
    fault: faultInVersion(game),
  };
  const untested = new Set(Object.keys(game.secrets ?? {}));
  const unguarded = new Set<string>();
  const bare = new Set<Audit['bare']>();
  const lengths = new Map<number, number>();
  const counts = seatCounts(game);
  let last: Audit | undefined;

  const play = (players: number, churning: boolean): void => {
    if (report.fault) return;
    const number = ++report.matches;
    const setup: AuditSetup = {
      seed: `${seed}/${number}`,
      players,
      bots: (['good', 'mixed', 'random'] as const)[number % 3] ?? 'mixed',
      limits: churning || number % 4 !== 0,
      churn: churning ? lengths.get(players) : undefined,
      stride,
      wordLanguage: wordLanguages[(number - 1) % wordLanguages.length],
      ...(last && chance.happens(0.6) ? variedStart(game, players, last, chance) : {}),
    };
    const audit = (last = new Audit(game, setup));
    try {
      purely(() => audit.run());
    } catch (error) {
      report.fault = faultFrom(error, setup, audit);
    }
    report.steps += audit.moves.length;
    if (!churning) lengths.set(players, audit.moves.length);
    for (const name of audit.exercised) if (untested.delete(name)) report.secrets.push(name);
    for (const name of audit.unguarded) unguarded.add(name);
    bare.add(audit.bare);
  };

  for (let round = 0; round < rounds; round++) {
    for (const players of counts) play(players, false);
    const middle = counts[Math.floor(counts.length / 2)] ?? game.minPlayers;
    for (const players of full ? counts : [game.minPlayers, middle, game.maxPlayers]) {
      play(players, true);
    }
  }
  // A short game, or one with a rare secret, gets more matches.
  const wanted = (): boolean =>
    untested.size > 0 || report.steps < spareSteps || report.matches < wordLanguages.length;
  for (let extra = 0; extra < mostMatches && !report.fault && wanted(); extra++) {
    play(chance.pick(counts), extra % 2 === 0);
  }
  for (const name of untested) {
    const cause = unguarded.has(name)
      ? 'it lets every seat know, so there is nobody to keep it from'
      : 'no two matches that differ only in it outlived a step';
    const message = `the secret "${name}" was never put to the test: ${cause}`;
    report.fault ??= { check: 'secrets', message, match: null };
  }
  const view = [...bare].find(Boolean);
  if (view && !bare.has(null) && !game.secrets) {
    const cure = 'declare what is hidden in `secrets`, or say `secrets: {}` if nothing is';
    report.warnings.push(`\`${view}\` gives out the whole state, so nothing is secret: ${cure}`);
  }
  return report;
}

/** Fetches a game's words in all its languages, and gives the setup that checks it in each. */
export async function inEveryWordLanguage(game: Game, setup: CheckSetup = {}): Promise<CheckSetup> {
  const { wordLanguages = [] } = game;
  await Promise.all(wordLanguages.map((language) => withWords(game, language)));
  return { ...setup, wordLanguages };
}

/** What a pass rests on. */
export function describePass({ matches, steps, secrets: { length } }: CheckReport): string {
  const tried =
    length === 0 ? 'no secrets declared' : `${length} secret${length > 1 ? 's' : ''} tried`;
  return `${matches} matches, ${steps} steps, ${tried}`;
}

function faultInVersion({ version = 1, migrate }: Game): Fault | null {
  if (version <= 1 || migrate) return null;
  const cure = 'add `migrate(state, from)`, which may give the state back if its shape is the same';
  const message = `this is version ${version}, and a match saved by an earlier one cannot be opened: ${cure}`;
  return { check: 'migrate', message, match: null };
}

/** A rematch: other options, and whatever the last match remembered and kept. */
function variedStart(
  game: Game,
  players: number,
  last: Audit,
  chance: Chance,
): Partial<AuditSetup> {
  const stored = [...last.kept.values()];
  const kept = stored.filter(({ shelf }) => shelvesKept(game, players).includes(shelf));
  const options: OptionValues = {};
  for (const [key, option] of Object.entries(game.options ?? {})) {
    if (option.kind === 'switch') options[key] = chance.coin() === 'heads';
    else if (option.kind === 'choice') options[key] = chance.pick(option.choices).value;
    else {
      const picked = stored.find(({ shelf }) => shelf === option.shelf);
      if (picked) options[key] = picked.key;
      if (picked && !kept.includes(picked)) kept.push(picked);
    }
  }
  return { options, kept, memory: last.memory };
}

function faultFrom(error: unknown, setup: AuditSetup, audit: Audit): Fault {
  const { seed, players, options, memory, kept, wordLanguage } = setup;
  const inputs = audit.moves.map(({ input }) => input);
  const { check, message, cause, tried } = asBreach(error);
  return {
    check,
    message,
    match: {
      seed,
      players,
      options,
      memory,
      kept,
      ...(wordLanguage && { wordLanguage }),
      inputs: tried ? [...inputs, tried] : inputs,
      times: audit.moves.map(({ now }) => now),
    },
    stack: cause instanceof Error ? cause.stack : undefined,
  };
}

/** A fault in words, with the last of the steps that show it. */
export function describeFault(
  { check, message, match, stack = '' }: Fault,
  shown = STEPS_SHOWN,
): string {
  const lines = [`${check}: ${message}`];
  const frames = stack.split('\n').filter((line) => /^\s+at /.test(line));
  const inGame = frames.filter(
    (line) => !/[\\/]src[\\/](testing|engine|cli)[\\/]|node:/.test(line),
  );
  lines.push(...inGame.slice(0, 3).map((line) => `  ${line.trim()}`));
  if (match) {
    const { seed, players, options = {}, memory, kept = [], inputs } = match;
    const rematch = (memory ?? null) !== null || kept.length > 0 ? ', as a rematch' : '';
    lines.push(`seed "${seed}", ${players} players, options ${JSON.stringify(options)}${rematch}`);
    const first = Math.max(0, inputs.length - shown);
    if (first > 0) lines.push(`  … ${first} earlier steps, which --json gives`);
    if (inputs.length === 0) lines.push('  before any step');
    lines.push(
      ...inputs.slice(first).map((one, at) => `  ${first + at + 1}. ${describeInput(one)}`),
    );
  }
  return lines.join('\n');
}

/** Every count, but in a game for a crowd only the ten lowest, the highest and a quarter of that. */
export function seatCounts({ minPlayers, maxPlayers }: About): number[] {
  const all = range(minPlayers, maxPlayers);
  const crowds = [Math.round(maxPlayers / 4), maxPlayers];
  return all.filter((count, at) => all.length <= 20 || at < 10 || crowds.includes(count));
}
