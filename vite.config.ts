import { defineConfig } from 'vite';
import { parlour } from './src/build/plugin.ts';

export default defineConfig({
  cacheDir: '.cache/vite',
  plugins: [
    parlour({
      title: 'Parlour',
      description: 'Party games for a TV and everybody’s phone, with no account and no internet.',
    }),
  ],
});
