// A visit to every screen, by keys and classes, so that it works in either language.
import { expect, type Page } from '@playwright/test';
import { linkTo, WHOLE_GAME } from './site';

export async function visitScreens(page: Page, look: (name: string) => Promise<unknown>) {
  async function show(name: string, sign: string) {
    await expect(page.locator(sign).first()).toBeVisible({ timeout: 60_000 });
    await look(name);
  }
  async function open(name: string, key: string, sign: string) {
    await page.keyboard.press(key);
    await show(name, sign);
    await page.keyboard.press('Escape');
    await expect(page.locator(sign)).toBeHidden();
  }
  const tab = (index: number) => page.locator('nav button').nth(index).click();

  await page.goto('./');
  await show('start', '.stone');
  await open('new-game', 'n', 'dialog');
  await page.goto('./#moves=3-6+2-1');
  await expect(page.locator('.story li')).toHaveCount(4);
  await page.keyboard.press('h');
  await show('hint', '.steps');
  await open('share', 's', 'dialog');
  await tab(1);
  await show('analyse', '.analyse .value');
  await open('editor', 'e', '.keypad');
  await page.goto(linkTo(WHOLE_GAME));
  await show('finished', '.over');
  await tab(2);
  await show('review', '.chart circle');
  await tab(3);
  await show('games', '.shelf li');
  await page.goto('./#moves=9');
  await tab(4);
  await show('rules', '.notice');
  await page.locator('header > button').click();
  await show('settings', 'dialog');
}
