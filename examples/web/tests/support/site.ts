// The site as a visitor sees it. Every test fails on an uncaught error, or a request to another host.
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import { native, serve, site } from './programs';

export { expect };

export const PHONE = { width: 360, height: 640 };
export const SIDEWAYS = { width: 640, height: 360 };
export const DESKTOP = { width: 1280, height: 800 };
export const START = '4,4,4,4,4,4,0/4,4,4,4,4,4,0';
export const LARGEST = `${'12,'.repeat(12)}0/`.repeat(2) + 's';

/** For a link: Kalah(3,2), where 2-3 wins unless the second player swaps. */
export const SMALL_PIE = '&position=2,2,2,0/2,2,2,0/s&pie=turn';

/** Of Kalah(6,4), with mistakes by both sides. */
export const WHOLE_GAME = '3-6 3 5 1-4 2-1-6 5 5 6 2 2 6 6-5 2 4 5-6-4 6-3-6-1 3 5-3 5-4 6-5 6';

export const test = base.extend<{ guard: undefined }, { address: string }>({
  address: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it
    async ({}, use) => {
      const { address, close } = await serve(site);
      await use(address);
      await close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ address }, use) => use(address),
  guard: [
    async ({ context }, use) => {
      const faults: string[] = [];
      context.on('weberror', (failure) => faults.push(String(failure.error())));
      context.on('console', (message) => {
        if (message.text().includes('Content Security Policy')) faults.push(message.text());
      });
      context.on('request', (request) => {
        if (!/^(blob:)?http:..127\.0\.0\.1:|^data:/.test(request.url())) faults.push(request.url());
      });
      await use(undefined);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const tab = (page: Page, name: string) =>
  page.locator('nav').getByRole('button', { name, exact: true });
export const pit = (page: Page, side: string, number: number) =>
  page.locator(`[data-place="${side}-${number}"]`);
export const status = (page: Page) => page.locator('.status');

/** Longer than a double tap, whose second half the site ignores. */
export const BETWEEN_TAPS_MS = 450;

/**
 * Makes the next tap count as a new one, without waiting: it moves the clock of the page's events
 * forward. input.spec.ts tests double taps with the real clock.
 */
export function skipDoubleTapTime(page: Page): Promise<void> {
  return page.evaluate((skippedMs) => {
    const { get } = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp') ?? {};
    Object.defineProperty(Event.prototype, 'timeStamp', {
      get(): number {
        return get?.call(this) + skippedMs;
      },
    });
  }, BETWEEN_TAPS_MS);
}

/** A click that is not taken for the second half of a double tap. */
export async function singleTap(control: Locator): Promise<void> {
  await skipDoubleTapTime(control.page());
  await control.click();
}

/** Presses the buttons with these names, one after another. */
export async function press(page: Page, ...names: string[]): Promise<void> {
  for (const name of names)
    await singleTap(page.locator('main').getByRole('button', { name, exact: true }));
}

/** The counts as they are drawn, in the library's notation. */
export async function drawnBoard(page: Page): Promise<string> {
  const counts = await page.locator('.board .count').allTextContents();
  const half = counts.length / 2;
  return `${counts.slice(0, half)}/${counts.slice(half)}`;
}

export async function expectBoard(page: Page, position: string): Promise<void> {
  await expect.poll(() => drawnBoard(page)).toBe(position.split('/', 2).join('/'));
}

export function nativeAfter(moves: string, ...options: string[]): string {
  return native('apply', '--moves', moves, ...options)[0].position;
}

/** Two people's game, so that nothing moves by itself. */
export function linkTo(moves: string, more = ''): string {
  return `./#moves=${moves.replaceAll(' ', '+')}&south=human&north=human${more}`;
}

/** The moves of the address, which follows the game. */
export async function movesPlayed(page: Page): Promise<string> {
  const fragment = await page.evaluate(() => location.hash.slice(1));
  return new URLSearchParams(fragment).get('moves') ?? '';
}

export async function expectMoves(page: Page, moves: string): Promise<void> {
  // Until the site has started, the address is only what was typed.
  await page.locator('nav').waitFor();
  await expect.poll(() => movesPlayed(page)).toBe(moves);
}

export async function expectView(page: Page, name: string): Promise<void> {
  await expect(tab(page, name)).toHaveAttribute('aria-current', 'page');
}

/** Taps each move of `moves`, such as `3-6 2`, for whichever side is to move. */
export async function sow(page: Page, moves: string): Promise<void> {
  for (const number of moves.split(/[ -]/))
    await singleTap(page.locator(`.target[aria-disabled=false][data-place$="-${number}"]`));
}

export function savedRecords(page: Page, folder = 'game'): Promise<string[]> {
  return page.evaluate(
    (start) =>
      Object.keys(localStorage)
        .filter((key) => key.startsWith(start))
        .sort()
        .map((key) => localStorage[key]),
    `kalah/${folder}/`,
  );
}

/** The moves of each saved game, with their variations, on one line. */
export async function savedTrees(page: Page, folder = 'game'): Promise<string[]> {
  const records = await savedRecords(page, folder);
  return records.map((record) => record.split('\n\n')[1].replace(/\s+/g, ' ').trim());
}

export async function openFile(page: Page, buffer: Buffer, name = 'game.kalah'): Promise<void> {
  await page.locator('nav button').nth(3).click();
  await page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer });
}
