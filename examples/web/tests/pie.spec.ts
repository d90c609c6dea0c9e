// The pie rule: the offer, and what follows a swap in each view.
import type { Page } from '@playwright/test';
import {
  button,
  expect,
  expectBoard,
  expectMoves,
  linkTo,
  movesPlayed,
  nativeAfter,
  openFile,
  pit,
  press,
  savedRecords,
  savedTrees,
  singleTap,
  SMALL_PIE,
  sow,
  status,
  tab,
  test,
} from './support/site';

/** Checks whose row is drawn nearest, and the names of South's player and North's. */
async function expectSeats(page: Page, near: string, south: string, north: string) {
  await expect(page.locator('.nameplate')).toHaveText([`South${south}`, `North${north}`]);
  // The nearer row is sown to the right, or downwards.
  const [first, kalah] = await Promise.all([1, 0].map((n) => pit(page, near, n).boundingBox()));
  expect(kalah.x + kalah.y).toBeGreaterThan(first.x + first.y);
}

async function startWithPie(page: Page, ...choices: string[]) {
  await page.goto('./');
  await press(page, 'New game');
  for (const name of choices) await page.getByRole('radio', { name, exact: true }).check();
  await expect(page.getByRole('dialog')).toContainText('game from the even start: ');
  await press(page, 'Start the game');
}

test('the computer swaps after a strong opening, and says so @main', async ({ page }) => {
  await startWithPie(page, '9', 'After a turn');
  await sow(page, '3-6');
  await expect(status(page)).toHaveText('Level 9 swapped seats. Your move, as North');
  await expect(page.getByRole('log')).toContainText('The players swap seats');
  await expectSeats(page, 'north', 'Level 9', 'You');
  await expectBoard(page, nativeAfter('3-6'));
  await expect(pit(page, 'north', 6)).toBeFocused();

  await page.reload();
  await expectMoves(page, '3-6 swap');
  await expectSeats(page, 'north', 'Level 9', 'You');
  await press(page, 'Undo');
  await expectMoves(page, '3');
  await expectSeats(page, 'south', 'You', 'Level 9');
  await press(page, 'Redo');
  await expectMoves(page, '3-6 swap');

  await singleTap(pit(page, 'north', 1));
  await expect.poll(() => movesPlayed(page)).toMatch(/^3-6 swap 1 \d/);
  expect(await savedRecords(page)).toEqual([expect.stringMatching(/Pie "turn"[^]*South "human"/)]);
});

