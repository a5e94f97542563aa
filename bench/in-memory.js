import { sum } from '../src/engine/index.ts';
import { decodeSections, encodeSection } from '../src/room/protocol/sections.ts';
import { MemoryStore } from '../src/room/storage/memory-store.ts';
import { median, row } from './figures.js';
import { ourEngine, ourParty, ourTables } from './ours.js';
import { rivalEngine, rivalParty, rivalTable } from './rival.js';

const ROUNDS = 31;

/** Moves a second for each side. They take turns, so that a busy moment falls on both alike. */
async function race(moves, ...sides) {
  const rates = sides.map(() => []);
  for (let round = -2; round < ROUNDS; round++) {
    for (const [index, begin] of sides.entries()) {
      const { play, close } = await begin();
      const started = performance.now();
      await play(moves);
      // The first rounds only warm the compiler up.
      if (round >= 0) rates[index].push((moves * 1000) / (performance.now() - started));
      close?.();
    }
  }
  return rates.map(median);
}

export async function engine() {
  const rates = await race(
    5000,
    () => ({ play: ourEngine() }),
    () => ({ play: rivalEngine() }),
  );
  return [row('engine', 'actions/s', ...rates, { target: 30 })];
}

export async function table() {
  const rates = await race(1000, await ourTables(1000, () => new MemoryStore()), rivalTable);
  return [row('table', 'actions/s', ...rates, { target: 3 })];
}

export async function fanout() {
  const rates = await race(1000, () => ourParty({ store: new MemoryStore() }), rivalParty);
  return [row('fanout', 'actions/s', ...rates, { target: 1.2 })];
}

async function traffic(begin, weigh = ({ length }) => length) {
  let total = 0;
  const party = await begin((bytes) => (total += weigh(bytes)));
  const costOf = async (doing) => {
    const before = total;
    await doing();
    return total - before;
  };
  await party.play(900);
  const move = (await costOf(() => party.play(100))) / 100;
  const late = await costOf(party.rejoin);
  party.close?.();
  return { move, late };
}

export async function bytes() {
  const party = (heard) => ourParty({ store: new MemoryStore(), heard });
  const ours = await traffic(party);
  const views = await traffic(party, (message) =>
    sum(
      decodeSections(message).map((one) => (one.kind === 'spare' ? 0 : encodeSection(one).length)),
    ),
  );
  const whole = await traffic((heard) => rivalParty({ heard }));
  const deltas = await traffic((heard) => rivalParty({ heard, deltaState: true }));
  const best = (figure) => Math.min(whole[figure], deltas[figure]);
  return [
    row('bytes', 'bytes', ours.move, best('move'), { target: 0.333, atMost: true }),
    row('bytes-views', 'bytes', views.move, best('move'), { target: 0.143, atMost: true }),
    row('rejoin', 'bytes', ours.late, best('late'), { target: 0.02, atMost: true }),
  ];
}
