// The layout on small screens.
import { expect, linkTo, PHONE, pit, press, sow, tab, test, WHOLE_GAME } from './support/site';

/** Which of the controls are not wholly in view, or lie under something else. */
function hiddenControls(): string[] {
  const all = document.querySelectorAll('.tool, .controls button, .target, header button');
  return [...all]
    .filter((control) => {
      const { left, right, top, bottom } = control.getBoundingClientRect();
      const inView = left >= -1 && top >= 0 && right <= innerWidth + 1 && bottom <= innerHeight + 1;
      const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
      return !inView || !control.contains(onTop) || bottom - top < 14;
    })
    .map((control) => control.outerHTML);
}

// A phone enlarges text either by the font's size, or by making the window smaller.
for (const [width, height, fontSize] of [
  [360, 640, '100%'],
  [360, 640, '200%'],
  [640, 360, '200%'],
  [390, 844, '200%'],
  [260, 460, '100%'],
  [460, 240, '100%'],
] as const)
  test.describe(`at ${width} by ${height}, with text at ${fontSize}`, () => {
    test.use({ viewport: { width, height }, locale: 'ru-RU' });

    test('the board, the plan and the steps are all in view', async ({ page }) => {
      await page.goto('./');
      await page.evaluate((size) => (document.documentElement.style.fontSize = size), fontSize);
      for (const [link, key, sign] of [
        ['./#rules=avalanche&view=analyse', '', '.steps li'],
        [linkTo('3-6 2-1 5 3', '&view=analyse'), '', '.steps li'],
        ['./', 'u', '.steps li'],
        ['./', 'u', '.steps li'],
        ['./', '1', '.offer'],
        [linkTo('3-6', '&pie=turn'), 'h', '.steps li'],
        [linkTo('3-6', '&pie=turn&view=analyse'), '', '.steps li'],
        ['./', 'e', '.keypad'],
        [linkTo('3-6 2-1'), 'h', '.steps li'],
        [linkTo(WHOLE_GAME), '', '.over'],
        [linkTo('2', '&position=2,2,0/2,2,0/s&view=review'), '', '.verdict'],
      ]) {
        if (link !== './') await page.goto(link);
        if (key) await page.keyboard.press(key);
        await expect(page.locator(sign).first()).toBeVisible();
        expect.soft(await page.evaluate(hiddenControls), `${link} ${key}`).toEqual([]);
      }
    });
  });

for (const viewport of [PHONE, { width: 390, height: 700 }, { width: 390, height: 844 }])
  test(`at ${viewport.width} by ${viewport.height}, the board does not turn by itself`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    await page.goto('./#moves=3-6&view=analyse');
    /** The direction from South's first pit to its kalah. */
    async function direction() {
      const [first, kalah] = await Promise.all(
        [1, 0].map((n) => pit(page, 'south', n).boundingBox()),
      );
      const [dx, dy] = [kalah.x - first.x, kalah.y - first.y];
      return Math.abs(dx) > Math.abs(dy) ? `x ${Math.sign(dx)}` : `y ${Math.sign(dy)}`;
    }
    const atFirst = await direction();
    expect(atFirst).toMatch(/ 1$/);
    for (const act of [
      () => sow(page, '2-1'),
      () => page.reload(),
      () => page.goto('./#moves=9'),
      () => press(page, 'Set up'),
      () => page.setViewportSize({ ...viewport, height: 400 }),
      () => page.getByLabel('Or paste a position').fill('1,0,5,2,0,3,12/4,0,1,3,0,2,9/n'),
      () => press(page, 'Done'),
      () => tab(page, 'Play').click(),
    ]) {
      await act();
      await page.waitForTimeout(100);
      expect(await direction(), String(act)).toBe(atFirst);
    }
  });
