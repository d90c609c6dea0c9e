// Translation, as in gettext. A component that calls these is drawn again when the language changes.
import { computed } from '@preact/signals';
import pluralForms from '@tannin/plural-forms';
import sprintf from '@tannin/sprintf';
import translated from 'virtual:catalogues';
import type { Catalogue } from '../../catalogues';
import { settings } from '../state/settings';

/** The values that the placeholders of `Format` need. */
type Values<Format extends string> = Parameters<typeof sprintf<Format>>[1] & unknown[];

/** Its translation is a language's own name. */
const LANGUAGE_NAME = NC_('language name', 'English');

const ENGLISH: Catalogue = {
  language: 'en',
  pluralRule: 'n != 1',
  messages: { [LANGUAGE_NAME.context]: { [LANGUAGE_NAME.msgid]: [LANGUAGE_NAME.msgid] } },
};
const catalogues = [ENGLISH, ...translated];

/** The catalogue for a tag such as `pt-BR`, or else one for its language. */
function findCatalogue(tag: string): Catalogue | undefined {
  const primary = (full: string): string => full.split('-')[0];
  return (
    catalogues.find(({ language }) => language === tag) ??
    catalogues.find(({ language }) => primary(language) === primary(tag))
  );
}

/** The language of the settings, or else the first of the browser's that has a catalogue. */
const catalogue = computed(
  () =>
    [String(settings.value.language), ...navigator.languages].map(findCatalogue).find(Boolean) ??
    ENGLISH,
);
const pluralIndex = computed(
  () => pluralForms(catalogue.value.pluralRule) as (n: number) => number,
);

/** The BCP 47 tag of the language in use. */
export const language = computed(() => catalogue.value.language);

function formsOf(msgid: string, context = '', from = catalogue.value): string[] | undefined {
  return from.messages[context]?.[msgid];
}

/** The catalogues are shared with a terminal, so their apostrophes and ellipses are ASCII. */
function format(template: string, values: unknown[]): string {
  const typeset = template.replace(/(\p{L})'(\p{L})/gu, '$1’$2').replace(/\.{3}$/, '…');
  return sprintf(typeset, values as []);
}

export function _<Format extends string>(msgid: Format, ...values: Values<Format>): string {
  return format(formsOf(msgid)?.[0] ?? msgid, values);
}

/** For English words that are translated differently in different places. */
export function pgettext<Format extends string>(
  context: string,
  msgid: Format,
  ...values: Values<Format>
): string {
  return format(formsOf(msgid, context)?.[0] ?? msgid, values);
}

/** `count` only chooses the form. To show it, pass it again among the values. */
export function ngettext<Format extends string>(
  one: string,
  many: Format,
  count: number,
  ...values: Values<Format>
): string {
  const template = formsOf(one)?.[pluralIndex.value(count)] ?? (count === 1 ? one : many);
  // A number stays on the same line as the word after it.
  return format(template.replace(/(%(\d\$)?d) /g, '$1\u00a0'), values);
}

/** Marks a message for extraction. `_()` translates it later. */
export function N_(msgid: string): string {
  return msgid;
}

/** As N_(), with a context. */
function NC_(context: string, msgid: string): { context: string; msgid: string } {
  return { context, msgid };
}

/** Translates a message whose msgid is only known when the site runs. */
export function translate(msgid: string, values: readonly string[]): string {
  return format(formsOf(msgid)?.[0] ?? msgid, [...values]);
}

/** The tag of each language, and its name in that language. */
export function languageNames(): [tag: string, name: string][] {
  return catalogues.map((from) => [
    from.language,
    formsOf(LANGUAGE_NAME.msgid, LANGUAGE_NAME.context, from)?.[0] ?? from.language,
  ]);
}

export function capitalised(text: string): string {
  return text.replace(/^./u, (first) => first.toLocaleUpperCase(language.value));
}

/** For a sentence that is shown as a heading. */
export function withoutFullStop(sentence: string): string {
  return sentence.replace(/\.$/, '');
}
