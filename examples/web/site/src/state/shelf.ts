// The saved games: each is one record, under an id that begins with the time when it was made.
import { signal } from '@preact/signals';
import { keysIn, load, saveFailure, store } from './storage';

const FOLDER = 'game/';

/** Changes whenever the shelf does, in any tab. */
const edition = signal(0);
addEventListener('storage', () => edition.value++);

export function newId(): string {
  return `${Date.now()}-${Math.random().toString(36).slice(2, 8)}`;
}

export function dateOf(id: string): Date {
  return new Date(parseInt(id) || 0);
}

/** The newest first. */
export function savedIds(): string[] {
  void edition.value;
  return keysIn(FOLDER).sort().reverse();
}

export function savedRecord(id: string): string | null {
  return load(FOLDER + id);
}

export function saveRecord(id: string, record: string): boolean {
  const failure = store(FOLDER + id, record);
  saveFailure.value = failure;
  edition.value++;
  return failure === null;
}

export function removeRecord(id: string): void {
  store(FOLDER + id, null);
  edition.value++;
}
