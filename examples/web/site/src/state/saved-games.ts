// The owner of every game's moves, for all views and all windows. A game is one record, under an
// id that begins with the time when it was made.
import { signal } from '@preact/signals';
import { Game } from 'libkalah';
import { _ } from '../words/language';
import { hasEveryMove } from './lines';
import { notice } from './notices';
import { keysIn, load, onStorageChange, store, type StorageFailure } from './storage';

export type Folder = 'game' | 'bin';

/** Why some game is only in memory. */
export const saveFailure = signal<StorageFailure | null>(null);

/** Records that storage has not taken yet, by id, each with the stored one that it is to replace. */
const pending = new Map<string, { record: string; replaces: string | null }>();

/** Goes up whenever a record may have changed, so that whatever read one reads it again. */
const changes = signal(0);

/** Another window's save this soon after ours may have been made without seeing ours. */
const CONFLICT_WINDOW_MS = 2000;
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
  const ids = new Set([...keysIn(`${folder}/`), ...(folder === 'game' ? pending.keys() : [])]);
  return [...ids].sort().reverse();
}

export function recordIn(folder: Folder, id: string): string | null {
  void changes.value;
  return (folder === 'game' ? pending.get(id)?.record : null) ?? load(`${folder}/${id}`);
}

export function isInBin(id: string): boolean {
  return recordIn('game', id) === null && recordIn('bin', id) !== null;
}

export function isOnlyInMemory(id: string): boolean {
  void changes.value;
  return pending.has(id);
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

/** Saves this window's version of a game that another window has changed too. */
function saveAsCopy(record: string): StorageFailure | null {
  const failure = store(`game/${newId()}`, record);
  if (!failure)
    notice.value = {
      text: () => _('Another window changed this game too. Your moves are in a copy, in Games.'),
    };
  return failure;
}

/** Tries to store the pending records. It runs after every change, since any may have freed space. */
function storePending(): void {
  let failure: StorageFailure | null = null;
  for (const [id, { record, replaces }] of pending) {
    const stored = load(`game/${id}`);
    const hasConflict = stored !== null && stored !== replaces;
    const refusal = hasConflict ? saveAsCopy(record) : store(`game/${id}`, record);
    if (refusal) failure = refusal;
    else pending.delete(id);
  }
  saveFailure.value = failure;
  changes.value = changes.peek() + 1;
}

/** What storage does not take stays in memory, and is tried again. */
export function saveGame(id: string, game: Game): void {
  const { replaces } = pending.get(id) ?? { replaces: load(`game/${id}`) };
  pending.set(id, { record: game.record, replaces });
  lastSave = { id, game, time: performance.now() };
  storePending();
}

/** Saves a game from outside, unless the same one is saved already. Gives its id. */
export function importGame(game: Game): string {
  const known = idsIn('game').find((id) => savedGame(id)?.record === game.record);
  const id = known ?? newId();
  if (!known) saveGame(id, game);
  return id;
}

function reportNotStored(): null {
  notice.value = {
    text: () => _('Nothing is changed: the browser would not store it.'),
  };
  return null;
}

/** Returns the record's id in the new folder, or null if it could not be moved. */
export function moveRecord(id: string, from: Folder, to: Folder): string | null {
  const [record, stored] = [recordIn(from, id), load(`${from}/${id}`)];
  if (record === null) return null;
  const movedId = recordIn(to, id) === null ? id : newId();
  // Removing it first makes room in a full storage.
  store(`${from}/${id}`, null);
  const failure = store(`${to}/${movedId}`, record);
  if (failure) {
    store(`${from}/${id}`, stored);
    return reportNotStored();
  }
  if (from === 'game') pending.delete(id);
  storePending();
  return movedId;
}

/** Gives the copy's id, or null if it cannot be stored. */
export function copyToBin(game: Game): string | null {
  const id = newId();
  const failure = store(`bin/${id}`, game.record);
  storePending();
  return failure ? reportNotStored() : id;
}

export function eraseFromBin(id: string): void {
  store(`bin/${id}`, null);
  storePending();
}

/**
 * localStorage has no lock, so another window may write over a save of ours, or delete the game
 * without having seen that save.
 */
function redoOverwrittenSave(): void {
  if (!lastSave || performance.now() - lastSave.time > CONFLICT_WINDOW_MS) return;
  const saved = savedGame(lastSave.id) ?? gameOf(recordIn('bin', lastSave.id));
  if (!saved || hasEveryMove(saved, lastSave.game)) return;
  // storePending() saves it again: as a copy, if the other window's record is in its place.
  pending.set(lastSave.id, { record: lastSave.game.record, replaces: null });
  lastSave = null;
}

onStorageChange(() => {
  redoOverwrittenSave();
  storePending();
});

// The browser asks before a page with unstored moves is closed or reloaded.
addEventListener('beforeunload', (event) => pending.size > 0 && event.preventDefault());
