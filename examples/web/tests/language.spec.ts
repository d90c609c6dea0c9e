// The catalogues of examples/po, as the site uses them.
import { readdirSync, readFileSync } from 'node:fs';
import { root, site } from './support/programs';
import { button, expect, linkTo, openFile, pit, press, status, tab, test } from './support/site';

test('the site ships its own translations, and not those of the terminal program', () => {
  const scripts = readdirSync(`${site}/assets`).filter((name) => name.endsWith('.js'));
  const shipped = scripts.map((name) => readFileSync(`${site}/assets/${name}`, 'utf8')).join();
  expect(readFileSync(`${root}/examples/po/ru.po`, 'utf8')).toContain('Нарисовать доску');
  expect(shipped).not.toContain('Нарисовать доску');
  expect(shipped).toContain('Перевернуть доску');
});

test('the first of the browser’s languages that has a catalogue is used', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'languages', { value: ['tlh', 'ru-KZ', 'en'] }),
  );
  await page.goto('./');
  await expect(status(page)).toHaveText('Ваш ход');
});

test('a stored language that has no catalogue gives way to the browser’s', async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem('kalah/settings', '{"language": "tlh"}'));
  await page.goto('./');
  await expect(status(page)).toHaveText('Your move');
});

test('Settings changes the language of an error on screen, and keeps it', async ({ page }) => {
  await page.goto('./#moves=3-3');
  await expect(page.getByRole('alert')).toContainText('move 2: South’s pit 3 is empty');
  await button(page, 'Settings').click();
  await expect(page.getByRole('radio', { name: 'English' })).toBeChecked();
  await page.getByRole('radio', { name: 'Русский' }).press('Space');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('alert')).toHaveText(
    'Ссылка не открылась: ход 2: лунка 3 у Юга пуста',
  );
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('lang', 'ru');
});

test.describe('in Russian', () => {
  test.use({ locale: 'ru-RU' });

  test('a count has its plural form', async ({ page }) => {
    await page.goto(linkTo('', '&position=1,2,5,11,21,22,0/1,1,1,1,1,1,0/s'));
    const forms = ['1 камень', '2 камня', '5 камней', '11 камней', '21 камень', '22 камня'];
    for (const [index, form] of forms.entries())
      await expect(pit(page, 'south', index + 1)).toHaveAccessibleName(
        `Лунка ${index + 1} Юга: ${form}`,
      );
  });

  test('the even start and the fair one have different names', async ({ page }) => {
    await page.goto('./');
    await page.getByRole('button', { name: 'Новая' }).click();
    const starts = page.getByRole('group', { name: 'Расстановка' }).locator('label');
    await expect(starts).toHaveText(['Поровну', 'Случайная', 'Честная']);
  });

  test('a bad link, file or position gets a Russian error', async ({ page }) => {
    const alert = page.getByRole('alert');
    for (const [fragment, cause] of [
      ['rules=chess', 'таких правил нет'],
      ['north=level+12', 'в поле north должно быть human или уровень от 1 до 9'],
      ['rules=%00', 'непредвиденная ошибка'],
    ]) {
      await page.goto(`./#${fragment}`);
      await expect(alert).toHaveText(`Ссылка не открылась: ${cause}`);
    }

    // The first has three clauses. The second has a value that looks like a placeholder.
    for (const [bytes, cause] of [
      [
        Buffer.from('[Format 1]\n3-6 2 (9)'),
        'строка 2: ход 3: лунки 9 нет; лунки Севера: от 1 до 6 (в варианте, который начинается в строке 2, столбце 7); тег Format исключает другие нумерации',
      ],
      [Buffer.from('3 %s'), 'строка 1: ожидался номер лунки, а не «%s»'],
      [Buffer.from('3-6', 'utf16le'), 'строка 1: это не текст в UTF-8; сохраните его в UTF-8'],
    ] as const) {
      await openFile(page, bytes, 'игра');
      await expect(alert).toHaveText(`Файл игра не открылся: ${cause}`);
    }

    await tab(page, 'Анализ').click();
    await press(page, 'Расставить');
    await page.getByLabel('Или вставьте позицию').fill('1,2/3/s');
    await press(page, 'Готово');
    await expect(alert).toHaveText(
      'ряды разной длины; позицию пишут так: 4,4,4,4,4,4,0/4,4,4,4,4,4,0/s',
    );
  });

  test('a saved game that cannot be read gets a Russian error', async ({ page }) => {
    await page.addInitScript(() => localStorage.setItem('kalah/game/1-a', '3-3'));
    await page.goto('./#view=games');
    await expect(page.locator('.card .error')).toHaveText(
      'Партия не читается: строка 1: ход 2: лунка 3 у Юга пуста',
    );
  });

  for (const [module, message] of [
    ['engine', 'Движок не загрузился или перестал работать.'],
    ['rules', 'Игра не запустилась.'],
  ])
    test.describe(() => {
      test.use({ serviceWorkers: 'block' });

      test(`a failure to load ${module}.wasm is Russian, with its cause folded away`, async ({
        page,
        context,
      }) => {
        await context.route(new RegExp(`${module}.*\\.wasm`), (route) => route.abort());
        await page.goto('./#moves=1&view=analyse');
        await expect(page.getByText(message)).toBeVisible();
        await expect(page.locator('samp')).toBeHidden();
        await page.getByText('Технические подробности').click();
        await expect(page.locator('samp')).toContainText('fetch');
      });
    });
});
