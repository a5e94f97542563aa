import { defineConfig } from 'vite';
import { DESCRIPTION } from './components/shell/home/description.ts';
import { parlour } from './src/build/plugin.ts';

export default defineConfig({
  cacheDir: '.cache/vite',
  // In kB. The Portuguese word list is nearly this large, and only a table that plays Word Clock in it runs it.
  build: { chunkSizeWarningLimit: 1500 },
  // Left to itself the scan would also read template/, whose imports work only once it is copied.
  optimizeDeps: { entries: ['index.html', 'lab.html'] },
  // The examples import the package by its name, which here must mean its sources.
  resolve: { tsconfigPaths: true },
  plugins: [
    parlour({
      title: 'Parlour',
      description: DESCRIPTION,
      messages: 'components/shell/home/messages',
    }),
  ],
});
