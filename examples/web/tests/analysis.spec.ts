// Values, plans and verdicts.
import { native, nativeReview } from './support/programs';
import {
  button,
  expect,
  expectBoard,
  expectMoves,
  linkTo,
  nativeAfter,
  pit,
  press,
  status,
  test,
  WHOLE_GAME,
} from './support/site';

test('an avalanche is shown step by step, when paused too', async ({ page }) => {
  // Too large to solve at once, so that there is still a search to pause.
  await page.goto('./#position=5,5,5,5,5,5,0/5,5,5,5,5,5,0/s&rules=avalanche&view=analyse');
  const steps = page.locator('.steps li');
  await expect.poll(() => steps.count()).toBeGreaterThan(8);
  // A click waits for new frames, and on a busy machine the search may end first.
  await button(page, 'Pause').dispatchEvent('click');
  await expect(page.getByText('Paused.')).toBeVisible();
  // In one step, since the plan may change while the search goes on.
  const readAndPress = (key: string) =>
    page.evaluate((key) => {
      const turn = [...document.querySelectorAll('.steps li')].map((step) => step.textContent);
      document.querySelector<HTMLElement>(`[aria-keyshortcuts=${key}]`).click();
      return turn;
    }, key);
  const [first] = await readAndPress('F');
  await expectMoves(page, first);
  await expect(steps.first()).toBeVisible();
  const rest = await readAndPress('G');
  await expectBoard(
    page,
    nativeAfter([first, ...rest].join('-'), '--rules=avalanche', '--stones=5'),
  );
});

const TWO_BEST = '7,3,3,3,3,1,0/3,6,4,5,4,4,0/s';

test('the plan is that of the board shown, after a move that it began with', async ({ page }) => {
  await page.goto(`./#position=${TWO_BEST}&view=analyse`);
  await expect(page.locator('.steps li').first()).toHaveText('6');
  await pit(page, 'south', 6).click();
  await expect(page.getByText('Every value is exact.')).toBeVisible();
  await expect(page.locator('.value')).toHaveText(['0', '−6', '+2', '+10', '+8']);
  await expect(page.locator('.value.best')).toHaveText('+10');
  await expect(button(page, 'Sow pit 4')).toBeVisible();
});

test('a hint ends with its board, unless it is followed', async ({ page }) => {
  await page.goto(linkTo('', `&position=${TWO_BEST}`));
  await button(page, 'Hint').click();
  await expect(button(page, 'Sow pit 6')).toBeVisible();
  await pit(page, 'south', 6).click();
  await expectMoves(page, '6');
  await expect(page.locator('.best-turn, .value, .hollow.good')).toHaveCount(0);

  await press(page, 'Undo', 'Hint', 'Sow pit 6');
  await expect(button(page, 'Sow pit 4')).toBeVisible();
  await expect(page.locator('.value')).toHaveCount(5);
});

test('a search without end leaves the page working, and gives way', async ({ page }) => {
  await page.goto(`./#position=${'9,'.repeat(11)}0/${'9,'.repeat(11)}0/s&view=analyse`);
  await expect(page.locator('.value.estimate')).toHaveCount(11);
  await page.goto('./#position=2,2,2,2,2,2,0/2,2,2,2,2,2,0/s&view=analyse');
  await expect(status(page)).toHaveText('With perfect play, South wins by 6');
});

test('a review has the native grades, and lets a mistake be tried again @main', async ({
  page,
}) => {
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

test('a retry gets its exact value, where the review has a proof', async ({ page }) => {
  await page.goto('./#moves=6+4+5+2+2+3+5&south=human&north=level+3&view=review');
  await page.locator('.line').nth(6).click({ timeout: 60_000 });
  const [{ margin, moves }] = native('solve', '--all', '--moves', '6 4 5 2 2 3');
  expect([margin, moves[2], moves[3]]).toEqual([-6, -6, -8]);
  const card = page.locator('.verdict');
  // A short search takes pit 4 for one of the best.
  await pit(page, 'south', 4).click();
  await expect(card).toContainText('Pit 4 gives −8: there is better.', { timeout: 60_000 });
  await pit(page, 'south', 3).click();
  await expect(card).toContainText('Right: pit 3 is as good as any (−6).', { timeout: 60_000 });
  await expect(card).not.toContainText(/estimate|Better was/);
});

test('an estimate says that it is one, and never praises the move that it blames', async ({
  page,
}) => {
  const start = `${'9,'.repeat(11)}0/${'9,'.repeat(11)}0/s`;
  await page.goto(linkTo('11', `&position=${start}&view=review`));
  const card = page.locator('.verdict');
  await expect(card).toContainText('This is only an estimate.', { timeout: 60_000 });
  await expect(card).toContainText('Try again');
  await pit(page, 'south', 11).click();
  await expect(card).toContainText('That is the move that was played');
  await expect(card.locator('.right')).toHaveCount(0);
  await pit(page, 'south', 9).click();
  await expect(card).toContainText(/Pit 9 .*only an estimate/);
  await expect(card).not.toContainText('Right');
});

for (const [job, fragment, done] of [
  ['a move', 'moves=1&south=human&north=level+1', '.move.north'],
  ['values', 'moves=1&view=analyse', '.value'],
  ['a review', `position=2,2,0/2,2,0/s&moves=2&view=review`, '.verdict'],
])
  test.describe(() => {
    test.use({ serviceWorkers: 'block' });

    test(`an engine that fails to download for ${job} can be tried again`, async ({
      page,
      context,
    }) => {
      await context.route(/engine.*\.wasm/, (route) => route.abort());
      await page.goto(`./#${fragment}`);
      await expect(page.getByRole('alert')).toContainText('The engine did not download');
      await expect(page.getByText(/thinking|Judging/i)).toHaveCount(0);
      await context.unrouteAll();
      await button(page, 'Try again').click();
      await expect(page.locator(done).first()).toBeVisible();
      await expect(page.getByRole('alert')).toHaveCount(0);
    });
  });
