// The Spectrum page. Of the game's picture, these know only the white counts and the equalizer.
import type { Page } from '@playwright/test';
import { expect } from './site';

/** Of each pit's middle, from the left. */
const PIT_COLUMNS = [5, 9, 13, 18, 22, 26];
const COUNT_LINES = { north: 16, south: 128 };
const COUNT_HEIGHT = 8;

/** Waits until the equalizer moves, which shows that the game has started and reads its keys. */
export async function untilRunning(page: Page): Promise<void> {
  await page.locator('canvas').waitFor();
  await expect(page.locator('.cover')).toHaveCount(0);
  const seen = new Set<string>();
  const picturesSeen = async () => seen.add(String(await pixels(page, 176, 16))).size;
  await expect.poll(picturesSeen, { intervals: [100] }).toBeGreaterThan(2);
}

export async function openSpectrum(page: Page): Promise<void> {
  await page.goto('spectrum/');
  await untilRunning(page);
}

/** Lines of the picture inside the border, with each pixel as 0xBBGGRR. */
async function pixels(page: Page, line: number, lines: number): Promise<number[][]> {
  return page.locator('canvas').evaluate(
    (canvas: HTMLCanvasElement, [top, height]) => {
      const context = canvas.getContext('2d') as CanvasRenderingContext2D;
      return Array.from({ length: height }, (_, y) => {
        const { buffer } = context.getImageData(32, 24 + top + y, 256, 1).data;
        return Array.from(new Uint32Array(buffer), (pixel) => pixel & 0xffffff);
      });
    },
    [line, lines],
  );
}

const cellAt = (lines: number[][], column: number) =>
  lines.flatMap((line) => line.slice(8 * column, 8 * column + 8));

/** The shape of each count of a row, from the left. Equal counts have equal shapes. */
export async function countShapes(page: Page, side: 'north' | 'south'): Promise<string[]> {
  const lines = await pixels(page, COUNT_LINES[side], COUNT_HEIGHT);
  const mark = (pixel: number) => (pixel === 0xffffff || pixel === 0xc0c0c0 ? '#' : '.');
  return PIT_COLUMNS.map((column) => cellAt(lines, column).map(mark).join(''));
}

/** Waits for the board of a new game, and gives the shape of its counts. */
export async function untilNewBoard(page: Page): Promise<string> {
  let four = '';
  await expect(async () => {
    const north = await countShapes(page, 'north');
    // The cursor is on the first pit, whose count may have other colours.
    const [, ...south] = await countShapes(page, 'south');
    four = north[0];
    expect(four).toMatch(/#\.+#/);
    expect([...north, ...south]).toEqual(Array(11).fill(four));
  }).toPass({ timeout: 60_000 });
  return four;
}

/** In the character cell of the board that has the most. Ordinary colour allows two. */
export async function mostColoursInCell(page: Page): Promise<number> {
  const lines = await pixels(page, 32, 96);
  let most = 0;
  for (let top = 0; top < lines.length; top += 8)
    for (let column = 0; column < 32; column++)
      most = Math.max(most, new Set(cellAt(lines.slice(top, top + 8), column)).size);
  return most;
}

/** From the next page on, records which keys are down in each frame that the core runs. */
export async function recordKeys(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const KEYS = '^zxcvasdfgqwert1234509876poiuy\nlkjh $mnb';
    const rows = Array(8).fill(0);
    const frames: string[] = [];
    const instantiate = WebAssembly.instantiate;
    async function spy(file: ArrayBuffer) {
      const core = (await instantiate(file)).instance.exports;
      const runFrame = () => {
        frames.push([...KEYS].filter((_, i) => rows[Math.floor(i / 5)] & (1 << (i % 5))).join(''));
        (core.runFrame as () => void)();
      };
      const keyDown = (row: number, bits: number) => (rows[row] |= bits);
      const keyUp = (row: number, bits: number) => (rows[row] &= ~bits);
      return { instance: { exports: { ...core, runFrame, keyDown, keyUp } } };
    }
    Object.assign(WebAssembly, { instantiate: spy });
    Object.assign(window, { recordedFrames: frames });
  });
}

/** Each stretch of frames with the same keys down, from the first press. Caps Shift is `^`. */
export async function recordedKeys(page: Page): Promise<{ keys: string; frames: number }[]> {
  const stretches: { keys: string; frames: number }[] = [];
  for (const keys of await page.evaluate<string[]>('recordedFrames')) {
    const last = stretches.at(-1);
    if (last?.keys === keys) last.frames++;
    else if (last || keys) stretches.push({ keys, frames: 1 });
  }
  return stretches;
}

export async function expectKeys(page: Page, ...expected: string[]): Promise<void> {
  await expect
    .poll(async () => (await recordedKeys(page)).map(({ keys }) => keys))
    .toEqual(expected);
}
