// The site as a visitor sees it. Every test fails on an uncaught error, or a request to another host.
import { test as base, expect, type Page } from '@playwright/test';
import { native, serve, site } from './programs';

export { expect };

export const PHONE = { width: 360, height: 640 };
export const SIDEWAYS = { width: 640, height: 360 };
export const DESKTOP = { width: 1280, height: 800 };
export const START = '4,4,4,4,4,4,0/4,4,4,4,4,4,0';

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

export function savedRecords(page: Page): Promise<string[]> {
  return page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith('kalah/game/'))
      .sort()
      .map((key) => localStorage[key]),
  );
}

export async function openFile(page: Page, buffer: Buffer, name = 'game.kalah'): Promise<void> {
  await tab(page, 'Games').click();
  await page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer });
}
