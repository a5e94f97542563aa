// Finishes lib/ after tsc has written it.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { manifest } from './elements.js';
import { ROOT } from './run.js';

const LIB = join(ROOT, 'lib');

// TypeScript 6.0 leaves `.ts` on the dynamic imports of a class that has decorators.
for (const file of readdirSync(LIB, { recursive: true }).filter((name) => name.endsWith('.js'))) {
  const code = readFileSync(join(LIB, file), 'utf8');
  writeFileSync(join(LIB, file), code.replace(/(\bimport\(['"]\.[^'"]*)\.ts(['"])/g, '$1.js$2'));
}

writeFileSync(join(LIB, 'custom-elements.json'), JSON.stringify(manifest(), null, 2));
