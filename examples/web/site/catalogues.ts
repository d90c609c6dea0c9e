// A Vite plugin that puts every catalogue in examples/po into the site, as `virtual:catalogues`.
// It keeps only the messages that `run` has listed in build-wasm/site.pot.
import { po } from 'gettext-parser';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import type { Plugin } from 'vite';

export interface Catalogue {
  /** A BCP 47 tag. */
  readonly language: string;
  /** A C expression in `n`, which gives the index of the plural form. */
  readonly pluralRule: string;
  /** By context, and then by msgid: the translation, or its plural forms. */
  readonly messages: Record<string, Record<string, string[]> | undefined>;
}

const MODULE = 'virtual:catalogues';
const FOLDER = resolve(import.meta.dirname, '../../po');
const TEMPLATE = resolve(import.meta.dirname, '../../../build-wasm/site.pot');

/** Leaves out fuzzy and untranslated messages, which then appear in English. */
function readCatalogue(file: string, exceptFolder?: string): Catalogue {
  const template = po.parse(readFileSync(TEMPLATE)).translations;
  const isUsed = (context: string, msgid: string): boolean | undefined =>
    template[context]?.[msgid]?.comments?.reference
      ?.split(/\s+/)
      .some((place) => !exceptFolder || !place.startsWith(exceptFolder));
  const { headers, translations } = po.parse(readFileSync(file));
  const pluralRule = /plural=([^;]+)/.exec(headers['Plural-Forms'] ?? '')?.[1];
  if (!pluralRule) throw new Error(`${file}: its header has no Plural-Forms`);

  const messages: Catalogue['messages'] = {};
  for (const [context, entries] of Object.entries(translations))
    for (const { msgid, msgstr, comments } of Object.values(entries)) {
      const isTranslated = msgstr.every(Boolean) && !comments?.flag?.includes('fuzzy');
      if (msgid && isTranslated && isUsed(context, msgid))
        (messages[context] ??= {})[msgid] = msgstr;
    }
  // gettext's pt_BR is a browser's pt-BR. A modifier, as in sr@latin, is dropped.
  const language = basename(file, '.po').replace('_', '-').replace(/@.*/, '');
  return { language, pluralRule, messages };
}

const N_ = (msgid: string): string => msgid;
const NO_SCRIPT = N_('Kalah needs JavaScript.');

/** Without JavaScript the page cannot choose a language, so it says this in each of them. */
function noScriptText(all: Catalogue[]): string {
  const translations = all.map(({ language, messages }) => {
    const text = messages['']?.[NO_SCRIPT]?.[0].replaceAll('&', '&amp;').replaceAll('<', '&lt;');
    return text ? ` <span lang="${language}">${text}</span>` : '';
  });
  return NO_SCRIPT + translations.join('');
}

/** It leaves out the messages that only `exceptFolder` uses, a path from the top of the repository. */
export function catalogues(exceptFolder?: string): Plugin {
  const readAll = (): Catalogue[] =>
    readdirSync(FOLDER)
      .filter((name) => name.endsWith('.po'))
      .sort()
      .map((name) => readCatalogue(`${FOLDER}/${name}`, exceptFolder));
  return {
    name: 'catalogues',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load: (id) => (id === `\0${MODULE}` ? `export default ${JSON.stringify(readAll())}` : null),
    transformIndexHtml: () => [
      { tag: 'noscript', children: noScriptText(readAll()), injectTo: 'body-prepend' },
    ],
  };
}
