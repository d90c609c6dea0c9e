// Quick fingers and held keys.
import type { Locator, Page } from '@playwright/test';
import {
  BETWEEN_TAPS_MS,
  button,
  DESKTOP,
  expect,
  expectBoard,
  expectMoves,
  linkTo,
  movesPlayed,
  nativeAfter,
  pit,
  savedRecords,
  savedTrees,
  START,
  status,
  tab,
  test,
} from './support/site';

/** With the times that a finger would give, however busy the machine is. */
async function doubleTap(control: Locator) {
  const page = control.page();
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  const session = await page.context().newCDPSession(page);
  await page.waitForTimeout(BETWEEN_TAPS_MS);
  const began = Date.now() / 1000;
  for (const tap of [0, 1]) {
    const point = { x: x + width / 2 + 3 * tap, y: y + height / 2, button: 'left', clickCount: 1 };
    for (const type of ['mousePressed', 'mouseReleased'])
      await session.send('Input.dispatchMouseEvent', {
        type,
        ...point,
        timestamp: began + tap / 5,
      });
    await page.waitForTimeout(150);
  }
  await page.waitForTimeout(BETWEEN_TAPS_MS);
}

async function hold(page: Page, key: string) {
  for (let repeat = 0; repeat < 12; repeat++) {
    await page.keyboard.down(key);
    await page.waitForTimeout(80);
  }
  await page.keyboard.up(key);
}

test.describe('while stones fly', () => {
  test.use({ reducedMotion: 'no-preference' });
  test.beforeEach(({ page }) =>
    page.addInitScript(() => localStorage.setItem('kalah/settings', '{"pace": "slow"}')),
  );

  for (const view of ['play', 'analyse'])
    test(`a tap in ${view} ends the animation, and is taken`, async ({ page }) => {
      await page.goto(linkTo('', `&view=${view}`));
      await expectBoard(page, START);
      await pit(page, 'south', 3).click();
      for (const [side, number] of [
        ['south', 6],
        ['north', 2],
      ] as const) {
        await expect(page.locator('.stone[style*="scale(1.2)"]').first()).toBeAttached();
        await pit(page, side, number).click();
      }
      await page.keyboard.press('1');
      await expectMoves(page, '3-6 2-1');
    });

  test('the computer’s whole turn is saved before it is shown', async ({ page }) => {
    await page.goto('./#south=level+9&north=human');
    await expect(status(page)).toHaveText('Sowing…');
    expect(await savedTrees(page)).toEqual(['3-6 *']);
    await pit(page, 'north', 2).click();
    await expectMoves(page, '3-6 2');
  });
});

test('a double tap makes one move', async ({ page }) => {
  // The pit gets a stone back, and the turn goes on.
  await page.goto(linkTo('', '&position=1,1,8,0/2,2,2,0/s'));
  await doubleTap(pit(page, 'south', 3));
  expect(await movesPlayed(page)).toBe('3');

  await page.goto('./#view=analyse&position=2,2,2,0/2,2,2,0/s');
  await doubleTap(page.getByRole('button', { name: /^Sow pit/ }));
  await expect(page.locator('.move')).toHaveCount(1);
});

test('a double tap deletes one game, and confirms no dialog', async ({ page }) => {
  for (const moves of ['1', '2', '3']) {
    await page.goto(linkTo(moves));
    await expectMoves(page, moves);
  }
  await doubleTap(button(page, 'New game'));
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('Escape');
  await expectMoves(page, '3');

  await tab(page, 'Games').click();
  await doubleTap(button(page, 'Delete').first());
  expect(await savedRecords(page)).toHaveLength(2);
});

test('quick taps all count on Back, and on the keypad', async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  await page.goto(linkTo('3-6 2', '&view=analyse'));
  await doubleTap(button(page, 'Back'));
  await expectBoard(page, nativeAfter('3'));
  await button(page, 'Set up').click();
  await doubleTap(button(page, '7'));
  await expectBoard(page, '4,4,0,5,5,5,1/4,4,4,4,4,7,7');
});

test('a held key makes one move, and confirms no dialog @main', async ({ page }) => {
  await page.goto(linkTo(''));
  await expectBoard(page, START);
  await hold(page, '1');
  expect(await movesPlayed(page)).toBe('1');

  for (const key of ['Enter', 'Space']) {
    await button(page, 'New game').focus();
    await hold(page, key);
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
    expect(await movesPlayed(page)).toBe('1');
  }
});

test('a key pressed twice at once makes one move, and confirms no dialog', async ({ page }) => {
  await page.goto(linkTo(''));
  await expectBoard(page, START);
  const session = await page.context().newCDPSession(page);
  async function pressTwice(key: string, code: string, text: string) {
    const began = Date.now() / 1000;
    for (const timestamp of [began, began + 0.15])
      for (const type of ['keyDown', 'keyUp'])
        await session.send('Input.dispatchKeyEvent', { type, key, code, text, timestamp });
  }
  await pressTwice('1', 'Digit1', '1');
  await button(page, 'New game').focus();
  await pressTwice('Enter', 'Enter', '\r');
  await expect(page.getByRole('dialog')).toBeVisible();
  expect(await movesPlayed(page)).toBe('1');
});
