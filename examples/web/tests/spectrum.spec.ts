// Playing the Spectrum game on its page. spectrum-files.spec.ts has what the page is made of.
import type { Page } from '@playwright/test';
import { spectrumToolchain } from './support/programs';
import { button, DESKTOP, expect, PHONE, SIDEWAYS, tab, test } from './support/site';
import {
  countShapes,
  expectKeys,
  mostColoursInCell,
  openSpectrum,
  recordedKeys,
  recordKeys,
  untilNewBoard,
  untilRunning,
} from './support/spectrum';

const ON_SCREEN = {
  Up: 'q',
  Down: 'a',
  Left: 'o',
  Right: 'p',
  Menu: 'm',
  Music: 's',
  Undo: 'u',
  Hint: 'h',
  Choose: ' ',
};

const ON_KEYBOARD = {
  Up: 'ArrowUp',
  Down: 'ArrowDown',
  Right: 'ArrowRight',
  Choose: 'Space',
  Undo: 'u',
};

type Press = (name: keyof typeof ON_KEYBOARD) => Promise<void>;

/** Gives the shape of a count of four. */
async function startGame(page: Page, press: Press): Promise<string> {
  // The title ignores an early Space, unless its cursor has moved.
  for (const name of ['Down', 'Up', 'Choose'] as const) await press(name);
  return untilNewBoard(page);
}

/** Sows pit 2, whose stones stay in the bottom row. So only a reply changes the top row. */
async function playAndSeeReply(page: Page, press: Press) {
  const four = await startGame(page, press);
  await press('Right');
  await press('Choose');
  await expect.poll(async () => (await countShapes(page, 'south')).slice(2)).not.toContain(four);
  await expect.poll(() => countShapes(page, 'north')).not.toEqual(Array(6).fill(four));
  // Undo shows that this is still the game, and not another screen. It may have to wait its turn.
  await expect(async () => {
    await press('Undo');
    expect(await countShapes(page, 'north')).toEqual(Array(6).fill(four));
  }).toPass({ timeout: 60_000 });
}

test('the site leads to the game, which answers a move @main', async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  await page.goto('./');
  await page.getByRole('link', { name: 'Kalah for the ZX Spectrum' }).click();
  await untilRunning(page);
  await playAndSeeReply(page, (key) => page.keyboard.press(ON_KEYBOARD[key]));
  await page.getByRole('link', { name: 'Back to Kalah' }).click();
  await expect(tab(page, 'Play')).toBeVisible();
});

test('it has the best build that PATH allows, and says which', async ({ page }) => {
  const hasZ88dk = spectrumToolchain === 'z88dk';
  await openSpectrum(page);
  await startGame(page, (key) => page.keyboard.press(ON_KEYBOARD[key]));
  await expect(page.getByText('This is the Z80 program')).toContainText(
    hasZ88dk ? 'multicolour, built by z88dk' : 'ordinary colour, built by SDCC',
  );
  await expect.poll(async () => (await mostColoursInCell(page)) > 2).toBe(hasZ88dk);
});

for (const viewport of [PHONE, SIDEWAYS])
  test.describe(`on a phone of ${viewport.width} by ${viewport.height}`, () => {
    test.use({ viewport, hasTouch: true, isMobile: true });

    test('the screen and the keys are in view, and taps play', async ({ page }) => {
      await openSpectrum(page);
      await expect(page.locator('.screen')).toBeInViewport({ ratio: 0.99 });
      for (const name of Object.keys(ON_SCREEN)) {
        await expect(button(page, name)).toBeInViewport({ ratio: 0.99 });
        const box = await button(page, name).boundingBox();
        expect(Math.min(box?.width ?? 0, box?.height ?? 0), name).toBeGreaterThanOrEqual(44);
      }
      await playAndSeeReply(page, (key) => button(page, key).tap());
    });
  });

