// The page is built apart, so that the main site and its service worker hold none of it.
import { defineConfig } from 'vite';
import { catalogues } from '../catalogues';

export default defineConfig({
  base: './',
  // `run` gathers the game and the emulator's files here.
  publicDir: '../../../../build-wasm/spectrum',
  plugins: [catalogues()],
  // This drops pako, which JSSpeccy imports for another format of snapshot.
  build: { rolldownOptions: { treeshake: { moduleSideEffects: (id) => !id.includes('/pako/') } } },
});
