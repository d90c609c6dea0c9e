// A visit to every screen, by keys and classes, so that it works in either language.
import { expect, type Page } from '@playwright/test';
import { LARGEST, linkTo, openFile, singleTap, SMALL_PIE, WHOLE_GAME } from './site';

const ANALYSIS =
  '[Event "With Sam"] [Analysis yes] [Format 1] 3-6 2-1 (4 # or this\n2 (1) 1 3) 5 3 1';

export async function visitScreens(page: Page, look: (name: string) => Promise<unknown>) {
  async function show(name: string, sign: string) {
    await expect(page.locator(sign).first()).toBeVisible({ timeout: 60_000 });
    await look(name);
  }
  async function close(name: string, sign = 'dialog') {
    await show(name, sign);
    await page.keyboard.press('Escape');
    await expect(page.locator(sign)).toBeHidden();
  }
  async function open(name: string, key: string, sign = 'dialog') {
    await page.keyboard.press(key);
    await close(name, sign);
  }
  const tap = (selector: string, index = 0) => singleTap(page.locator(selector).nth(index));

  await page.goto('./');
  await show('start', '.stone');
  await open('new-game', 'n');
  await tap('nav button', 2);
  await show('no-review', '.review .row');
  await tap('nav button', 3);
  await show('no-games', '.text');
  await page.goto('./#moves=3-6+2-1');
  await expect(page.locator('.move')).toHaveCount(4);
  await page.keyboard.press('h');
  await show('hint', '.steps li');
  await open('share', 's');

  await openFile(page, Buffer.from(ANALYSIS));
  await show('analyse', '.analyse .value');
  await tap('.variation .move');
  await open('edit-move', 'm');
  await page.keyboard.press('4');
  await show('correction', '.offer');
  await tap('.tool', -1);
  await close('more');
  for (const [index, name] of ['new-analysis', 'play-on'].entries()) {
    await tap('.tool', -1);
    await tap('.sheet > button', index);
    await close(name);
  }
  await open('editor', 'e', '.keypad');

  await page.goto(linkTo(WHOLE_GAME));
  await show('finished', '.over');
  await tap('nav button', 2);
  await show('review', '.chart circle');
  await tap('nav button', 3);
  await show('games', '.game-list li');
  await tap('.game-list button', 2);
  await close('rename');
  await tap('.game-list button', 4);
  await tap('.bin summary');
  await show('bin', '.bin li');
  await tap('.bin > button');
  await close('empty-bin');
  await page.goto(linkTo('3-6', '&pie=turn'));
  await page.keyboard.press('h');
  await show('swap-offer', '.steps li');
  await page.keyboard.press('w');
  await show('swapped', '.last-turn + .note');
  await page.goto(linkTo('2-3 1', `${SMALL_PIE}&view=review`));
  await page.locator('.line').nth(2).click();
  await show('swap-review', '.verdict .offer');
  await page.goto(linkTo('12 11', `&position=${LARGEST}`));
  await expect(page.locator('.stone')).toHaveCount(288);
  await show('largest', '.stone');
  await tap('nav button', 4);
  await page.goto('./#moves=9');
  await show('rules', '.notice');
  await tap('header > button');
  await show('settings', 'dialog');

  await page.goto('spectrum/');
  await show('spectrum', '.sound-note');
}
