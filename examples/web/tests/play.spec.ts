import type { Page } from '@playwright/test';
import { native } from './support/programs';
import {
  button,
  DESKTOP,
  drawnBoard,
  expect,
  expectBoard,
  linkTo,
  movesPlayed,
  nativeAfter,
  PHONE,
  pit,
  savedRecords,
  SIDEWAYS,
  START,
  skipDoubleTapTime,
  status,
  test,
  singleTap,
} from './support/site';

const AT_REST = /Your move|to move|wins?,|A draw/;

/** Plays every person's moves, and holds the board to the native library's after each. */
async function playOut(page: Page, options: string[], press: 'tap' | 'click'): Promise<void> {
  for (let turn = 0; ; turn++) {
    await expect(status(page)).toHaveText(AT_REST);
    const moves = await movesPlayed(page);
    const [{ position, to_move: side }] = native('apply', '--moves', moves, ...options);
    await expectBoard(page, position);
    const rows: number[][] = position
      .split('/', 2)
      .map((row: string) => row.split(',').map(Number));
    await expect(page.locator('.stone')).toHaveCount(rows.flat().reduce((a, b) => a + b));
    if (!side) return;
    const legal = rows[side === 'south' ? 0 : 1].slice(0, -1).flatMap((n, i) => (n ? [i + 1] : []));
    const number = legal[(turn * 5) % legal.length];
    await skipDoubleTapTime(page);
    await pit(page, side, number)[press]();
    await expect.poll(() => movesPlayed(page)).not.toBe(moves);
  }
}

async function chooseGame(page: Page, choices: string[], pits: number, stones: number) {
  await button(page, 'New game').click();
  for (const name of choices) await page.getByRole('radio', { name, exact: true }).check();
  await page.getByLabel('Pits in a row').selectOption({ label: String(pits) });
  await page.getByLabel('Stones in a pit').selectOption({ label: String(stones) });
  await singleTap(button(page, 'Start the game'));
  await expect(page.getByRole('dialog')).toBeHidden();
  await skipDoubleTapTime(page);
}

const GAMES = [
  { viewport: PHONE, rules: 'standard', pits: 6, stones: 4, choices: ['1'] },
  { viewport: DESKTOP, rules: 'standard+stuck', pits: 6, stones: 3, choices: ['7', 'Until stuck'] },
  {
    viewport: SIDEWAYS,
    rules: 'avalanche+finisher',
    pits: 5,
    stones: 3,
    choices: ['Two players', 'Avalanche', 'Finisher takes rest'],
  },
  {
    viewport: PHONE,
    rules: 'empty-capture+uncounted',
    pits: 12,
    stones: 1,
    choices: ['Two players', 'Empty capture', 'Rest uncounted'],
  },
];

for (const { viewport, rules, pits, stones, choices } of GAMES)
  test.describe(`at ${viewport.width} by ${viewport.height}`, () => {
    const hasTouch = viewport !== DESKTOP;
    test.use({ viewport, hasTouch });

    test(`a whole game of ${rules} is the native library's${hasTouch ? '' : ' @main'}`, async ({
      page,
    }) => {
      await page.goto('./');
      await chooseGame(page, choices, pits, stones);
      const options = ['--rules', rules, '--pits', `${pits}`, '--stones', `${stones}`];
      await playOut(page, options, hasTouch ? 'tap' : 'click');
      await expect(button(page, 'Review this game')).toBeInViewport();
      await expect(page.locator('.last-turn li').last()).toHaveText(/empty|nothing to sow/);
    });
  });

test('Kalah(12,12) can be chosen, and is played to its end', async ({ page }) => {
  const options = ['--pits', '12', '--stones', '12'];
  await page.goto('./');
  await chooseGame(page, ['1'], 12, 12);
  await expect(page.locator('.stone')).toHaveCount(288);
  await singleTap(pit(page, 'south', 12));
  await expect.poll(() => movesPlayed(page)).toMatch(/^12 \d/);
  await expect(status(page)).toHaveText('Your move');
  await expectBoard(page, nativeAfter(await movesPlayed(page), ...options));

  const zeros = '0,'.repeat(11);
  await page.goto(linkTo('', `&position=${zeros}1,280/${zeros}2,5/s`));
  await singleTap(pit(page, 'south', 12));
  await expect(status(page)).toHaveText('South wins, 281:7');
});

test('it is playable before the engine has loaded', async ({ page, context }) => {
  await context.route(/engine.*\.wasm/, () => undefined);
  await page.goto('./');
  await expectBoard(page, START);
  await pit(page, 'south', 3).click();
  await expectBoard(page, nativeAfter('3'));
  await expect(page.getByRole('log')).toContainText('so an extra turn');
});

