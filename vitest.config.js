import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { poFiles } from './src/build/messages/po-plugin.ts';

const project = (name, include, exclude = []) => ({
  extends: true,
  test: { name, include: [include], exclude },
});

export default defineConfig({
  cacheDir: '.cache/vitest',
  plugins: [poFiles()],
  resolve: { tsconfigPaths: true },
  test: {
    // Generous on purpose: a test fails on a wrong answer, never on a slow machine.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 90_000 } },
    // No test may touch the folder in which a real host's things are kept, or open a real tunnel.
    env: {
      PARLOUR_CLOUDFLARED: 'not-installed',
      PARLOUR_DATA: fileURLToPath(new URL('.cache/test-data', import.meta.url)),
    },
    maxWorkers: Math.min(availableParallelism(), 4),
    // What is under test/party/ runs on a private LAN: see scripts/lan.js.
    projects: [
      project('unit', 'test/**/*.test.ts', ['test/party/**']),
      project('slow', 'test/**/*.slow.ts', ['test/party/**']),
      project('party', 'test/party/**/*.test.ts'),
      project('party-slow', 'test/party/**/*.slow.ts'),
    ],
  },
});
