// Each view keeps its own game, through tabs, Back and bookmarks.
import type { Page } from '@playwright/test';
import {
  button,
  expect,
  expectBoard,
  expectMoves,
  expectView,
  linkTo,
  nativeAfter,
  pit,
  press,
  savedTrees,
  sow,
  skipDoubleTapTime,
  status,
  tab,
  test,
} from './support/site';

const SMALL = '&position=2,2,2,0/2,2,2,0/s';

async function expectGames(page: Page, games: Record<string, string>) {
  for (const [name, moves] of Object.entries(games)) {
    await tab(page, name).click();
    await expectView(page, name);
    await expectMoves(page, moves);
    if (name !== 'Review') await expectBoard(page, nativeAfter(moves));
    await skipDoubleTapTime(page);
  }
}

test('a game opened in one view leaves those of the others @main', async ({ page }) => {
  await page.goto(linkTo('3-6'));
  await expectMoves(page, '3-6');
  await page.goto(linkTo('1 2', '&view=analyse'));
  await expectView(page, 'Analyse');
  await page.goto(linkTo('3', `${SMALL}&view=review`));
  await expectView(page, 'Review');
  await expectGames(page, { Play: '3-6', Analyse: '1 2', Review: '3' });

  await tab(page, 'Play').click();
  await sow(page, '1');
  await page.reload();
  await expectGames(page, { Analyse: '1 2', Review: '3', Play: '3-6 1' });

  await tab(page, 'Games').click();
  await page.locator('.game-list li', { hasText: 'Analysis' }).getByText('Review').click();
  await expectGames(page, { Play: '3-6 1', Analyse: '1 2', Review: '1 2' });
});

test('Analyse shows the game in Play until it has one of its own, and then offers it', async ({
  page,
}) => {
  await page.goto(linkTo('3-6'));
  await expectGames(page, { Analyse: '3-6', Play: '3-6' });
  await sow(page, '1');
  await expectGames(page, { Analyse: '3-6 1' });
  await sow(page, '2');
  await expectGames(page, { Play: '3-6 1', Analyse: '3-6 1 2' });
  await press(page, 'Show that one');
  await expectMoves(page, '3-6 1');
  expect(await savedTrees(page)).toEqual(['3-6 1 *', '3-6 1 2 *']);
});

test('a computer that is still thinking does not move in an analysis', async ({ page }) => {
  await page.goto('./#position=7,7,7,7,7,7,0/7,7,7,7,7,7,0/s&north=level+9');
  await pit(page, 'south', 2).click();
  await expect(status(page)).toHaveText(/thinking/);
  await page.goto('./#moves=3&view=analyse');
  await expect(page.locator('.value').first()).toBeVisible();
  await page.waitForTimeout(2500);
  await expectMoves(page, '3');
  expect(await savedTrees(page)).toContain('3 *');
  await tab(page, 'Play').click();
  await expect(status(page)).toHaveText('Your move');
});

test('Back goes back a view, and no move is undone @main', async ({ page }) => {
  await page.goto(linkTo('3'));
  await tab(page, 'Rules').click();
  await tab(page, 'Play').click();
  await sow(page, '6');
  await tab(page, 'Analyse').click();
  await press(page, 'Set up');
  await expect(page.locator('.keypad')).toBeVisible();

  await page.evaluate(() => history.back());
  await expect(page.locator('.best-turn')).toBeVisible();
  for (const name of ['Play', 'Rules', 'Play']) {
    await page.evaluate(() => history.back());
    await expectView(page, name);
  }
  await expectBoard(page, nativeAfter('3-6'));
  await page.evaluate(() => history.forward());
  await expectView(page, 'Rules');
});

test('Back after a link returns to the game before it', async ({ page }) => {
  await page.goto(linkTo('3-6'));
  await expectMoves(page, '3-6');
  await page.goto(linkTo('1'));
  await expect(page.getByRole('alert')).toHaveText('The game that was here is in Games.');
  await page.goBack();
  await expectBoard(page, nativeAfter('3-6'));
});