test('stones are sown one by one, and a capture is explained', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.goto(linkTo('', '&position=2,3,0,1,2/2,5,1,3,1/s'));
  await expectBoard(page, '2,3,0,1,2/2,5,1,3,1');
  await page.evaluate(() => {
    const board = document.querySelector('.board') as Element;
    const seen = (window.seen = new Set());
    const note = () =>
      seen.add([...board.querySelectorAll('.count')].map((n) => n.textContent).join());
    new MutationObserver(note).observe(board, {
      subtree: true,
      characterData: true,
      childList: true,
    });
  });
  await pit(page, 'south', 1).click();
  await expect(status(page)).toHaveText('North to move');
  expect(await page.evaluate(() => [...window.seen])).toEqual(
    expect.arrayContaining([
      '0,3,0,1,2,2,5,1,3,1',
      '0,4,0,1,2,2,5,1,3,1',
      '0,4,1,1,2,2,5,1,3,1',
      '0,4,0,1,8,2,0,1,3,1',
    ]),
  );
  await expect(page.locator('.last-turn')).toContainText('captures 5 stones opposite');
});

test('undo goes back to the player, and redo comes back', async ({ page }) => {
  await page.goto('./#moves=3-6+2-1');
  await button(page, 'Undo').click();
  await expectBoard(page, nativeAfter('3'));
  await button(page, 'Redo').click();
  await expectBoard(page, nativeAfter('3-6 2-1'));
});

test('the computer answers a move that was undone and made again', async ({ page }) => {
  await page.goto('./#north=level+1');
  for (let time = 0; time < 2; time++) {
    await singleTap(pit(page, 'south', 1));
    await expect(status(page)).toHaveText(/thinking/);
    await expect(status(page)).toHaveText('Your move');
    await button(page, 'Undo').click();
    await expectBoard(page, START);
  }
});

test('a hint gives the best turn, and plays it', async ({ page }) => {
  await page.goto(linkTo(''));
  await button(page, 'Hint').click();
  await expect(status(page)).toHaveText('With perfect play, South wins by 8');
  await button(page, 'Whole turn').click();
  await expectBoard(page, nativeAfter('3-6'));
});

test('a fair start is uneven, and the native solver draws it', async ({ page }) => {
  await page.goto('./');
  await chooseGame(page, ['Fair'], 4, 3);
  const board = await drawnBoard(page);
  expect(board).not.toBe('3,3,3,3,0/3,3,3,3,0');
  expect(native('solve', '--position', `${board}/s`)[0].margin).toBe(0);
});

test('a fair start is offered only where one can be made', async ({ page }) => {
  const settings = JSON.stringify({ rules: 'avalanche', pits: 12, stones: 10, start: 'fair' });
  await page.addInitScript((text) => localStorage.setItem('kalah/settings', text), settings);
  await page.goto('./');
  await button(page, 'New game').click();
  const fair = page.getByRole('radio', { name: 'Fair' });
  await expect(fair).toBeDisabled();
  await expect(page.getByRole('radio', { name: 'Even', exact: true })).toBeChecked();
  await expect(page.getByText('No fair start can be found')).toBeVisible();

  await page.getByRole('radio', { name: 'Standard' }).check();
  await expect(fair).toBeChecked();
  await page.getByLabel('Pits in a row').selectOption({ label: '1' });
  await expect(fair).toBeDisabled();

  await page.keyboard.press('Escape');
  await skipDoubleTapTime(page);
  await button(page, 'New game').click();
  await page.getByRole('radio', { name: 'Avalanche' }).check();
  await page.getByLabel('Pits in a row').selectOption({ label: '5' });
  await page.getByLabel('Stones in a pit').selectOption({ label: '3' });
  await singleTap(button(page, 'Start the game'));
  await expect(page.getByRole('dialog')).toBeHidden({ timeout: 90_000 });
  const position = `${await drawnBoard(page)}/s avalanche`;
  expect(Math.abs(native('solve', '--position', position)[0].margin)).toBeLessThanOrEqual(2);
});

test('the computer waits while earlier moves are looked at', async ({ page }) => {
  await page.goto('./#moves=3-6+2-1+5+3');
  await button(page, 'Move 2: South’s pit 6').click();
  await expect(status(page)).toHaveText('Level 3 is waiting');
  await page.reload();
  await expect(status(page)).toHaveText('Level 3 is waiting');
  await button(page, 'Let it move').click();
  await expect(status(page)).toHaveText('Your move');
  expect(await savedRecords(page)).toEqual([expect.stringMatching(/2-1[^]* 5 3|5 3 /)]);
});

test('the keyboard plays, on a Russian layout too', async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  await page.goto(linkTo(''));
  await expectBoard(page, START);
  for (const key of 'ppppo') await page.keyboard.press(key);
  await expect(pit(page, 'south', 3)).toBeFocused();
  await page.keyboard.press('Space');
  await expect(page.locator('.last-turn li')).toHaveCount(1);
  await expect(status(page)).toHaveText('South to move');
  await page.keyboard.press('6');
  await expectBoard(page, nativeAfter('3-6'));
  await page.locator('body').dispatchEvent('keydown', { key: 'г', code: 'KeyU' });
  await expectBoard(page, nativeAfter('3'));
  await page.keyboard.press('q');
  await expect(pit(page, 'south', 3)).not.toBeFocused();
  expect(await savedRecords(page)).toEqual([expect.stringContaining('3-6')]);
});
