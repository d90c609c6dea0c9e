// Seeded random use of two windows. No move may be lost, and no value shown on another board.
// A seed fixes the actions; the computer's moves and the timing still vary.
import type { Page } from '@playwright/test';
import { Game } from '../dist/node/index.js';
import { native } from './support/programs';
import { expect, linkTo, savedRecords, test } from './support/site';

const SEEDS = (process.env.SEEDS ?? '1 2 3').split(' ').map(Number);
const ACTION_COUNT = 300;

/** A board so small that the native solver checks every value at once. */
const SETTINGS = { pits: 4, stones: 3, level: 2, pace: 'fast' };
const SMALL = '&position=3,3,3,3,0/3,3,3,3,0/s';

/** What a window showed at one moment. */
interface Shown {
  position: string;
  /** Each pit's label, if it has a value. */
  values: string[];
  turn: string;
  status: string;
  verdict: string;
}

/** Runs in the page, and reports every change to it, so that a wrong value cannot flash by unseen. */
function watch() {
  const textOf = (selector: string) =>
    [...document.querySelectorAll(selector)].map((element) => element.textContent);
  function look() {
    const counts = textOf('.board-page .count');
    const half = counts.length / 2;
    const side = textOf('.nameplate.to-move b')[0]?.[0].toLowerCase();
    const labels = [...document.querySelectorAll('.target')].map((pit) => pit.ariaLabel);
    const shown = {
      position: `${counts.slice(0, half)}/${counts.slice(half)}/${side}`,
      values: labels.filter((label) => /value|about/.test(label)),
      turn: textOf('.steps li').join('-'),
      status: textOf('.status').find((text) => text.startsWith('With perfect play')) ?? '',
      // Only a board at rest invites a tap, and the card is about that one.
      verdict: textOf('.review:has(.playable) .verdict').join(),
    };
    if (shown.values.length || shown.turn || shown.status || shown.verdict)
      window.saw(JSON.stringify(shown));
  }
  new MutationObserver(look).observe(document, {
    subtree: true,
    childList: true,
    characterData: true,
    attributes: true,
  });
  for (const name of ['pushState', 'replaceState']) {
    const original = history[name].bind(history);
    history[name] = (state, title, address) => {
      original(state, title, address);
      window.wentTo(location.hash);
    };
  }
}

const solved = new Map<string, { margin: number; moves: (number | null)[] }>();

function solve(position: string) {
  if (!solved.has(position))
    solved.set(position, native('solve', '--all', '--position', `${position} standard`)[0]);
  return solved.get(position);
}

const numberIn = (text: string) => Number(text.replace('−', '-'));

function checkShown({ position, values, turn, status, verdict }: Shown) {
  const { margin, moves } = solve(position);
  const [mover, other] = position.endsWith('s') ? ['South', 'North'] : ['North', 'South'];
  for (const label of values) {
    const [, side, pit, kind, value] = /^(\w+)’s pit (\d+): .*, (value|about) (.*)$/.exec(label);
    expect([side, moves[pit - 1] !== null], `${label} on ${position}`).toEqual([mover, true]);
    if (kind === 'value') expect(numberIn(value), `${label} on ${position}`).toBe(moves[pit - 1]);
  }
  if (status) {
    const outcome = margin ? `${margin > 0 ? mover : other} wins by ${Math.abs(margin)}` : 'a draw';
    expect(status, position).toBe(`With perfect play, ${outcome}`);
  }
  const [, played, best, kept] = /pit (\d+)\..*from (\S+) to ([^).]+)/.exec(verdict) ?? [];
  if (played && !verdict.includes('estimate'))
    expect([best, kept].map(numberIn), `${verdict} on ${position}`).toEqual([
      margin,
      moves[played - 1],
    ]);
  if (!turn) return;
  const [after] = native('apply', '--position', `${position} standard`, '--moves', turn);
  expect(after.to_move, `${turn} on ${position}`).not.toBe(mover.toLowerCase());
  // A proved turn keeps the whole margin.
  if (status)
    expect(
      solve(after.position).margin * (after.to_move || mover === 'North' ? -1 : 1) + 0,
      `${turn} on ${position}`,
    ).toBe(margin);
}

function hasLine(record: string, start: string, moves: string): boolean {
  const game = Game.read(record);
  if (game.positions[0].text !== start) return false;
  let choices = game.tree();
  for (const pit of moves.split(/[ -]/))
    choices = choices?.find((move) => move.pit === Number(pit))?.next;
  return choices !== undefined;
}

