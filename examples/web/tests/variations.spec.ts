// Following a game, and correcting it.
import { Position } from '../dist/node/index.js';
import {
  button,
  expect,
  expectBoard,
  expectMoves,
  linkTo,
  nativeAfter,
  openFile,
  press,
  savedTrees,
  sow,
  status,
  tab,
  test,
  WHOLE_GAME,
} from './support/site';

const TEN_MOVES = '3-6 3 5 1-4 2-1-6 5';
const THIRD = 'Move 3: North’s pit 3';

test('another third move starts a variation, which can become a correction @main', async ({
  page,
}) => {
  await page.goto('./#view=analyse');
  await sow(page, TEN_MOVES);
  await press(page, 'Move 2: South’s pit 6');
  await sow(page, '4');
  await expect(page.locator('.move')).toHaveCount(11);
  await expect(page.locator('.variation .move')).toHaveText(['4']);
  expect(await savedTrees(page)).toEqual(['3-6 3 (4) 5 1-4 2-1-6 5 *']);

  await press(page, 'Correct 3 to 4, and keep 5 moves after it');
  await expect(page.getByRole('alert')).toContainText('Corrected');
  await expectBoard(page, nativeAfter('3-6 4 5 1-4 2-1'));
  expect(await savedTrees(page)).toEqual(['3-6 4 (3 5 1-4 2-1-6 5) 5 1-4 2-1 *']);
});

test('a move is corrected from its menu, which says what will stay', async ({ page }) => {
  await page.goto(linkTo('3-6 3 5 1', '&view=analyse'));
  await button(page, THIRD).click({ button: 'right' });
  await expect(button(page, 'Pit 4 keeps 2 of 2')).toBeVisible();
  await page.keyboard.press('Escape');

  await press(page, 'Move 2: South’s pit 6', 'Correct', 'Pit 5 keeps 1 of 3');
  await expectMoves(page, '3-5 3');
  await expect(page.getByRole('alert')).toContainText(/2\smoves/);
  expect(await savedTrees(page)).toEqual(['3-5 (3-6 3 5 1) 3 *']);
});

test('a variation is entered, promoted, deleted and brought back', async ({ page }) => {
  await page.goto(linkTo('3-6 3 5', '&view=analyse'));
  await press(page, 'Back', 'Back');
  await sow(page, '4 1');
  await press(page, 'Move 4: South’s pit 5');
  await expectBoard(page, nativeAfter('3-6 3 5'));
  await press(page, 'Move 3: North’s pit 4', 'Correct', 'Make this the main line');
  expect(await savedTrees(page)).toEqual(['3-6 4 (3 5) 1 *']);

  await press(page, THIRD, 'Correct', 'Delete from here');
  expect(await savedTrees(page)).toEqual(['3-6 4 1 *']);
  expect(await savedTrees(page, 'bin')).toEqual(['3-6 4 (3 5) 1 *']);
  await press(page, 'Bring it back');
  await expectMoves(page, '3-6 3');
  expect([await savedTrees(page), await savedTrees(page, 'bin')]).toEqual([
    ['3-6 4 (3 5) 1 *'],
    [],
  ]);
});

test('a finished game keeps its end after an undo and another move', async ({ page }) => {
  await page.goto(linkTo(WHOLE_GAME));
  for (let time = 0; time < 30; time++) await button(page, 'Undo').click();
  await sow(page, '2');
  await expect(page.locator('.variation .move')).toHaveText(['2']);
  await page.reload();
  await page.locator('.move').last().click();
  await expect(status(page)).toHaveText('North wins, 27:21');
});

test('Play on from here asks for a side and a level, and leaves the analysis', async ({ page }) => {
  await page.goto(linkTo('3-6', '&view=analyse'));
  await press(page, 'More', 'Play on from here');
  await expect(page.getByRole('radio', { name: 'North' })).toBeChecked();
  for (const name of ['South', '2']) await page.getByRole('radio', { name }).press('Space');
  await press(page, 'Start the game');
  await expect(page.locator('.nameplate')).toHaveText(['SouthYou', 'NorthLevel 2']);
  await expect(status(page)).toHaveText('Your move');
  expect(await savedTrees(page)).toEqual(['3-6 *', expect.stringMatching(/^3-6 \d/)]);
});

