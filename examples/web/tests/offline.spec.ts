import type { Page } from '@playwright/test';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { serve, site } from './support/programs';
import { button, expect, expectBoard, linkTo, nativeAfter, pit, test } from './support/site';

function untilKept(page: Page) {
  return page.waitForFunction(() => navigator.serviceWorker.controller !== null);
}

function edit(file: string, pattern: RegExp, replacement: string) {
  const text = readFileSync(file, 'utf8');
  expect(text).toMatch(pattern);
  writeFileSync(file, text.replace(pattern, replacement));
}

test('the whole site is at most 1 MB gzipped', () => {
  const sizes = readdirSync(site, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => gzipSync(readFileSync(`${entry.parentPath}/${entry.name}`)).length);
  expect(sizes.length).toBeGreaterThan(8);
  expect(sizes.reduce((a, b) => a + b)).toBeLessThanOrEqual(1_000_000);
});

test('Chromium would install it', async ({ page, context }) => {
  await page.goto('./');
  await untilKept(page);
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
  await untilKept(page);
  await page.close();
  await close();
  await context.setOffline(true);

  const later = await context.newPage();
  await later.goto(address);
  await pit(later, 'south', 1).click();
  await expect(later.locator('.story')).toContainText('North sows');
});

test('a new version is offered, and keeps the game', async ({ page }, { outputDir }) => {
  cpSync(site, outputDir, { recursive: true });
  const { address, close } = await serve(outputDir);
  await page.goto(new URL(linkTo('3-6'), address).href);
  await untilKept(page);

  edit(`${outputDir}/index.html`, /<body>/, '<body id="newer">');
  edit(`${outputDir}/sw.js`, /("index.html",revision:")/, '$1newer');
  await page.reload();
  await expect(page.getByRole('alert')).toHaveText('A new version is ready.');
  await expect(page.locator('#newer')).toHaveCount(0);
  await button(page, 'Reload').click();
  await expect(page.locator('#newer')).toHaveCount(1);
  await expectBoard(page, nativeAfter('3-6'));
  await close();
});
