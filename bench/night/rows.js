import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { listings } from '../../src/games/index.ts';
import { ROOT } from '../devices.js';
import { round, row } from '../figures.js';

/** The options with which a game has no end. These games are also played as one long match. */
const ENDLESS = {
  'angry-stickmen': { stayIn: true, rounds: 0 },
  'drop-in-drag': { races: 0 },
  'eternal-quest': { oneQuest: false },
  'word-clock': { endAfter: 0 },
};

/** What `long-night` compares, each with its unit. */
const COSTS = {
  time: ['ms', ({ ms, actions }) => ms / actions],
  memory: ['heap bytes', ({ heap }) => heap],
  stored: ['bytes stored', ({ stored, actions }) => stored / actions],
  sent: ['bytes sent', ({ sent, actions }) => sent / actions],
};

let played;

function nights() {
  const play = (id, options) => {
    const script = join(ROOT, 'bench/.cache/one-game.js');
    const flags = ['--expose-gc', script, JSON.stringify({ id, options })];
    const figures = JSON.parse(execFileSync(process.execPath, flags));
    return { game: options ? `${id}, with no end` : id, ...figures };
  };
  return (played ??= listings.flatMap(({ about: { id } }) => [
    play(id),
    ...(id in ENDLESS ? [play(id, ENDLESS[id])] : []),
  ]));
}

function worstOf(rows) {
  return [rows.reduce((worst, next) => (next.ratio > worst.ratio ? next : worst))];
}

function writesOf({ night: { stored, logged, actions } }) {
  return row('writes', 'bytes', stored / actions, logged / actions, { target: 4, atMost: true });
}

function growthOf({ usual, late }, [unit, cost]) {
  return row('long-night', unit, cost(late), cost(usual), { target: 1.25, atMost: true });
}

export function writes() {
  return worstOf(nights().map(writesOf));
}

export function longNight() {
  return worstOf(nights().flatMap((one) => Object.values(COSTS).map((it) => growthOf(one, it))));
}

/** Each game's part in the two rows. */
export function nightByGame() {
  return nights().map((one) => ({
    game: one.game,
    actions: one.night.actions,
    storedBytes: writesOf(one).ours,
    writes: writesOf(one).ratio,
    lateMs: round(one.late.ms / one.late.actions),
    lateMB: round(one.late.heap / 1e6),
    ...Object.fromEntries(
      Object.entries(COSTS).map(([name, it]) => [name, growthOf(one, it).ratio]),
    ),
  }));
}
