// The page of rules.
import { native } from './support/programs';
import { expect, tab, test } from './support/site';

for (const key of ['ArrowDown', 'PageDown', 'End'])
  test(`${key} scrolls the rules`, async ({ page }) => {
    await page.goto('./');
    await tab(page, 'Rules').press('Enter');
    await expect(page.locator('.before-after').first()).toBeVisible();
    await page.keyboard.press(key);
    await expect
      .poll(() => page.locator('.text').evaluate((text) => text.scrollTop))
      .toBeGreaterThan(0);
  });

const BASES = ['standard', 'empty-capture', 'no-capture', 'avalanche'];
const ENDINGS = ['', '+stuck', '+finisher', '+uncounted'];

test('the pictures are the native library’s, and show what sets each rule set apart', async ({
  page,
}) => {
  await page.goto('./#view=rules');
  for (const [baseIndex, base] of BASES.entries())
    for (const [endingIndex, ending] of ENDINGS.entries()) {
      await page.getByLabel('Rules', { exact: true }).selectOption({ index: baseIndex });
      await page.getByLabel('Ending').selectOption({ index: endingIndex });
      const cards = await page.locator('.card:has(.board)').all();
      expect(cards).toHaveLength(ending === '+stuck' ? 5 : 4);
      const otherwise = new Set<string>();

      for (const card of cards) {
        const [before, after] = await card.locator('.board').evaluateAll((boards) =>
          boards.map((board) => {
            const counts = [...board.querySelectorAll('.count')].map((count) => count.textContent);
            return `${counts.slice(0, 5)}/${counts.slice(5)}`;
          }),
        );
        const [, move] = /pit (\d)/.exec(await card.locator('p.note').textContent());
        const under = (rules: string) =>
          native('apply', '--position', `${before}/s ${rules}`, '--moves', move)[0].position.slice(
            0,
            -2,
          );
        expect(after).toBe(under(base + ending));
        if (under(`standard${ending}`) !== after) otherwise.add('base');
        if (under(base) !== after) otherwise.add('ending');
      }
      expect([otherwise.has('base'), otherwise.has('ending')], base + ending).toEqual([
        baseIndex > 0,
        endingIndex > 0,
      ]);
    }
});