test('a correction that runs into an old variation counts only the moves that it keeps', async ({
  page,
}) => {
  await page.goto('./');
  await openFile(page, Buffer.from('[Format 1] [Analysis yes] 3-6 (3-5 3 1 6) 3 5 1'));
  await press(page, 'Move 2: South’s pit 6', 'Correct', 'Pit 5 keeps 1 of 3');
  await expectMoves(page, '3-5 3');
});

test('the computer waits after its move is deleted, so that it can be brought back', async ({
  page,
}) => {
  await page.goto('./#moves=3-6+2-1+5+3');
  await press(page, 'Move 3: North’s pit 2', 'Correct or delete', 'Delete from here');
  await expect(status(page)).toHaveText('Level 3 is waiting');
  await press(page, 'Bring it back');
  expect(await savedTrees(page)).toEqual(['3-6 2-1 5 3 *']);
});

test('a correction never gives a move to the other side', async ({ page }) => {
  await page.goto(linkTo('2 1 5 3', '&view=analyse'));
  await press(page, 'Move 1: South’s pit 2', 'Correct', 'Pit 3 keeps 0 of 3');
  await expect(page.locator('.nameplate.to-move')).toHaveText('South');
  expect(await savedTrees(page)).toEqual(['3 (2 1 5 3) *']);

  // Nor after a move that the game has already.
  await openFile(page, Buffer.from('[Format 1] [Analysis yes] 1 (3-2) 2 4 5 6'));
  await press(page, 'Move 1: South’s pit 1', 'Correct', 'Pit 3 keeps 0 of 4');
  expect(await savedTrees(page)).toContain('3-2 (1 2 4 5 6) *');
});

test('a mis-tap on the last move is corrected with one tap', async ({ page }) => {
  await page.goto(linkTo('3-6 1', '&view=analyse'));
  await press(page, 'Back');
  await sow(page, '2');
  await tab(page, 'Games').click();
  await expect(page.locator('.thumbnail')).toHaveAccessibleName(nativeAfter('3-6 2'));
  await tab(page, 'Analyse').click();
  await press(page, 'Correct 1 to 2');
  expect(await savedTrees(page)).toEqual(['3-6 2 (1) *']);
});

test('variations that nest hundreds deep are listed, and past 1,500 moves once entered', async ({
  page,
}) => {
  // At each move, the game goes on in a variation of a move that leads nowhere.
  const start = Position.start({ rules: 'no-capture', pits: 12, stones: 10 });
  let [position, text, depth] = [start, '', 0];
  for (; position.legalMoves.length > 1; depth++) {
    const [other, pit] = position.legalMoves.slice(-2);
    text += ` ${other} (${pit}`;
    position = position.play(pit);
  }
  expect(depth).toBeGreaterThan(760);
  await page.goto('./');
  const tags = `[Format 1] [Analysis yes] [Rules no-capture] [Position ${start.text}]`;
  await openFile(page, Buffer.from(tags + text + ')'.repeat(depth)));
  await expect(page.locator('.move')).toHaveCount(1502);
  await page.locator('.move').last().click();
  await expect(page.locator('.move')).toHaveCount(1504);
});

test('a new analysis has the board and first side chosen, and leaves the old one', async ({
  page,
}) => {
  await page.goto(linkTo('3-6', '&view=analyse'));
  await press(page, 'More', 'New analysis');
  for (const name of ['North', 'Avalanche']) await page.getByRole('radio', { name }).press('Space');
  await page.getByLabel('Pits in a row').selectOption({ label: '4' });
  await press(page, 'Start the analysis');
  await sow(page, '2');
  await expectBoard(page, nativeAfter('2', '--rules=avalanche', '--pits=4', '--first=north'));
  expect(await savedTrees(page)).toEqual(['3-6 *', '2 *']);
});
