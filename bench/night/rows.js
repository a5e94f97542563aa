import { execFile } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { sum } from '../../src/engine/index.ts';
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

/** The compiler and the collector work in lumps, which would swing a shorter sample by a third. */
const LEAST_TIMED_MS = 1500;

async function playOnce(night) {
  const flags = ['--expose-gc', join(ROOT, 'bench/.cache/one-game.js'), JSON.stringify(night)];
  const { stdout } = await promisify(execFile)(process.execPath, flags);
  return JSON.parse(stdout);
}

/** A night goes the same way every time, so playing it again only makes its times surer. */
async function play({ id, options }) {
  const runs = [];
  const timed = (part) => sum(runs.map((run) => run[part].ms));
  while (timed('usual') < LEAST_TIMED_MS) runs.push(await playOnce({ id, options }));
  const pooled = (part) => ({ ...runs[0][part], ms: timed(part) / runs.length });
  const game = options ? `${id}, with no end` : id;
  return { game, night: runs[0].night, usual: pooled('usual'), late: pooled('late') };
}

/** One on each core. */
async function playAll() {
  const queue = listings.flatMap(({ about: { id } }) =>
    id in ENDLESS ? [{ id }, { id, options: ENDLESS[id] }] : [{ id }],
  );
  const done = [];
  const work = async () => {
    while (queue.length > 0) done.push(await play(queue.shift()));
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return done.sort((a, b) => (a.game < b.game ? -1 : 1));
}

let played;
const nights = () => (played ??= playAll());

function worstOf(rows) {
  return [rows.reduce((worst, next) => (next.ratio > worst.ratio ? next : worst))];
}

function writesOf({ night: { stored, logged, actions } }) {
  return row('writes', 'bytes', stored / actions, logged / actions, { target: 4, atMost: true });
}

function growthOf({ usual, late }, [unit, cost]) {
  return row('long-night', unit, cost(late), cost(usual), { target: 1.25, atMost: true });
}

export async function writes() {
  return worstOf((await nights()).map(writesOf));
}

export async function longNight() {
  return worstOf(
    (await nights()).flatMap((one) => Object.values(COSTS).map((it) => growthOf(one, it))),
  );
}

/** Each game's part in the two rows. */
export async function nightByGame() {
  return (await nights()).map((one) => ({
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
