// Games in storage, in links and in files.
import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { native, root } from './support/programs';
import {
  button,
  expect,
  expectBoard,
  expectMoves,
  linkTo,
  nativeAfter,
  openFile,
  pit,
  press,
  savedRecords,
  savedTrees,
  sow,
  START,
  status,
  tab,
  test,
  singleTap,
  WHOLE_GAME,
} from './support/site';

test('a game survives a reload and a closed tab @main', async ({ page, context }) => {
  await page.goto(linkTo('3'));
  await pit(page, 'south', 6).click();
  await expect(status(page)).toHaveText('North to move');
  await page.reload();
  await expectBoard(page, nativeAfter('3-6'));
  await page.close();

  const later = await context.newPage();
  await later.goto('./');
  await expectBoard(later, nativeAfter('3-6'));
  await tab(later, 'Games').click();
  await expect(later.locator('.game-list li')).toHaveCount(1);
});

test('what the first version stored still opens whole @main', async ({ page }) => {
  const stored = JSON.parse(readFileSync(`${import.meta.dirname}/storage-1.json`, 'utf8'));
  await page.goto('./icon.svg');
  await page.evaluate((items) => void Object.assign(localStorage, items), stored);
  await page.goto('./');
  await expectBoard(page, nativeAfter('3-6 2-1', '--rules', 'standard+stuck'));
  await expect(page.locator('.move')).toHaveText(['3', '6', '2', '1']);
  await expect(page.locator('.nameplate')).toHaveText(['ЮгВы', 'СеверУровень 7']);
  await tab(page, 'Анализ').click();
  await expectBoard(page, '1,0,5,2,0,3,12/4,0,1,3,0,2,9');
  await tab(page, 'Партии').click();
  await expect(page.locator('.game-list h3')).toHaveText([
    'Вы – Уровень 7',
    'Анализ: Вы – Уровень 3',
  ]);
  const games = Object.keys(stored).filter((key) => key.startsWith('kalah/game/'));
  expect(await savedRecords(page)).toEqual(games.map((key) => stored[key]));
});

test('what the second version stored still opens whole', async ({ page }) => {
  const stored = JSON.parse(readFileSync(`${import.meta.dirname}/storage-2.json`, 'utf8'));
  await page.goto('./icon.svg');
  await page.evaluate((items) => void Object.assign(localStorage, items), stored);
  await page.goto('./');
  await expectBoard(page, nativeAfter('3-6 2-1'));
  await tab(page, 'Review').click();
  await expect(page.locator('.line')).toHaveCount(1);
  await tab(page, 'Analyse').click();
  await expectBoard(page, '5,5,0,5,5,2,9/5,5,5,0,5,5,1');
  await press(page, 'Cancel');
  await expectBoard(page, nativeAfter('3-6 4'));
  await expect(page.locator('.variation')).toHaveText('4or this2');
  await tab(page, 'Games').click();
  await expect(page.locator('.in-game h3')).toHaveText([
    'You – Level 7',
    'Player – Player',
    'With Sam',
  ]);
  await expect(page.locator('.in-bin li')).toHaveCount(1);
});

test('a game that the first version stored stays one game as it goes on', async ({ page }) => {
  const stored = JSON.parse(readFileSync(`${import.meta.dirname}/storage-1.json`, 'utf8'));
  await page.addInitScript(
    (items) => localStorage.length || Object.assign(localStorage, items),
    stored,
  );
  await page.goto('./');
  await expectBoard(page, nativeAfter('3-6 2-1', '--rules', 'standard+stuck'));
  await page.reload();
  await pit(page, 'south', 5).click();
  await expect.poll(async () => (await savedRecords(page)).join()).toContain('3-6 2-1 5');
  expect(await savedRecords(page)).toHaveLength(2);
});

test('another move after an undo keeps the old ones, and outlasts a reload', async ({ page }) => {
  await page.goto('./');
  await openFile(page, Buffer.from('[South "Ann"]\n[North "Bob"]\n3-6 3 5 # nice\n'));
  await button(page, 'Undo').click();
  await pit(page, 'south', 4).click();
  await expect.poll(() => savedRecords(page)).toEqual([expect.stringContaining('5 # nice\n(4) *')]);
  await page.reload();
  await expectBoard(page, nativeAfter('3-6 3 4'));
});

test('a line that is played to its end becomes the main line', async ({ page }) => {
  await page.goto('./');
  await openFile(page, Buffer.from('[Position 1,0,1,0/2,5,0,0/s] [North Bob] 1'));
  await button(page, 'Undo').click();
  await pit(page, 'south', 3).click();
  await expectBoard(page, '1,0,0,1/2,5,0,0');
  await pit(page, 'south', 1).click();
  await expect.poll(() => savedRecords(page)).toEqual([expect.stringContaining('3-1 (1) 7-2')]);
});

