import { defineConfig } from 'vite';

export default defineConfig({
  base: './',
  cacheDir: '.cache/vite',
  build: { target: ['chrome94', 'safari15.4', 'firefox115'] },
});
