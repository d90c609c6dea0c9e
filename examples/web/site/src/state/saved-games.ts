// The owner of every game's moves, for all views and all windows. A game is one record, under an
// id that begins with the time when it was made.
import { signal } from '@preact/signals';
import { Game } from 'libkalah';
import { hasEveryMove } from './lines';
import { keysIn, load, onStorageChange, store, type StorageFailure } from './storage';

export type Folder = 'game' | 'bin';

/** Why the latest game could not be saved. */
export const saveFailure = signal<StorageFailure | null>(null);

/** Goes up whenever a record may have changed, so that whatever read one reads it again. */
const changes = signal(0);

/** Another window's save this soon after ours may have been made without seeing ours. */
const CROSSING_MS = 2000;
let lastSave: { id: string; game: Game; time: number } | null = null;

export function newId(): string {
  return `${Date.now()}-${Math.random().toString(36).slice(2, 8)}`;
}

export function dateOf(id: string): Date {
  return new Date(parseInt(id) || 0);
}

/** The newest first. */
export function idsIn(folder: Folder): string[] {
  void changes.value;
  return keysIn(`${folder}/`).sort().reverse();
}

export function recordIn(folder: Folder, id: string): string | null {
  void changes.value;
  return load(`${folder}/${id}`);
}

/** Null for no record, or one that this version cannot read. */
export function gameOf(record: string | null): Game | null {
  try {
    return record === null ? null : Game.read(record);
  } catch {
    return null;
  }
}

export function savedGame(id: string): Game | null {
  return gameOf(recordIn('game', id));
}

/** Null removes the record. */
function write(folder: Folder, id: string, record: string | null): boolean {
  const failure = store(`${folder}/${id}`, record);
  if (record !== null) saveFailure.value = failure;
  changes.value++;
  return failure === null;
}

export function saveGame(id: string, game: Game): boolean {
  lastSave = { id, game, time: performance.now() };
  return write('game', id, game.record);
}

/** Saves a game from outside, unless the same one is saved already. Gives its id. */
export function importGame(game: Game): string {
  const known = idsIn('game').find((id) => savedGame(id)?.record === game.record);
  const id = known ?? newId();
  if (!known) saveGame(id, game);
  return id;
}

/** Gives the id that the record has there, or null if it stays where it is. */
export function moveRecord(id: string, from: Folder, to: Folder): string | null {
  const record = recordIn(from, id);
  if (record === null) return null;
  const movedId = recordIn(to, id) === null ? id : newId();
  // Removing it first makes room in a full storage.
  write(from, id, null);
  if (write(to, movedId, record)) return movedId;
  store(`${from}/${id}`, record);
  return null;
}

/** Gives the copy's id, or null if it cannot be stored. */
export function copyToBin(game: Game): string | null {
  const id = newId();
  return write('bin', id, game.record) ? id : null;
}

export function eraseFromBin(id: string): void {
  write('bin', id, null);
}

/** localStorage has no lock, so a save of ours that another window wrote over becomes a copy. */
function rescueLastSave(): void {
  if (!lastSave || performance.now() - lastSave.time > CROSSING_MS) return;
  const saved = savedGame(lastSave.id);
  if (saved && !hasEveryMove(saved, lastSave.game)) saveGame(newId(), lastSave.game);
}

onStorageChange(() => {
  rescueLastSave();
  changes.value++;
});
