import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { catalogues } from './catalogues';

export default defineConfig({
  base: './',
  worker: { format: 'es' },
  plugins: [
    catalogues('examples/web/site/spectrum/'),
    VitePWA({
      injectRegister: false,
      includeManifestIcons: false,
      workbox: {
        globPatterns: ['**/*.{html,js,css,wasm,svg,png,webp}'],
        clientsClaim: true,
        // Views are in the fragment, so any other address under the site is not ours to answer.
        navigateFallback: null,
        // Apps add their own parameters to a link, which must still open offline.
        ignoreURLParametersMatching: [/./],
        // That would also delete the caches of other sites in folders under this one.
        cleanupOutdatedCaches: false,
      },
      manifest: {
        name: 'Kalah',
        short_name: 'Kalah',
        description: 'Play, analyse and review Kalah (mancala).',
        theme_color: '#5b3a1e',
        background_color: '#f4ede1',
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.webp', sizes: '512x512', type: 'image/webp' },
          { src: 'icon-512.webp', sizes: '512x512', type: 'image/webp', purpose: 'maskable' },
        ],
      },
    }),
  ],
});
