#!/usr/bin/env node
import { existsSync } from 'node:fs';

// A checkout runs from its sources, so it is never stale. The package has only what was built.
if (existsSync(new URL('../scripts/fresh.js', import.meta.url))) {
  const { ensureApp, ensureLibrary, ensurePackages } = await import('../scripts/fresh.js');
  ensurePackages();
  if (process.argv[2] === 'serve') ensureApp();
  // A project made from a checkout links to it, and imports its library.
  if (process.argv[2] === 'new' && process.argv[3]) ensureLibrary();
  const { register } = await import('tsx/esm/api');
  register();
  await import('../src/cli/main.ts');
} else {
  await import('../lib/src/cli/main.js');
}
