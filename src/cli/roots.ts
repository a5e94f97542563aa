import { fileURLToPath } from 'node:url';

/** The kit's own folder. Built, this file is one level deeper, under `lib/`. */
export const KIT_ROOT = fileURLToPath(
  new URL(import.meta.url.endsWith('.ts') ? '../..' : '../../..', import.meta.url),
);
