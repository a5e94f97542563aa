import { cpus } from 'node:os';
import { firstMove } from './first-move.js';
import { frames } from './frames.js';
import { idle } from './idle.js';
import { bytes, engine, fanout, table } from './in-memory.js';
import { crowd, latency } from './latency.js';
import { longNight, nightByGame, writes } from './night/rows.js';
import { server } from './server.js';
import { tap } from './tap.js';
import { world } from './world.js';

const TARGETS = {
  engine,
  table,
  fanout,
  bytes,
  latency,
  tap,
  'first-move': firstMove,
  writes,
  'long-night': longNight,
  frames,
  idle,
  crowd,
};
const READINGS = { nights: nightByGame, world, server };

const json = process.argv.includes('--json');
const named = process.argv.slice(2).filter((word) => word !== '--json');
const known = [...Object.keys(TARGETS), ...Object.keys(READINGS)];
const unknown = named.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}"; there are: ${known.join(', ')}`);
  process.exit(1);
}

async function run(measures) {
  const results = [];
  for (const [name, measure] of Object.entries(measures)) {
    if (named.length > 0 && !named.includes(name)) continue;
    console.error(`measuring ${name}`);
    results.push([name, await measure()]);
  }
  return results;
}

const rows = (await run(TARGETS)).flatMap(([, measured]) => measured);
if (json) {
  const fields = ['name', 'ours', 'baseline', 'ratio', 'target', 'met'];
  console.log(JSON.stringify(rows, fields, 2));
} else {
  console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}`);
  const lines = rows.map(({ atMost, target, met, ...rest }) => ({
    ...rest,
    target: `${atMost ? '≤' : '≥'} ${target}`,
    met,
  }));
  if (lines.length > 0) console.table(lines);
  for (const [name, readings] of await run(READINGS)) {
    console.log(name);
    console.table(readings);
  }
}
// boardgame.io and the relayed sockets would otherwise keep the process alive.
process.stdout.write('', () => process.exit(0));
