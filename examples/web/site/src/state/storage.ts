// localStorage, which a browser may refuse or fill at any time.

const PREFIX = 'kalah/';

export type StorageFailure = 'full' | 'refused';

export function load(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Gives the reason if it fails, and then the old text stays. */
export function store(key: string, text: string | null): StorageFailure | null {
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

/** Calls `listener` when another window may have changed what is stored. */
export function onStorageChange(listener: () => void): void {
  addEventListener('storage', listener);
  // A page that Back brings out of the browser's cache has missed those events.
  addEventListener('pageshow', listener);
}
