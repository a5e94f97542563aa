import { defineConfig } from 'vite';
import { parlour } from './src/build/plugin.ts';

export default defineConfig({
  cacheDir: '.cache/vite',
  // In kB. The word list is this large, and only a table that plays Word Clock runs it.
  build: { chunkSizeWarningLimit: 1500 },
  plugins: [
    parlour({
      title: 'Parlour',
      description: 'Party games for a TV and everybody’s phone, with no account and no internet.',
    }),
  ],
});
