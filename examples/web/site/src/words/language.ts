import { settings } from '../state/settings';

/** A component that calls this is drawn again when the language changes. */
export function tr<T>(english: T, russian: T): T {
  return settings.value.language === 'ru' ? russian : english;
}

const russianPlurals = new Intl.PluralRules('ru');

export function counted(
  count: number,
  english: [string, string],
  russian: [one: string, few: string, many: string],
): string {
  const form = ['one', 'few', 'many'].indexOf(russianPlurals.select(count));
  return `${count}\u00a0${tr(english[count === 1 ? 0 : 1], russian[form])}`;
}
