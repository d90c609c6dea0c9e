import { native, nativeReview } from './support/programs';
import {
  button,
  DESKTOP,
  expect,
  expectBoard,
  linkTo,
  nativeAfter,
  pit,
  status,
  tab,
  test,
  WHOLE_GAME,
} from './support/site';

test('a copied board gets the values of the native solver', async ({ page }) => {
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

test('an avalanche is shown step by step', async ({ page }) => {
  await page.goto('./#rules=avalanche&view=analyse');
  await expect.poll(() => page.locator('.steps li').count()).toBeGreaterThan(8);
  await button(page, 'Pause').click();
  const turn = await page.locator('.steps li').allTextContents();
  await button(page, `Sow pit ${turn[0]}`).click();
  await expect(page.locator('.steps [aria-current]')).toHaveText(turn[1]);
  await button(page, 'Play the whole turn').click();
  await expectBoard(page, nativeAfter(turn.join('-'), '--rules', 'avalanche'));
});

test('a search without end leaves the page working, and gives way', async ({ page }) => {
  await page.goto(`./#position=${'9,'.repeat(11)}0/${'9,'.repeat(11)}0/s&view=analyse`);
  await expect(page.locator('.value.estimate')).toHaveCount(11);
  await page.goto('./#position=2,2,2,2,2,2,0/2,2,2,2,2,2,0/s&view=analyse');
  await expect(status(page)).toHaveText('With perfect play, South wins by 6');
});

test('a review has the native grades, and lets a mistake be tried again', async ({ page }) => {
  const verdicts = nativeReview(WHOLE_GAME);
  await page.goto(linkTo(WHOLE_GAME, '&view=review'));
  const lines = page.locator('.line');
  await expect(lines).toHaveCount(verdicts.length, { timeout: 60_000 });
  expect(await lines.evaluateAll((all) => all.map((line) => line.classList[1]))).toEqual(
    verdicts.map(({ grade }) => grade),
  );
  const faults = verdicts.filter(({ grade }) => grade !== 'best');
  await expect(page.locator('.chart circle')).toHaveCount(faults.length);

  const { number, side, move, best } = faults.at(-1);
  await lines.nth(number - 1).click();
  await expect(page.locator('.verdict')).not.toContainText('Better was');
  await pit(page, side, move).click();
  await expect(page.locator('.verdict')).toContainText('That is the move that was played');
  await pit(page, side, best).click();
  await expect(page.locator('.verdict')).toContainText(`Right: pit ${best}`);
});

test('the editor gives way to a game that is opened', async ({ page }) => {
  await page.goto('./#view=analyse');
  await button(page, 'Set up').click();
  await page.goto('./#moves=3-6&view=analyse');
  await expectBoard(page, nativeAfter('3-6'));
});