test('the computer opens fairly, and a double tap swaps once', async ({ page }) => {
  await startWithPie(page, '9', 'The computer', 'After a turn');
  await expectMoves(page, '3-2');
  await expectSeats(page, 'south', 'You', 'Level 9');
  await button(page, 'Swap seats').dblclick();
  await expect.poll(() => movesPlayed(page)).toMatch(/^3-2 swap \d[-\d]*$/);
  await expect(status(page)).toHaveText('Your move');
  await expectSeats(page, 'north', 'Level 9', 'You');
  await expect(button(page, 'Swap seats')).toBeHidden();

  // Undo goes back to the offer. A move there declines it, and the swap stays as the main line.
  await press(page, 'Undo');
  await expect(button(page, 'Swap seats')).toBeVisible();
  await sow(page, '1');
  await expectSeats(page, 'south', 'You', 'Level 9');
  expect(await savedTrees(page)).toEqual([expect.stringMatching(/^3-2 swap \(1/)]);
});

test('after a move, the first move earns no extra turn', async ({ page }) => {
  await startWithPie(page, 'Two players', 'After a move');
  await sow(page, '3');
  await expect(status(page)).toHaveText('North to move');
  await expect(page.locator('.last-turn')).toContainText('the first move earns no extra turn');
  await page.keyboard.press('w');
  await sow(page, '3-1');
  await expectMoves(page, '3 swap 3-1');
  await expect(page.locator('.last-turn li')).toHaveCount(2);
  await expect(page.locator('.move').nth(1)).toHaveAccessibleName('Move 2: the players swap seats');
});

test('a hint advises a swap, and the one who swapped wins', async ({ page }) => {
  await page.goto(`./#moves=2-3${SMALL_PIE}&south=level+9&north=human`);
  await press(page, 'Hint');
  await expect(status(page)).toHaveText('With perfect play, the second player wins by 4');
  await expect(button(page, 'Swap seats (+4)')).toBeVisible();
  await press(page, 'Swap');
  await expect(status(page)).toHaveText(/Your move|You win/);
  while ((await status(page).textContent()) === 'Your move') {
    await press(page, 'Hint');
    await expect(status(page)).toHaveText('With perfect play, South wins by 4');
    await press(page, 'Whole turn');
    await expect(status(page)).toHaveText(/Your move|You win|With perfect/);
  }
  await expect(status(page)).toHaveText('You win, 8:4!');
});

test('a shared link and a file keep the rule, the swap and the seats', async ({
  page,
  browser,
}) => {
  await page.goto('./');
  await openFile(page, Buffer.from('[Pie turn] [South Ann] [North "level 2"] 3-2 swap'));
  await expectSeats(page, 'north', 'Level 2', 'Ann');
  await press(page, 'Share');
  const link = await page.getByLabel('Link').inputValue();
  expect(link).toMatch(/pie=turn.*moves=3-2\+swap&south=human&north=level\+2/);

  const other = await browser.newPage();
  await other.goto(link);
  await expectSeats(other, 'north', 'Level 2', 'You');
  await other.close();

  await page.keyboard.press('Escape');
  await singleTap(tab(page, 'Games'));
  await expect(page.locator('.card')).toContainText(
    /Level 2 – Ann.*with the pie rule after a turn/,
  );
});

test('a link with a wrong rule or a stray swap says why', async ({ page }) => {
  await page.goto('./#pie=yes');
  await expect(page.locator('.notice')).toContainText('pie must be turn, move or none');
  await page.goto('./#moves=3-2+swap');
  await expect(page.locator('.notice')).toContainText('a swap needs the pie rule');
});

test('an analysis values each opening with the swap in mind', async ({ page }) => {
  await page.goto(linkTo('3', '&pie=turn&view=analyse'));
  await expect(page.getByText('Every value is exact.')).toBeVisible({ timeout: 120_000 });
  await expect(status(page)).toHaveText('With perfect play, a draw');
  await expect(pit(page, 'south', 2)).toHaveAccessibleName(/value 0$/);
  await expect(pit(page, 'south', 6)).toHaveAccessibleName(/value −8$/);
  await sow(page, '6');
  await press(page, 'Swap seats (+8)');
  await expect(status(page)).toHaveText('With perfect play, South wins by 8');
});

test('an analysis too large to prove still shows estimates', async ({ page }) => {
  await page.goto(`./#position=${'9,'.repeat(9)}0/${'9,'.repeat(9)}0/s&pie=move&view=analyse`);
  await expect(status(page)).toHaveText(/^The first player can expect about/);
  await expect(page.locator('.value')).toHaveCount(9);
});

test('a move is corrected to a swap, and a board that is set up is found after one', async ({
  page,
}) => {
  await page.goto(linkTo('3-2 4', '&pie=turn&view=analyse'));
  await press(page, 'Correct');
  await singleTap(page.getByRole('dialog').getByRole('button', { name: 'Swap seats' }));
  await expectMoves(page, '3-2 swap');
  await press(page, 'Set up');
  await press(page, 'Done');
  await expectMoves(page, '3-2 swap');
  await press(page, 'Set up');
  await page.getByLabel('Or paste a position').fill(nativeAfter('3-2 1'));
  await press(page, 'Done');
  await expectMoves(page, '3-2 swap 1');
  expect(await savedTrees(page)).toEqual(['3-2 swap (4) 1 *']);
});

test('a review finds a missed swap, and takes it as the answer', async ({ page }) => {
  await page.goto(linkTo('2-3 1', `${SMALL_PIE}&view=review`));
  await singleTap(page.locator('.line').nth(2));
  await expect(page.locator('.verdict')).toContainText('it turned a win into a loss');
  await sow(page, '3');
  await expect(page.locator('.verdict')).toContainText(/Pit 3 gives −\d+: there is better/);
  await press(page, 'Swap seats');
  await expect(page.locator('.verdict')).toContainText(
    'Right: a swap is as good as any move (+4).',
  );
});

test("a review opens on the person's own worst move, made before the swap", async ({ page }) => {
  await page.goto(`./#moves=2-3+swap${SMALL_PIE}&south=human&north=level+9&view=review`);
  await expect(page.locator('.verdict')).toContainText('Move 2: South sowed pit 3. Blunder');
  await expectSeats(page, 'south', 'You', 'Level 9');
  await expect(page.getByText('South: perfect play in 1 move.')).toBeVisible();
  await press(page, 'Show the answer');
  await expect(page.locator('.verdict')).toContainText('After 3, the opponent swaps seats.');
  await singleTap(page.locator('.line').nth(2));
  await expect(page.locator('.verdict')).toContainText('North swapped seats. A perfect move.');
  await press(page, 'Forward');
  await expectSeats(page, 'north', 'Level 9', 'You');
});
