// Plays one game's long night in a process of its own, so that the heap holds no other game.
import { presetOptions } from '../../src/engine/shelf/presets.ts';
import { listings } from '../../src/games/index.ts';
import { Party } from './party.js';

const SOFA = 8;
/** How many usual lengths are measured on each side, the late ones from the tenth on. */
const ROUNDS = 2;

const { id, options } = JSON.parse(process.argv[2]);
const game = await listings.find(({ about }) => about.id === id).load();
const people = Math.min(SOFA, game.maxPlayers);
const minutes =
  typeof game.minutes === 'function'
    ? game.minutes(people, presetOptions(game, 'party', people))
    : game.minutes[1];
const open = () => Party.open(game, people, options);

/** They take turns, so that the compiler's warmth and the machine's load fall on all alike. */
async function playOn(...parties) {
  let playing = parties.map((party) => party.play(minutes * 60_000));
  while (playing.length > 0) {
    const going = [];
    for (const one of playing) if (!(await one.next()).done) going.push(one);
    playing = going;
  }
  return parties.map(({ tally }) => tally);
}

async function held() {
  for (let pass = 0; pass < 2; pass++) await globalThis.gc({ type: 'major', execution: 'async' });
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

function total(tallies) {
  const sum = (figure) => tallies.reduce((all, tally) => all + tally[figure], 0);
  return Object.fromEntries(Object.keys(tallies[0]).map((figure) => [figure, sum(figure)]));
}

const [before, late, usual, heaps] = [[], [], [], []];
const parties = { long: await open() };
while (before.length < 9) {
  before.push(...(await playOn(parties.long)));
  if (before.length > 5) heaps.push(await held());
}
for (let round = 1; round <= ROUNDS; round++) {
  parties.fresh = await open();
  // Whichever goes first pays for compiling what both need, so each has that turn.
  const order = round % 2 ? ['long', 'fresh'] : ['fresh', 'long'];
  await playOn(...order.map((name) => parties[name]));
  late.push(parties.long.tally);
  usual.push(parties.fresh.tally);
  // Each is weighed alone: the long night, and last of all a fresh one.
  const going = round < ROUNDS ? 'fresh' : 'long';
  parties[going].close();
  delete parties[going];
  heaps.push(await held());
}
console.log(
  JSON.stringify({
    night: total([...before, late[0]]),
    usual: { ...total(usual), heap: heaps.at(-1) },
    // The spare copy begins afresh now and then, so one weighing could be lucky.
    late: { ...total(late), heap: Math.max(...heaps.slice(0, -1)) },
  }),
);
