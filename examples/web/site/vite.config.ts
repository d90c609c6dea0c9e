import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

export default defineConfig({
  base: './',
  worker: { format: 'es' },
  plugins: [
    VitePWA({
      injectRegister: false,
      includeManifestIcons: false,
      workbox: { globPatterns: ['**/*.{html,js,css,wasm,svg,png}'], clientsClaim: true },
      manifest: {
        name: 'Kalah',
        short_name: 'Kalah',
        description: 'Play, analyse and review Kalah (mancala).',
        theme_color: '#5b3a1e',
        background_color: '#f4ede1',
        icons: [192, 512].flatMap((size) =>
          ['any', 'maskable'].map((purpose) => ({
            src: `icon-${size}.png`,
            sizes: `${size}x${size}`,
            type: 'image/png',
            purpose,
          })),
        ),
      },
    }),
  ],
});
