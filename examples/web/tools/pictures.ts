// Draws the icons and the README's screenshot, and every screen into build-wasm/screens.
import { readFileSync } from 'node:fs';
import { root, web } from '../tests/support/programs';
import { visitScreens } from '../tests/support/screens';
import { DESKTOP, expect, PHONE, SIDEWAYS, test } from '../tests/support/site';

test('icons', async ({ page }) => {
  const svg = readFileSync(`${web}/site/public/icon.svg`, 'utf8');
  for (const [size, type] of [
    [192, 'png'],
    [512, 'webp'],
  ] as const) {
    await page.setViewportSize({ width: size, height: size });
    await page.setContent(`<body style="margin: 0; display: grid">${svg}`);
    await page.screenshot({
      path: `${web}/site/public/icon-${size}.${type}`,
      ...(type === 'webp' && { quality: 90 }),
    });
  }
});

test('the screenshot', async ({ page }) => {
  await page.setViewportSize({ width: 960, height: 560 });
  await page.goto('./#moves=3-6+2-1+5+3&view=analyse');
  await expect(page.getByText('Every value is exact.')).toBeVisible();
  await page.screenshot({ path: `${root}/docs/images/web.png` });
});

for (const viewport of [PHONE, SIDEWAYS, DESKTOP])
  for (const [locale, colorScheme] of [
    ['en', 'light'],
    ['ru', 'dark'],
  ] as const)
    test.describe(`${viewport.width} ${locale}`, () => {
      test.use({ viewport, locale, colorScheme });
      test('screens', async ({ page }) => {
        const folder = `${root}/build-wasm/screens/${viewport.width}-${locale}`;
        await visitScreens(page, (name) => page.screenshot({ path: `${folder}/${name}.png` }));
      });
    });
