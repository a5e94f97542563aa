// Usage: npm run words. Rewrites the index of each folder of words. See docs/engine.md.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { indexOf, wordFolders } from './word-folders.js';

for (const folder of wordFolders()) {
  rmSync(join(folder, 'modules'), { recursive: true, force: true });
  for (const [path, text] of await indexOf(folder)) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
}
