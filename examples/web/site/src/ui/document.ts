import { effect } from '@preact/signals';
import { settings } from '../state/settings';
import { language } from '../words/language';

/** Keeps the document's language, colours and title as the settings say. */
export function followSettings(title: () => string): void {
  effect(() => {
    document.documentElement.lang = language.value;
    document.documentElement.dataset.theme = settings.value.theme;
    document.title = title();
  });
}
