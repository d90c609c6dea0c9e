// Copying a board in Set up.
import { native } from './support/programs';
import {
  button,
  DESKTOP,
  expect,
  expectBoard,
  expectMoves,
  linkTo,
  nativeAfter,
  press,
  savedTrees,
  tab,
  test,
} from './support/site';

const ELSEWHERE = '1,0,5,2,0,3,12/4,0,1,3,0,2,9/n';

test('a copied board gets the values of the native solver @main', async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  await page.goto('./');
  await tab(page, 'Analyse').click();
  await button(page, 'Set up').click();
  // As it is drawn: North's kalah, North's row from its pit 6, South's row, South's kalah.
  for (const key of '9 2 0 3 1 0 4 1 0 5 2 0 3 +10 12'.split(' ')) await button(page, key).click();
  await button(page, 'Done').click();

  const position = '1,0,5,2,0,3,12/4,0,1,3,0,2,9/s';
  await expectBoard(page, position);
  await expect(page.getByText('Every value is exact.')).toBeVisible();
  const shown = await page.locator('.value').allTextContents();
  const [{ moves }] = native('solve', '--all', '--position', position);
  expect(shown.map((text) => Number(text.replace('−', '-')))).toEqual(
    moves.filter((value: number | null) => value !== null),
  );
});

test('a board half copied outlasts other tabs, Back, a reload and Cancel', async ({
  page,
  context,
}) => {
  await page.setViewportSize(DESKTOP);
  await page.goto('./#view=analyse');
  await button(page, 'Set up').click();
  await page.keyboard.type('920');
  const half = '4,4,4,4,4,4,0/4,4,4,4,0,2,9';
  for (const leaveAndReturn of [
    () =>
      tab(page, 'Rules')
        .click()
        .then(() => tab(page, 'Analyse').click()),
    () =>
      tab(page, 'Play')
        .click()
        .then(() => page.goBack()),
    () => page.reload(),
    () => press(page, 'Cancel', 'Bring it back'),
    () => press(page, 'Clear', 'Bring it back'),
    () => page.goto('./#moves=3-6&view=analyse').then(() => press(page, 'Set up')),
  ]) {
    await leaveAndReturn();
    await expect(page.getByText('North’s pit 4: how many?')).toBeVisible();
    await expectBoard(page, half);
  }
  await page.close();
  const later = await context.newPage();
  await later.goto('./');
  await expectBoard(later, half);
});

test('the editor gives way to a game that is opened', async ({ page }) => {
  await page.goto('./#view=analyse');
  await button(page, 'Set up').click();
  await page.goto('./#moves=3-6&view=analyse');
  await expectBoard(page, nativeAfter('3-6'));
});

test('Done takes a pasted position, and refuses one that cannot be read', async ({ page }) => {
  await page.goto('./#view=analyse');
  await button(page, 'Set up').click();
  const field = page.getByLabel('Or paste a position');
  await field.fill('1,2/3/s');
  await press(page, 'Done');
  await expect(page.getByRole('alert')).toContainText('row');
  await field.fill(ELSEWHERE);
  await expectBoard(page, ELSEWHERE);
  await press(page, 'Done');
  await expect(page).toHaveURL(new RegExp(`position=${ELSEWHERE}`));
});

test('Done keeps the moves, and adds the one turn that was missed', async ({ page }) => {
  await page.goto(linkTo('3-6', '&view=analyse'));
  await press(page, 'Set up', 'Done');
  await expect(page.locator('.move')).toHaveText(['3', '6']);

  await press(page, 'Set up');
  await page.getByLabel('Or paste a position').fill(nativeAfter('3-6 2-1'));
  await press(page, 'Done');
  await expectMoves(page, '3-6 2-1');
  expect(await savedTrees(page)).toEqual(['3-6 2-1 *']);

  await press(page, 'Set up');
  await page.getByLabel('Or paste a position').fill(ELSEWHERE);
  await press(page, 'Done');
  await expectBoard(page, ELSEWHERE);
  await press(page, 'Go back to it');
  await expectMoves(page, '3-6 2-1');
});

test('a board copied after the other side’s turn gets that turn, and the right side to move', async ({
  page,
}) => {
  await page.goto(linkTo('3-6 2-1 4', '&view=analyse'));
  await press(page, 'Set up');
  await page.keyboard.type('16688014400613');
  await press(page, 'Done');
  await expectMoves(page, '3-6 2-1 4 2');

  // A side that the user chooses is kept.
  await press(page, 'Set up', 'South moves', 'Done');
  await expect(page.locator('.nameplate.to-move')).toHaveText('North');
});

test('Done finds a board anywhere in the game, and refuses an empty one', async ({ page }) => {
  await page.goto(linkTo('3-6 2-1 4 2 5', '&view=analyse'));
  for (const moves of ['3-6 2-1 4 2 6', '3-6 2-1 4 2 5', '3-6', '3-6 2-1 4 2 5 4']) {
    await press(page, 'Set up');
    await page.getByLabel('Or paste a position').fill(nativeAfter(moves));
    await press(page, 'Done');
    await expectMoves(page, moves);
  }
  expect(await savedTrees(page)).toEqual(['3-6 2-1 4 2 5 (6) 4 *']);
  await press(page, 'Set up', 'Clear', 'Done');
  await expect(page.getByText('The board has no stones.')).toBeVisible();
});

test('Cancel in one window leaves the board of another', async ({ page, context }) => {
  await page.goto('./#view=analyse');
  await press(page, 'Set up', '9');
  const other = await context.newPage();
  await other.goto('./');
  await press(other, 'Cancel', 'Set up');
  await expect(other.getByRole('alert')).toHaveText('This is the board that you began earlier.');
  await page.reload();
  await expectBoard(page, '4,4,4,4,4,4,0/4,4,4,4,4,4,9');
});