test('a level that takes over a seat leaves the name in the record', async ({ page }) => {
  await page.goto('./');
  await openFile(page, Buffer.from('[South "Ann"]\n[North "Bob"]\n3-6 3\n'));
  await button(page, 'New game').click();
  await press(page, 'Keep this game, with this opponent');
  await expect
    .poll(() => savedRecords(page))
    .toEqual([expect.stringContaining('[South "Ann"]\n[North "Bob"]\n[NorthSeat "level ')]);
});

test('two windows share one game, and lose neither line @main', async ({ page, context }) => {
  await page.goto(linkTo('3'));
  await expectBoard(page, nativeAfter('3'));
  const other = await context.newPage();
  await other.goto('./');
  await pit(other, 'south', 5).click();
  await expectBoard(page, nativeAfter('3-5'));
  await page.bringToFront();
  await button(page, 'Undo').click();
  await pit(page, 'south', 6).click();
  await expect.poll(() => savedTrees(other)).toEqual(['3-5 (3-6) *']);
  await expectBoard(other, nativeAfter('3-5'));
  await expect(other.locator('.variation .move')).toHaveText(['6']);
});

/** South sows pit 6, and at once another window stores the game as `moves`, in `folder`. */
async function raceWithOtherWindow(page: Page, folder: 'game' | 'bin', moves: string) {
  await page.goto(linkTo('3'));
  await expectBoard(page, nativeAfter('3'));
  const [before] = await savedRecords(page);
  const other = await page.context().newPage();
  await other.goto('./icon.svg');
  // It works from the old record, as a window does that has not yet heard of the move.
  await other.evaluate(
    ([folder, record]) =>
      addEventListener('storage', ({ key, newValue }) => {
        if (!key?.startsWith('kalah/game/') || !newValue?.includes('3-6') || window.raced) return;
        if (folder === 'bin') localStorage.removeItem(key);
        window.raced = localStorage[key.replace('game', folder)] = record;
      }),
    [folder, before.replace('3 *', `${moves} *`)],
  );
  await pit(page, 'south', 6).click();
}

test('a save that another window writes over at once is kept as a copy', async ({ page }) => {
  await raceWithOtherWindow(page, 'game', '3-5');
  await expect.poll(() => savedTrees(page)).toEqual(['3-5 *', '3-6 *']);
  await expect(page.getByRole('alert')).toContainText('Your moves are in a copy');
});

test('a move is kept if another window deletes the game without having seen it', async ({
  page,
}) => {
  await raceWithOtherWindow(page, 'bin', '3');
  await expect.poll(() => savedTrees(page, 'bin')).toEqual(['3 *']);
  await expect.poll(() => savedTrees(page)).toEqual(['3-6 *']);
});

test('only the window that made a move has the computer answer it', async ({ page, context }) => {
  await page.goto('./#moves=3');
  await expectBoard(page, nativeAfter('3'));
  const other = await context.newPage();
  await other.goto('./');
  // Its engine is never asked, so it thinks for ever.
  await other.evaluate(() => void (Worker.prototype.postMessage = () => {}));
  await pit(other, 'south', 6).click();
  await expect(status(other)).toHaveText('Level 3 is thinking…');
  await expect(status(page)).toHaveText('Level 3 is waiting');
});

test('Back returns to the whole game, and not to a copy of its link', async ({ page }) => {
  await page.goto('./');
  await openFile(page, Buffer.from('[South "Ann"]\n[North "Bob"]\n3-6 3 5 # nice\n'));
  await button(page, 'Undo').click();
  const before = await savedRecords(page);
  await page.goto('./#view=rules');
  await expect(tab(page, 'Rules')).toHaveAttribute('aria-current', 'page');
  await page.goBack();
  await button(page, 'Redo').click();
  await expectBoard(page, nativeAfter('3-6 3 5'));
  expect(await savedRecords(page)).toEqual(before);
});

test('a link may seat the players alone, but only as they can be', async ({ page }) => {
  await page.goto('./#south=human&north=human');
  await expect(status(page)).toHaveText('South to move');
  await page.goto('./#north=level+12');
  await expect(page.getByRole('alert')).toContainText('north must be human, or a level');
});

