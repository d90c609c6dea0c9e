import { defineConfig } from '@playwright/test';
import { browserPath, root } from './tests/support/programs';

export default defineConfig({
  outputDir: `${root}/build-wasm/test-results`,
  projects: [
    { name: 'chromium', testDir: 'tests' },
    {
      name: 'firefox',
      testDir: 'tests',
      grep: /@main/,
      // The channel drives an ordinary Firefox. Playwright 1.65 needs a newer one than ESR 153.
      use: {
        browserName: 'firefox',
        channel: 'moz-firefox',
        launchOptions: {
          executablePath: browserPath('FIREFOX', 'firefox-esr', 'firefox'),
          firefoxUserPrefs: { 'ui.prefersReducedMotion': 1 },
        },
      },
    },
    ...['pictures', 'speed'].map((name) => ({ name, testDir: 'tools', testMatch: `${name}.ts` })),
  ],
  reporter: 'list',
  forbidOnly: true,
  fullyParallel: true,
  // More than CI's two cores, since a test often waits: for an animation, or the computer's pause.
  workers: 4,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    launchOptions: {
      executablePath: browserPath('CHROMIUM', 'chromium-headless-shell', 'chromium'),
    },
    viewport: { width: 360, height: 640 },
    locale: 'en-GB',
    reducedMotion: 'reduce',
  },
});
