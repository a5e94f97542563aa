import { realpathSync } from 'node:fs';
import { ROOT } from './run.js';

// npm runs this before it packs the kit, also when the kit is installed from git. It runs it after
// a checkout's own install too, where a build would only be a wait: there, each command builds
// what it needs.
const { npm_command: command, npm_config_local_prefix: project } = process.env;
const own = project !== undefined && realpathSync(project) === realpathSync(ROOT);
if (!own || command === 'pack' || command === 'publish') {
  const { ensureApp, ensureLibrary, ensurePackages } = await import('./fresh.js');
  ensurePackages();
  ensureApp();
  ensureLibrary();
}