test('a deleted game comes back at once, or later from the bin @main', async ({ page }) => {
  await page.goto(linkTo('3-6'));
  await tab(page, 'Games').click();
  const before = await savedRecords(page);
  await press(page, 'Delete');
  expect(await savedRecords(page)).toEqual([]);
  await press(page, 'Bring it back');
  expect([await savedRecords(page), await savedRecords(page, 'bin')]).toEqual([before, []]);
  await tab(page, 'Play').click();
  await expectBoard(page, nativeAfter('3-6'));

  await tab(page, 'Games').click();
  await press(page, 'Delete');
  await page.reload();
  await page.getByText('Bin (1)').click();
  await press(page, 'Restore');
  expect([await savedRecords(page), await savedRecords(page, 'bin')]).toEqual([before, []]);
});

test('the bin is emptied only once that is confirmed', async ({ page }) => {
  await page.goto(linkTo('3-6', '&view=games'));
  await press(page, 'Delete');
  await page.getByText('Bin (1)').click();
  await press(page, 'Empty the bin', 'Cancel');
  expect(await savedTrees(page, 'bin')).toEqual(['3-6 *']);
  await press(page, 'Empty the bin', 'Delete for good');
  expect(await savedRecords(page, 'bin')).toEqual([]);
  await tab(page, 'Play').click();
  await expectBoard(page, START);
});

test('a card tells its game, and can be renamed', async ({ page }) => {
  await page.clock.setFixedTime('2027-03-04T12:00');
  await page.goto('./');
  await openFile(page, Buffer.from(`[South Ann] [North Bob] ${WHOLE_GAME}`));
  await expect(status(page)).toHaveText('North wins, 27:21');
  await singleTap(tab(page, 'Games'));
  const card = page.locator('.game-list li');
  for (const text of ['Ann – Bob', 'North wins, 27:21', 'Standard rules', '2027'])
    await expect(card).toContainText(text);
  await expect(card.getByRole('img')).toHaveAccessibleName(nativeAfter(WHOLE_GAME));

  await press(page, 'Rename');
  await page.getByLabel('Name', { exact: true }).fill(' "Final" <b> \\ ');
  await page.keyboard.press('Enter');
  await page.reload();
  await expect(card.locator('h3')).toHaveText('"Final" <b> \\');
  await expect(card).toContainText('Ann – Bob');
});

for (const rules of ['avalanche', 'standard+stuck', 'standard%2Bstuck'])
  test(`a link holds a game of ${rules}`, async ({ page, browser }) => {
    const position = '1,5,0,7,2/3,3,4,1,0/n';
    const expected = nativeAfter('1', '--rules', decodeURIComponent(rules), '--position', position);
    await page.goto(`./#rules=${rules}&position=${position}&moves=1`);
    await expectBoard(page, expected);
    await button(page, 'Share').click();

    const friend = await browser.newPage();
    await friend.goto(await page.getByLabel('Link').inputValue());
    await expectBoard(friend, expected);
    expect(await savedRecords(friend)).toEqual([
      expect.stringContaining(`"${decodeURIComponent(rules)}"`),
    ]);
    await friend.close();
  });

test('a bad link or file gets the message of the library, and loses nothing', async ({ page }) => {
  await page.goto(linkTo('3-6'));
  await expectBoard(page, nativeAfter('3-6'));
  const before = await savedRecords(page);
  const alert = page.getByRole('alert');
  for (const [fragment, message] of [
    ['moves=3-3', 'move 2: South’s pit 3 is empty'],
    ['rules=chess', 'rule'],
    ['position=1,2/3/s', 'row'],
  ]) {
    await page.goto(`./#${fragment}`);
    await expect(alert).toContainText(message);
    await expectBoard(page, nativeAfter('3-6'));
  }
  await openFile(page, Buffer.from('[Event "x"]\n3-6 9'));
  await expect(alert).toContainText('game.kalah could not be opened: line 2: move 3');
  await openFile(page, Buffer.alloc(3 << 20, '3 '));
  await expect(alert).toContainText('1048576');
  for (const [bytes, cause] of [
    [Buffer.from('3-6', 'utf16le'), 'save it as UTF-8'],
    [Buffer.alloc(0), 'the file is empty'],
    [Buffer.from('\ufeff \r\n'), 'game.kalah could not be opened'],
    [Buffer.from('# notes'), 'no moves'],
    [Buffer.from('[Variant "avalanche"] 1'), 'the tag Variant'],
  ] as const) {
    await openFile(page, bytes);
    await expect(alert).toContainText(cause);
  }
  expect(await savedRecords(page)).toEqual(before);
});

test('a link is taken at its word, on five pits too', async ({ page }) => {
  const position = '1,0,2,3,1,0/2,1,0,3,1,0/s';
  await page.goto(`./#position=${position}`);
  await expectBoard(page, position);
});