for (const view of ['Play', 'Analyse'])
  test(`an old bookmark opens its game in ${view} where that is now`, async ({ page, context }) => {
    await page.goto(linkTo('3', `&view=${view.toLowerCase()}`));
    await expect(page).toHaveURL(/game=/);
    const bookmark = page.url();
    await sow(page, '6 2');
    await page.goto(linkTo('1', `&view=${view.toLowerCase()}`));
    await expectMoves(page, '1');
    await page.close();

    const later = await context.newPage();
    await later.goto(bookmark);
    await expectBoard(later, nativeAfter('3-6 2'));
    await button(later, 'Show the link’s move').click();
    await expectBoard(later, nativeAfter('3'));
    expect(await savedTrees(later)).toEqual(['3-6 2 *', '1 *']);
  });

test('a bookmark from the first version, or of the first screen, hides no game', async ({
  page,
  context,
}) => {
  await page.goto('./');
  await expect(status(page)).toHaveText('Your move');
  const firstScreen = page.url();
  await sow(page, '3');
  await page.close();
  const old = './#rules=standard&position=4,4,4,4,4,4,0/4,4,4,4,4,4,0/s&south=human&north=level+3';
  for (const bookmark of [firstScreen, old]) {
    const later = await context.newPage();
    await later.goto(bookmark);
    await expectBoard(later, nativeAfter('3'));
    await later.close();
  }
});

test('Back after Set up changes no game', async ({ page }) => {
  await page.goto(linkTo('3-6', '&view=analyse'));
  await press(page, 'Set up');
  await page.getByLabel('Or paste a position').fill('1,2,3,0/3,2,1,0/s');
  await press(page, 'Done');
  await page.goBack();
  await expect(page.locator('.keypad')).toBeVisible();
  await page.goBack();
  await expect(page.locator('.best-turn')).toBeVisible();
  await expectBoard(page, '1,2,3,0/3,2,1,0/s');
});

test('a review keeps its line when the game goes another way, or a new one starts', async ({
  page,
}) => {
  await page.goto(linkTo('1', '&position=1,1,0/0,1,0/s'));
  await sow(page, '2');
  await press(page, 'Review this game');
  await tab(page, 'Play').click();
  await press(page, 'Play again', 'Start the game');
  await expectGames(page, { Review: '1 2' });

  await page.goto(linkTo('1', `${SMALL}&view=analyse`));
  await press(page, 'More', 'Review this line');
  const bookmark = page.url();
  await tab(page, 'Analyse').click();
  await press(page, 'Back');
  await sow(page, '3');
  await page.goto(bookmark);
  await expect(page.locator('.verdict')).toContainText('South sowed pit 1');
});

test('Back closes a dialog, and then goes back a view', async ({ page }) => {
  await page.goto('./#view=games');
  await tab(page, 'Play').click();
  await press(page, 'New game');
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expectView(page, 'Play');
  await page.goBack();
  await expectView(page, 'Games');
});

test('a link makes no copy of the analysis, nor of a game in the bin', async ({ page }) => {
  await page.goto('./#moves=1+2&view=analyse');
  await expect(page).toHaveURL(/game=/);
  const bookmark = page.url();
  await sow(page, '3');
  await page.goto('./#moves=1+2&view=analyse');
  await expectBoard(page, nativeAfter('1 2'));
  await expect(page.locator('.move')).toHaveCount(3);

  await tab(page, 'Games').click();
  await press(page, 'Delete');
  await page.goto(bookmark);
  await expect(page.getByRole('alert')).toHaveText('The game of this link is in the bin.');
  await press(page, 'Bring it back');
  await expectBoard(page, nativeAfter('1 2 3'));
  expect(await savedTrees(page)).toEqual(['1 2 3 *']);
});

test('a flipped analysis stays so when it is opened again', async ({ page }) => {
  await page.goto('./#moves=1&view=analyse');
  await press(page, 'More', 'Flip the board');
  await tab(page, 'Games').click();
  await press(page, 'Open');
  const [south, north] = await Promise.all(
    ['south', 'north'].map((side) => pit(page, side, 1).boundingBox()),
  );
  expect(north.y).toBeGreaterThan(south.y);
});
