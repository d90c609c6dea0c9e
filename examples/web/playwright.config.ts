import { defineConfig } from '@playwright/test';
import { chromiumPath, root } from './tests/support/programs';

export default defineConfig({
  outputDir: `${root}/build-wasm/test-results`,
  projects: [
    { name: 'tests', testDir: 'tests' },
    ...['pictures', 'speed'].map((name) => ({ name, testDir: 'tools', testMatch: `${name}.ts` })),
  ],
  reporter: 'list',
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    launchOptions: { executablePath: chromiumPath() },
    viewport: { width: 360, height: 640 },
    locale: 'en-GB',
    reducedMotion: 'reduce',
  },
});
