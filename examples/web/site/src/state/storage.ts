// localStorage, which a browser may refuse or fill at any time.
import { signal } from '@preact/signals';

const PREFIX = 'kalah/';

/** Why the latest game could not be saved. */
export const saveFailure = signal<'full' | 'refused' | null>(null);

export function load(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Gives the reason if it fails, and then the old text stays. */
export function store(key: string, text: string | null): 'full' | 'refused' | null {
  try {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    return null;
  } catch (error) {
    return (error as Error).name === 'QuotaExceededError' ? 'full' : 'refused';
  }
}

/** What follows `folder` in each key that begins with it. */
export function keysIn(folder: string): string[] {
  try {
    const start = PREFIX + folder;
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(start) ? [key.slice(start.length)] : [],
    );
  } catch {
    return [];
  }
}

export function loadObject(key: string): Record<string, unknown> {
  try {
    return { ...(JSON.parse(load(key) ?? '{}') as object) };
  } catch {
    return {};
  }
}
