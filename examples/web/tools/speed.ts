// Times the package and the site in Chromium, beside the native program on one thread.
import type { Page } from '@playwright/test';
import type * as Kalah from 'libkalah';
import { readFileSync } from 'node:fs';
import { native, serve, web } from '../tests/support/programs';
import { expect, test } from '../tests/support/site';

const RUNS = 5;
const PLAYER_NODES = 10_000_000;

interface Job {
  readonly command: 'best' | 'solve';
  readonly rules: Kalah.Rules;
  readonly pits: number;
  readonly stones: number;
}

const JOBS: Job[] = [
  { command: 'best', rules: 'standard', pits: 6, stones: 7 },
  { command: 'best', rules: 'standard', pits: 11, stones: 9 },
  { command: 'best', rules: 'avalanche', pits: 8, stones: 8 },
  { command: 'solve', rules: 'standard', pits: 6, stones: 4 },
];

function median(values: number[]): number {
  return values.sort((a, b) => a - b)[values.length >> 1];
}

function natively({ command, rules, pits, stones }: Job): Kalah.Result {
  const limit = command === 'best' ? [`--nodes=${PLAYER_NODES}`] : [];
  const start = [`--rules=${rules}`, `--pits=${pits}`, `--stones=${stones}`];
  return native(command, ...start, ...limit, '--threads=1', '--memory=256')[0];
}

/** With a signal and updates, as the site calls it. The time includes starting the worker. */
function inBrowser(page: Page, job: Job): Promise<Kalah.Result> {
  return page.evaluate(
    async ({ job, nodes }) => {
      const address = new URL('dist/browser/index.js', location.href).href;
      const { Engine, Position } = (await import(address)) as typeof Kalah;
      const [engine, began] = [new Engine(), performance.now()];
      const options = { nodes, signal: new AbortController().signal, onUpdate: (): void => {} };
      const result = await engine[job.command](Position.start(job), options);
      engine.close();
      return { ...result, ms: performance.now() - began };
    },
    { job, nodes: job.command === 'best' ? PLAYER_NODES : 0 },
  );
}

test.describe.configure({ mode: 'default', timeout: 0 });

test('the package', async ({ page }) => {
  const { address, close } = await serve(web);
  await page.goto(`${address}package.json`);
  for (const job of JOBS) {
    const runs: Kalah.Result[][] = [];
    while (runs.length < RUNS) runs.push([natively(job), await inBrowser(page, job)]);
    const [program, chromium] = [0, 1].map((side) => ({
      ms: median(runs.map((run) => run[side].ms)),
      nodes: runs[0][side].nodes,
    }));
    console.log(
      `${job.command} ${job.rules} (${job.pits},${job.stones}):`,
      `native ${program.ms.toFixed(0)} ms, ${program.nodes} nodes;`,
      `Chromium ${chromium.ms.toFixed(0)} ms, ${chromium.nodes} nodes;`,
      `${(chromium.ms / program.ms).toFixed(2)} times as long`,
    );
  }
  await close();
});

test('the site', async ({ page, browser }) => {
  const session = await browser.newBrowserCDPSession();
  async function pageMb(): Promise<number> {
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    const pages = processInfo.filter(({ type }) => type === 'renderer');
    const sizes = pages.map(
      ({ id }) => /RssAnon:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))?.[1],
    );
    return Math.max(...sizes.map(Number)) / 1024;
  }

  await page.goto('./');
  await page.waitForSelector('.stone', { state: 'attached' });
  const drawnMs = await page.evaluate(() => performance.now());
  const restingMb = await pageMb();
  console.log(`The board is drawn after ${drawnMs.toFixed(0)} ms, in ${restingMb.toFixed(0)} MB`);

  await page.goto('./#position=7,7,7,7,7,7,0/7,7,7,7,7,7,0/s&view=analyse');
  await expect(page.locator('.value')).toHaveCount(6);
  const longestFrame = page.evaluate(async () => {
    let longest = 0;
    for (let last = performance.now(), end = last + 60_000; last < end; last = performance.now()) {
      await new Promise(requestAnimationFrame);
      longest = Math.max(longest, performance.now() - last);
    }
    return longest;
  });
  let mostMb = 0;
  const watch = setInterval(async () => (mostMb = Math.max(mostMb, await pageMb())), 500);
  const frameMs = await longestFrame;
  clearInterval(watch);
  console.log(
    `A minute of analysis: the longest frame is ${frameMs.toFixed(0)} ms, in at most ${mostMb.toFixed(0)} MB`,
  );
});
