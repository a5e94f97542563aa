#!/usr/bin/env node
import { existsSync } from 'node:fs';

// A checkout runs from its sources, so it is never stale. The package has only what was built.
if (existsSync(new URL('../scripts/fresh.js', import.meta.url))) {
  const { ensureApp, ensurePackages } = await import('../scripts/fresh.js');
  ensurePackages();
  if (process.argv[2] === 'serve') ensureApp();
  const { register } = await import('tsx/esm/api');
  register();
  await import('../src/cli/main.ts');
} else {
  await import('../lib/src/cli/main.js');
}