test.describe('the keys', () => {
  test.use({ hasTouch: true });
  test.beforeEach(async ({ page }) => {
    await recordKeys(page);
    await openSpectrum(page);
  });

  test('each on the screen presses its own, once', async ({ page }) => {
    for (const name of Object.keys(ON_SCREEN)) await button(page, name).tap();
    await expectKeys(page, ...Object.values(ON_SCREEN).flatMap((key) => [key, '']));
  });

  test('two taps within one frame are two presses, each long enough', async ({ page }) => {
    await button(page, 'Left').evaluate((key) => {
      for (const type of ['pointerdown', 'pointerup', 'pointerdown', 'pointerup'])
        key.dispatchEvent(new PointerEvent(type));
    });
    await expectKeys(page, 'o', '', 'o', '');
    for (const { frames } of (await recordedKeys(page)).slice(0, 3))
      expect(frames).toBeGreaterThanOrEqual(2);
  });

  test('two fingers hold two keys, until the touch is cancelled', async ({ page, context }) => {
    const session = await context.newCDPSession(page);
    const touchPoints = [];
    for (const name of ['Left', 'Choose']) {
      const { x = 0, y = 0 } = (await button(page, name).boundingBox()) ?? {};
      touchPoints.push({ x: x + 20, y: y + 20 });
      await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    }
    // A second is longer than the long press that opens a browser's menu.
    await expect.poll(async () => (await recordedKeys(page))[1]?.frames).toBeGreaterThan(50);
    await expectKeys(page, 'o', 'o ');
    await session.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] });
    await expect.poll(async () => (await recordedKeys(page)).at(-1)?.keys).toBe('');
  });

  test('none sticks when the mouse slides off, or the window loses the focus', async ({ page }) => {
    await button(page, 'Up').hover();
    await page.mouse.down();
    await page.mouse.move(5, 100);
    await page.mouse.up();
    await page.keyboard.down('a');
    await page.evaluate(() => dispatchEvent(new Event('blur')));
    await expectKeys(page, 'q', '', 'a', '');
  });

  test('the arrows are the cursor keys, and a Russian layout works', async ({ page }) => {
    for (const name of ['Left', 'Down', 'Up', 'Right']) await page.keyboard.press(`Arrow${name}`);
    for (const type of ['keydown', 'keyup'])
      await page.dispatchEvent('body', type, { key: 'й', code: 'KeyQ' });
    await expectKeys(page, '^5', '', '^6', '', '^7', '', '^8', '', 'q', '');
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test('Space goes to a button reached by Tab, but not to one that was clicked', async ({
    page,
  }) => {
    await button(page, 'Hint').click();
    await page.keyboard.press('Space');
    await page.keyboard.press('Control+u');
    await button(page, 'Sound').focus();
    await page.keyboard.press('Tab');
    await expect(button(page, 'Up')).toBeFocused();
    await page.keyboard.press('Space');
    await page.keyboard.press('p');
    await page.keyboard.press('Enter');
    await expectKeys(page, 'h', '', ' ', '', 'q', '', 'p', '', '\n', '');
  });
});

test('sound starts at the first tap, and follows the site’s setting', async ({ page }) => {
  await recordKeys(page);
  // Counts the frames that reach the loudspeaker, and those of them that are not silent.
  await page.addInitScript(() => {
    const heard = { frames: 0, loud: 0 };
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (time) {
      heard.frames++;
      if (new Set(this.buffer?.getChannelData(0)).size > 1) heard.loud++;
      start.call(this, time);
    };
    Object.assign(window, { heard });
  });
  await openSpectrum(page);
  const note = page.getByText('Tap or press a key for sound.');
  await expect(note).toBeVisible();
  await page.locator('.screen').click();
  await expect(note).toHaveCount(0);
  await expect.poll(() => page.evaluate('heard.loud')).toBeGreaterThan(25);

  await button(page, 'Sound').click();
  await expect(button(page, 'Sound')).toHaveAttribute('aria-pressed', 'false');
  await page.reload();
  await untilRunning(page);
  await page.keyboard.down('q');
  await expect.poll(async () => (await recordedKeys(page))[0]?.frames).toBeGreaterThan(50);
  expect(await page.evaluate('heard.frames')).toBe(0);
  await button(page, 'Sound').click();
  await expect.poll(() => page.evaluate('heard.loud')).toBeGreaterThan(25);
});

for (const [name, answer] of [
  ['jsspeccy-core.wasm', null],
  ['kalah.z80', { status: 404 }],
  ['kalah.z80', { contentType: 'text/html', body: 'A front page' }],
] as const)
  test(`it can try again after ${name} gets ${JSON.stringify(answer)}`, async ({ page }) => {
    await page.route(`**/${name}`, (route) => (answer ? route.fulfill(answer) : route.abort()), {
      times: 1,
    });
    await recordKeys(page);
    await page.goto('spectrum/');
    await expect(page.getByRole('alert')).toContainText('The game did not download.');
    await expect(page.locator('samp')).toContainText(name);
    // A press at the failure must not reach the game later.
    await page.keyboard.press('a');
    await button(page, 'Try again').click();
    await untilRunning(page);
    await page.keyboard.press('q');
    await expectKeys(page, 'q', '');
  });

test('without WebAssembly it says so, and still offers the tape', async ({ page }) => {
  await page.addInitScript('delete globalThis.WebAssembly');
  await page.goto('spectrum/');
  await expect(page.getByRole('alert')).toContainText('It needs a browser with WebAssembly');
  await expect(page.getByRole('link', { name: 'kalah.tap' })).toBeVisible();
});

test('offline, the link says that it needs a connection', async ({ page, context }) => {
  await page.goto('./#view=rules');
  const link = page.getByRole('link', { name: 'Kalah for the ZX Spectrum' });
  await link.waitFor();
  await context.setOffline(true);
  await link.click();
  await expect(page.getByRole('alert')).toHaveText('The ZX Spectrum game needs a connection.');
});
