// What the Spectrum page ships, and that the main site holds none of it.
import { mkdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { filesIn, root, run, site, spectrumToolchain, web } from './support/programs';
import { expect, test } from './support/site';
import { openSpectrum, untilRunning } from './support/spectrum';

const folder = `${site}/spectrum`;
const jsspeccy = `${web}/node_modules/jsspeccy`;

function unpackSource(into: string): string {
  mkdirSync(into, { recursive: true });
  run('tar', ['-xzf', `${folder}/source.tgz`, '-C', into]);
  return into;
}

test('the tape and the snapshot download as they were built', async ({ page }) => {
  await openSpectrum(page);
  for (const name of ['kalah.tap', 'kalah.z80']) {
    const started = page.waitForEvent('download');
    await page.getByRole('link', { name }).click();
    const download = await started;
    expect(download.suggestedFilename()).toBe(name);
    const built = readFileSync(`${root}/build-zx-${spectrumToolchain}/${name}`);
    expect(readFileSync(await download.path()).equals(built), name).toBe(true);
  }
});

test('the emulator is named, with its licence and its source', async ({ page }, { outputDir }) => {
  await openSpectrum(page);
  await expect(page.getByText('This page runs JSSpeccy 3')).toContainText('GNU GPL, version 3');
  const started = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Source code' }).click();
  const download = await started;
  expect(download.suggestedFilename()).toBe('source.tgz');
  expect(readFileSync(await download.path())).toEqual(readFileSync(`${folder}/source.tgz`));
  expect(filesIn(unpackSource(outputDir))).toEqual(
    expect.arrayContaining([
      'examples/web/node_modules/jsspeccy/generator/core.ts.in',
      'examples/web/node_modules/jsspeccy/runtime/render.js',
      'examples/web/site/spectrum/machine.ts',
      'examples/web/run',
    ]),
  );
  await page.getByRole('link', { name: 'Licence' }).click();
  await expect(page.locator('body')).toContainText(/GNU GENERAL PUBLIC LICENSE\s+Version 3/);
});

test('no file holds a part of the emulator’s ROMs or tape loaders', () => {
  const PIECE = 63;
  const source = unpackSource(test.info().outputDir);
  const shipped = Buffer.concat(
    [site, source].flatMap((top) => filesIn(top).map((name) => readFileSync(`${top}/${name}`))),
  );
  const banned = filesIn(`${jsspeccy}/static`).filter((name) => /\.(rom|szx)$/.test(name));
  expect(banned).toHaveLength(10);
  for (const name of banned) {
    const bytes = readFileSync(`${jsspeccy}/static/${name}`);
    // Both numbers are multiples of three, so that a piece's Base64 is a part of the whole file's.
    for (let start = 0; start + PIECE <= bytes.length; start += 384) {
      const piece = bytes.subarray(start, start + PIECE);
      // Padding is in every file.
      if (new Set(piece).size < 16) continue;
      const isShipped = shipped.includes(piece) || shipped.includes(piece.toString('base64'));
      expect(isShipped, `${name} at ${start}`).toBe(false);
    }
  }
});

test('the page loads at most 200 KB gzipped', () => {
  const loaded = filesIn(folder).filter((name) => !/\.(tap|tgz|txt)$/.test(name));
  const sizes = loaded.map((name) => gzipSync(readFileSync(`${folder}/${name}`)).length);
  expect(sizes.reduce((a, b) => a + b)).toBeLessThanOrEqual(200_000);
});

test('the main site neither loads nor caches it, and lets it through', async ({
  page,
  context,
}) => {
  const requested: string[] = [];
  context.on('request', (request) => requested.push(request.url()));
  await page.goto('./');
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  const cached = await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map(({ url }) => url);
  });
  expect(cached.join()).toContain('engine');
  expect([...requested, ...cached].filter((url) => url.includes('/spectrum'))).toEqual([]);

  await page.getByRole('link', { name: 'Kalah for the ZX Spectrum' }).click();
  await untilRunning(page);
  expect(await page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
});

test('its code and its messages are in neither the main site nor the package', () => {
  const textOf = (top: string) =>
    filesIn(top).map((name) => readFileSync(`${top}/${name}`, 'utf8'));
  for (const sign of ['AUDIO_BUFFER_LEFT', 'flashPhase', 'Снимок памяти']) {
    const holdsSign = (top: string) => textOf(top).some((text) => text.includes(sign));
    expect([folder, `${site}/assets`, `${web}/dist`].filter(holdsSign), sign).toEqual([folder]);
  }
});
