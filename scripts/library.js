// Finishes lib/ after tsc has written it.
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { manifest } from './elements.js';
import { ROOT } from './run.js';

const LIB = join(ROOT, 'lib');

// TypeScript 6.0 leaves `.ts` on the dynamic imports of a class that has decorators, and on a
// worker's address.
for (const file of readdirSync(LIB, { recursive: true }).filter((name) => name.endsWith('.js'))) {
  const code = readFileSync(join(LIB, file), 'utf8');
  writeFileSync(
    join(LIB, file),
    code.replace(/(\b(?:import|new URL)\(['"]\.[^'"]*)\.ts(['"])/g, '$1.js$2'),
  );
}

// The games' pictures and sounds.
for (const folder of ['components/games', 'examples']) {
  const filter = (path) => !/\.(ts|md)$/.test(path);
  cpSync(join(ROOT, folder), join(LIB, folder), { recursive: true, filter });
}

// The catalogues, and what lets a maker's TypeScript import one.
const catalogues = readdirSync(join(ROOT, 'components'), { recursive: true }).filter((name) =>
  name.endsWith('.po'),
);
for (const file of [
  ...catalogues.map((name) => join('components', name)),
  'src/language/po.d.ts',
]) {
  cpSync(join(ROOT, file), join(LIB, file));
}
const door = join(LIB, 'components/kit/translate.d.ts');
writeFileSync(
  door,
  `/// <reference path="../../src/language/po.d.ts" />\n${readFileSync(door, 'utf8')}`,
);

writeFileSync(join(LIB, 'custom-elements.json'), JSON.stringify(manifest(), null, 2));