test('files are those of the native program, both ways', async ({ page }) => {
  const sample = `${root}/tests/game/format-1.kalah`;
  const [{ position }] = native('apply', '--record', sample);
  await page.goto('./');
  // North is to move, and the computer would go on from there.
  const text = readFileSync(sample, 'utf8').replace('level 5', 'human');
  await openFile(page, Buffer.from(`\ufeff${text}`));
  await expectBoard(page, position);
  await button(page, 'Share').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download .kalah').click(),
  ]);
  expect(download.suggestedFilename()).toMatch(/\.kalah$/);
  expect(native('apply', '--record', await download.path())[0].position).toBe(position);
});

test('tags, comments and file names stay text', async ({ page }) => {
  const markup = '<img src=x id=made>';
  await page.goto('./');
  await openFile(page, Buffer.from('bad'), markup);
  await expect(page.getByRole('alert')).toContainText(markup);
  await openFile(
    page,
    Buffer.from(`[South "${markup}"]\n[Event "${markup}"]\n[Site "${markup}"]\n3 # ${markup}`),
  );
  await expect(page.locator('.nameplate').first()).toContainText(markup);
  await expect(page.locator('.comment')).toHaveText(markup);
  await button(page, 'Share').click();
  await expect(page.locator('pre')).toContainText(`# ${markup}`);
  await button(page, 'Close').click();
  await tab(page, 'Games').click();
  await expect(page.locator('.game-list h3')).toHaveText(markup);
  await expect(page.locator('.tags')).toHaveText(`Site: ${markup}`);
  await expect(page.locator('#made')).toHaveCount(0);
});

const STORAGE_FAULTS = {
  'refuses to store': () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('denied', 'SecurityError');
      },
    }),
  'storage is full': () => {
    for (let size = 1 << 23, key = 0; size > 0; key++)
      try {
        localStorage[key] = 'x'.repeat(size);
      } catch {
        size >>= 1;
      }
  },
};

for (const [message, breakStorage] of Object.entries(STORAGE_FAULTS))
  test(`it says "${message}", and plays on`, async ({ page }) => {
    await page.addInitScript(breakStorage);
    await page.goto('./');
    await expectBoard(page, START);
    await pit(page, 'south', 1).click();
    await expect(page.getByRole('alert')).toContainText(message);
    await expect(page.locator('.last-turn')).toContainText('North sows');
  });

test('moves that a full storage refused are stored once there is room', async ({ page }) => {
  await page.goto(linkTo('1 2 3 4'));
  await expectMoves(page, '1 2 3 4');
  await page.goto(linkTo('3'));
  await expectMoves(page, '3');
  await page.evaluate(STORAGE_FAULTS['storage is full']);
  await sow(page, '6 2');
  await expect(page.getByRole('alert')).toContainText('storage is full');
  const asked: string[] = [];
  page.once('dialog', (dialog) => asked.push(dialog.type()) && dialog.accept());
  await page.reload();
  expect(asked).toEqual(['beforeunload']);
  await expectBoard(page, nativeAfter('3-6 2'));
  await press(page, 'New game', 'Start the game');

  await tab(page, 'Games').click();
  await expect(page.locator('.game-list li').first()).toContainText(/3\smoves/);
  await singleTap(button(page, 'Delete').last());
  await expect(page.getByText('storage is full')).toBeVisible();
  await page.getByText('Bin (1)').click();
  await press(page, 'Empty the bin', 'Delete for good');
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(await savedTrees(page)).toContain('3-6 2 *');
});

test('damaged settings, places and boards do not stop the site', async ({ page }) => {
  await page.goto('./icon.svg');
  await page.evaluate(() => {
    localStorage['kalah/settings'] = '{"rules": "future"}';
    localStorage['kalah/place'] = '{"playing": {"record": "9"}, "analysing": 1, "view": "x"}';
    localStorage['kalah/setup'] = '{"rows": {"south": [1], "north": [1]}}';
  });
  await page.goto('./#view=analyse');
  await press(page, 'Set up');
  await expect(page.locator('.keypad')).toBeVisible();
  await expectBoard(page, START);
});

test('a game that another window deletes stays on screen, and Analyse stays an analysis', async ({
  page,
  context,
}) => {
  await page.goto(linkTo('3', '&view=analyse'));
  await expectMoves(page, '3');
  const other = await context.newPage();
  await other.goto('./');
  await sow(other, '6');
  await tab(other, 'Games').click();
  await press(other, 'Delete');
  await expect(page).not.toHaveURL(/game=/);
  await expectBoard(page, nativeAfter('3-6'));

  await page.reload();
  await sow(page, '1');
  expect(await savedRecords(page)).toEqual([expect.stringContaining('[Analysis "yes"]')]);
});