/** Never these, which leave the site, change its board or language, or delete for good. */
const AVOIDED = /Download|Copy the link|\.kalah|Delete for good|Settings|\+10|^[4-9]$/;

/** Taps the middle of a control that is in view, without waiting for anything. */
async function tapOne(page: Page, selector: string, pick: number) {
  const point = await page.evaluate(
    ([selector, pick, avoided]) => {
      const dialog = document.querySelector('dialog[open]');
      const controls = [
        ...(dialog ?? document).querySelectorAll(dialog ? 'button' : selector),
      ].filter(
        (control) =>
          control.checkVisibility() &&
          !new RegExp(avoided).test(control.ariaLabel ?? control.textContent),
      );
      const control = controls[Math.floor(pick * controls.length)];
      control?.scrollIntoView({ block: 'nearest' });
      const box = control?.getBoundingClientRect();
      return box && [box.x + box.width / 2, box.y + box.height / 2];
    },
    [selector, pick, AVOIDED.source],
  );
  if (point) await page.mouse.click(point[0], point[1]);
}

async function navigate(page: Page, go: () => Promise<unknown>) {
  await go();
  if (!page.url().startsWith('http')) await page.goto('./');
  await page.locator('nav').waitFor();
}

/** Each with its weight. `pick` is a random number from 0 to 1. */
const ACTIONS_BY_WEIGHT: [number, (page: Page, pick: number) => Promise<unknown>][] = [
  [36, (page, pick) => tapOne(page, '.target[aria-disabled=false], .game-list button', pick)],
  [16, (page, pick) => tapOne(page, '.tool', pick)],
  [12, (page, pick) => tapOne(page, '.side button, .notice button, .text button, summary', pick)],
  [4, (page, pick) => tapOne(page, '.move', pick).then(() => page.keyboard.press('m'))],
  [4, (page) => page.keyboard.press('h')],
  [10, (page, pick) => tapOne(page, 'nav button', pick * 0.85)],
  [4, (page) => navigate(page, () => page.goBack())],
  [1, (page) => navigate(page, () => page.goForward())],
  [3, (page) => navigate(page, () => page.reload())],
  [
    2,
    (page, pick) =>
      navigate(page, () =>
        page.goto(
          linkTo(
            pick < 0.5 ? '1' : '2-1',
            `${SMALL}&view=${pick < 0.3 || pick > 0.8 ? 'play' : 'analyse'}`,
          ),
        ),
      ),
  ],
  [6, (page, pick) => page.waitForTimeout(pick * 500)],
];

for (const seed of SEEDS)
  test(`random use loses no move, and shows no wrong value: seed ${seed}`, async ({ context }) => {
    let state = seed * 2654435761;
    const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
    const [everShown, addresses] = [new Set<string>(), new Set<string>()];
    await context.exposeFunction('saw', (shown: string) => everShown.add(shown));
    await context.exposeFunction('wentTo', (address: string) => addresses.add(address));
    await context.addInitScript(watch);
    await context.addInitScript((text) => {
      if (location.protocol === 'http:') localStorage['kalah/settings'] ??= text;
    }, JSON.stringify(SETTINGS));

    const pages = [await context.newPage(), await context.newPage()];
    // One window has the animation, and one does not.
    await pages[1].emulateMedia({ reducedMotion: 'no-preference' });
    for (const page of pages) await navigate(page, () => page.goto('./'));
    const weighted = ACTIONS_BY_WEIGHT.flatMap(([weight, act]) => Array(weight).fill(act));
    for (let action = 0, active = 0; action < ACTION_COUNT; action++) {
      if (random() < 0.1) active = 1 - active;
      await weighted[Math.floor(random() * weighted.length)](pages[active], random());
      await pages[active].waitForTimeout(30);
    }

    // The address has followed every move that was made, the computer's too.
    const lines = [...addresses]
      .map((address) => new URLSearchParams(address.slice(1)))
      .filter((fields) => fields.has('moves'));
    expect(Math.min(lines.length, everShown.size)).toBeGreaterThan(15);
    await expect
      .poll(async () => {
        const records = [
          ...(await savedRecords(pages[0])),
          ...(await savedRecords(pages[0], 'bin')),
        ];
        return lines
          .filter(
            (line) =>
              !records.some((record) => hasLine(record, line.get('position'), line.get('moves'))),
          )
          .map(String);
      })
      .toEqual([]);
    for (const shown of everShown) checkShown(JSON.parse(shown));
  });
