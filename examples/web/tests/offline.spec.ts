import type { Page } from '@playwright/test';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { filesIn, serve, site } from './support/programs';
import {
  button,
  expect,
  expectBoard,
  linkTo,
  nativeAfter,
  pit,
  START,
  test,
  singleTap,
} from './support/site';

function untilCached(page: Page) {
  return page.waitForFunction(() => navigator.serviceWorker.controller !== null);
}

function edit(file: string, pattern: RegExp, replacement: string) {
  const text = readFileSync(file, 'utf8');
  expect(text).toMatch(pattern);
  writeFileSync(file, text.replace(pattern, replacement));
}

test('the site without its Spectrum page is at most 1 MB gzipped', () => {
  const sizes = filesIn(site)
    .filter((name) => !name.startsWith('spectrum/'))
    .map((name) => gzipSync(readFileSync(`${site}/${name}`)).length);
  expect(sizes.length).toBeGreaterThan(8);
  expect(sizes.reduce((a, b) => a + b)).toBeLessThanOrEqual(1_000_000);
});

test('Chromium would install it', async ({ page, context }) => {
  await page.goto('./');
  await untilCached(page);
  const session = await context.newCDPSession(page);
  const { errors, data } = await session.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { display, icons } = JSON.parse(data as string);
  expect(display).toBe('standalone');
  expect(icons.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(['192x192', '512x512']));
  for (const { src } of icons) expect((await page.request.get(src)).ok()).toBe(true);
});

test('the computer plays once the server is gone', async ({ page, context }) => {
  const { address, close } = await serve(site);
  await page.goto(address);
  await expect(page.getByText('Ready to work offline.')).toBeInViewport();
  await page.close();
  await close();
  await context.setOffline(true);

  const later = await context.newPage();
  await later.goto(`${address}?from=chat`);
  await pit(later, 'south', 1).click();
  await expect(later.locator('.last-turn')).toContainText('North sows');
});

test('each language works once the server is gone', async ({ page, context }) => {
  const { address, close } = await serve(site);
  await page.goto(address);
  await expect(page.getByText('Ready to work offline.')).toBeVisible();
  await close();
  await context.setOffline(true);

  await page.evaluate(() => localStorage.setItem('kalah/settings', '{"language": "ru"}'));
  await page.reload();
  await expect(page.getByText('Готово к работе без сети.')).toBeVisible();
});

test('it is not ready to work offline while a file is missing', async ({ page }, { outputDir }) => {
  cpSync(site, outputDir, { recursive: true, filter: (file) => !/engine.*wasm/.test(file) });
  const { address, close } = await serve(outputDir);
  await page.goto(address);
  const state = await page.evaluate(async () => {
    const { installing } = await navigator.serviceWorker.register('sw.js');
    while (installing?.state === 'installing')
      await new Promise((resolve) => (installing.onstatechange = resolve));
    return installing?.state ?? 'redundant';
  });
  expect(state).toBe('redundant');
  await expectBoard(page, START);
  await expect(page.getByText('Ready to work offline.')).toHaveCount(0);
  await close();
});

test('other addresses and caches under the site are left alone', async ({ page }, {
  outputDir,
}) => {
  cpSync(site, outputDir, { recursive: true });
  writeFileSync(`${outputDir}/notes.html`, 'Notes');
  const { address, close } = await serve(outputDir);
  const neighbour = `workbox-precache-v2-${address}other/`;
  await page.goto(`${address}notes.html`);
  await page.evaluate((name) => caches.open(name), neighbour);
  await page.goto(address);
  await untilCached(page);

  expect(await page.evaluate(() => caches.keys())).toContain(neighbour);
  await page.goto(`${address}notes.html`);
  await expect(page.locator('body')).toHaveText('Notes');
  expect((await page.request.get(`${address}missing`)).status()).toBe(404);
  await page.goto(`${address}missing`).catch(() => undefined);
  await expect(page.locator('#app')).toHaveCount(0);
  await close();
});

test('a new version reloads only the window that asks, and keeps both games', async ({
  page,
  context,
}, { outputDir }) => {
  cpSync(site, outputDir, { recursive: true });
  const { address, close } = await serve(outputDir);
  await page.goto(new URL(linkTo('3-6'), address).href);
  await untilCached(page);
  const other = await context.newPage();
  await other.goto(`${address}#moves=3&north=level+1`);
  await expectBoard(other, nativeAfter('3'));

  // The new version has an engine under another name, so the old one's is deleted.
  edit(`${outputDir}/index.html`, /<body>/, '<body id="newer">');
  edit(`${outputDir}/sw.js`, /("index.html",revision:")/, '$1newer');
  edit(`${outputDir}/sw.js`, /{url:"assets\/engine[^}]*},/, '');
  const engineStarts = other.waitForEvent('worker');
  await page.reload();
  await engineStarts;
  await expect(page.getByRole('alert')).toHaveText('A new version is ready.');
  await expect(page.locator('#newer')).toHaveCount(0);
  rmSync(
    `${outputDir}/assets/${readdirSync(`${site}/assets`).find((name) => /^engine/.test(name))}`,
  );
  await singleTap(button(page, 'Reload'));
  await expect(page.locator('#newer')).toHaveCount(1);
  await expectBoard(page, nativeAfter('3-6'));

  await pit(other, 'south', 6).click();
  await expect(other.locator('.last-turn')).toContainText('North sows');
  await expect(other.locator('#newer')).toHaveCount(0);
  await button(other, 'Reload').click();
  await expect(other.locator('#newer')).toHaveCount(1);
  await close();
});
