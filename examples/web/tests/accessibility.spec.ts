import axe from 'axe-core';
import { visitScreens } from './support/screens';
import { DESKTOP, expect, PHONE, pit, SIDEWAYS, test } from './support/site';

/** What is cut off, or runs over the edge of the window. */
function overflowingElements(): string[] {
  const all = document.querySelectorAll(
    'button:not(.target), a, label, .count, .value, .nameplate, .status',
  );
  return [...all]
    .filter((element) => {
      const { left, right } = element.getBoundingClientRect();
      return left < 0 || right > innerWidth + 1 || element.scrollWidth > element.clientWidth + 1;
    })
    .map((element) => element.outerHTML);
}

for (const [viewport, locale, colorScheme] of [
  [PHONE, 'ru-RU', 'light'],
  [SIDEWAYS, 'ru-RU', 'dark'],
  [DESKTOP, 'en-GB', 'dark'],
  [PHONE, 'en-GB', 'light'],
] as const)
  test.describe(`at ${viewport.width} by ${viewport.height}, ${locale}, ${colorScheme}`, () => {
    test.use({ viewport, locale, colorScheme });

    test('every screen fits, and passes axe', async ({ page }) => {
      await page.addInitScript(axe.source);
      await visitScreens(page, async (screen) => {
        const { violations } = await page.evaluate(() =>
          window.axe.run({ resultTypes: ['violations'] }),
        );
        const found = violations.flatMap(({ id, nodes }) =>
          nodes.map(({ html }) => `${id}: ${html}`),
        );
        expect.soft([...found, ...(await page.evaluate(overflowingElements))], screen).toEqual([]);
      });
      await expect(page.locator('html')).toHaveAttribute('lang', locale.slice(0, 2));
    });
  });

test('a screen reader gets each count, and each move', async ({ page }) => {
  await page.goto('./');
  await expect(pit(page, 'south', 3)).toHaveAccessibleName('South’s pit 3: 4 stones');
  await pit(page, 'south', 3).click();
  await expect(pit(page, 'south', 0)).toHaveAccessibleName('South’s kalah: 1 stone');
  await expect(page.getByRole('log')).toContainText('South sows pit 3');
});
