import { withWords, type BotLevel, type Game } from '../engine/index.ts';
import type { OptionValues } from '../engine/options.ts';
import { PRESETS, type Preset } from '../engine/shelf/presets.ts';
import { seatAt } from '../testing/autoplay.ts';
import { simulate, type Simulation } from '../testing/simulate.ts';
import type { Timing } from '../testing/timing.ts';
import { readArguments, wholeNumber } from './arguments.ts';
import { findGame } from './shelf.ts';

const MOST_GAMES = 100_000;
const SWITCHES = new Map([
  ['true', true],
  ['on', true],
  ['false', false],
  ['off', false],
]);

export async function run(args: string[]): Promise<void> {
  const text = { type: 'string' } as const;
  const flags = { players: text, games: text, seed: text, bots: text, preset: text, words: text };
  const { values, words } = readArguments(
    args,
    { ...flags, option: { type: 'string', multiple: true }, json: { type: 'boolean' } },
    1,
  );
  if (words[0] === undefined)
    throw new Error('Name a game to simulate; `parlour games` lists them');
  const game = await findGame(words[0]);
  if (values.players === undefined) throw new Error('Say how many play, with --players N');
  const wordLanguage = wordLanguageFor(game, values.words);
  const simulation = simulate(await withWords(game, wordLanguage), {
    wordLanguage,
    players: playersFor(game, values.players),
    games: wholeNumber('games', values.games ?? '100', 1, MOST_GAMES),
    seed: values.seed,
    bots: values.bots?.split(',').map(botLevel),
    preset: values.preset === undefined ? undefined : presetNamed(values.preset),
    options: optionsFor(game, values.option ?? []),
  });
  console.log(values.json ? JSON.stringify(simulation, null, 2) : inWords(game, simulation));
}

function playersFor({ title, minPlayers, maxPlayers }: Game, text: string): number {
  const players = /^\d+$/.test(text) ? Number(text) : NaN;
  if (players >= minPlayers && players <= maxPlayers) return players;
  const range = minPlayers === maxPlayers ? minPlayers : `${minPlayers} to ${maxPlayers}`;
  throw new Error(`${title} is for ${range} players, not "${text}"`);
}

function wordLanguageFor({ title, wordLanguages = [] }: Game, text?: string): string | undefined {
  const found = wordLanguages.find((tag) => tag.toLowerCase() === text?.toLowerCase());
  if (found || text === undefined) return found;
  throw new Error(
    `${title} has no words in "${text}"; it has: ${wordLanguages.join(', ') || 'none'}`,
  );
}

function botLevel(text: string): BotLevel {
  const level = text.trim();
  if (level === 'good' || level === 'random') return level;
  throw new Error(`There is no bot "${text}"; there are: good, random`);
}

function presetNamed(text: string): Preset {
  const preset = PRESETS.find((name) => name === text.trim().toLowerCase());
  if (preset) return preset;
  throw new Error(`There is no preset "${text}"; there are: ${PRESETS.join(', ')}`);
}

/** A value that fits no choice is passed on as it is, for the engine to refuse by name. */
function optionsFor(game: Game, pairs: string[]): OptionValues {
  const entries = pairs.map((pair) => {
    const [, key, text] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
    if (!key || text === undefined) throw new Error(`--option takes KEY=VALUE, not "${pair}"`);
    const option = game.options?.[key];
    if (option?.kind === 'switch') return [key, SWITCHES.get(text) ?? text];
    if (option?.kind === 'kept' && text !== '') {
      throw new Error(`The option "${key}" picks something that a browser keeps, not a simulation`);
    }
    const choices = option?.kind === 'choice' ? option.choices : [];
    return [key, choices.find(({ value }) => String(value) === text)?.value ?? text];
  });
  return Object.fromEntries(entries) as OptionValues;
}

function timingInWords(timing: Partial<Timing>): string[] {
  const { minutes, minutesRange, longWaitSeconds, minutesOut, withWinner, cutShort } = timing;
  if (!minutesRange) return [];
  return [
    cutShort
      ? `minutes: no end of its own; ${cutShort} games were stopped, after ${minutes} on average`
      : `minutes: ${minutes}, and mostly ${minutesRange.join(' to ')}`,
    `long wait between turns: ${longWaitSeconds} s`,
    `minutes out of the game: ${minutesOut}`,
    `games with a winner: ${withWinner}`,
  ];
}

function inWords(game: Game, simulation: Simulation): string {
  const { games, finished, wins, actions, stats } = simulation;
  const rounded = (figure: number): number => Number(figure.toFixed(3));
  const percent = (count: number): string => `${((100 * count) / games).toFixed(1)}%`;
  return [
    `${game.title}: ${finished} of ${games} games finished, in ${actions} actions`,
    `wins: ${wins.map((count, index) => `${seatAt(index)} ${percent(count)}`).join(', ')}`,
    ...timingInWords(simulation),
    ...Object.entries(stats).map(([name, figure]) => `${name}: ${rounded(figure)}`),
  ].join('\n');
}
