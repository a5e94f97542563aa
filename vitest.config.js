import { defineConfig } from 'vitest/config';

export default defineConfig({
  cacheDir: '.cache/vitest',
  test: {
    // Generous on purpose: a test fails on a wrong answer, never on a slow machine.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: ['test/**/*.test.ts'], exclude: ['test/party/**'] },
      },
      { extends: true, test: { name: 'party', include: ['test/party/**/*.test.ts'] } },
      { extends: true, test: { name: 'slow', include: ['test/**/*.slow.ts'] } },
    ],
  },
});
