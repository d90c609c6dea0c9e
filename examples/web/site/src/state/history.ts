// Keeps the address, the browser's history and storage in step with the session, so that Back goes
// back a view, and a reload or a new window comes back to the same place.
import { batch, effect } from '@preact/signals';
import { readState, type StoredState } from './cursor';
import { followLink } from './follow-link';
import { atEnd, isEvenStart } from './lines';
import { writeLink } from './link';
import { importGame, isInBin } from './saved-games';
import {
  cursors,
  GAME_VIEWS,
  isGameView,
  isView,
  openGame,
  resetView,
  settingUp,
  showView,
  view,
  type View,
} from './session';
import { loadObject, store } from './storage';

const SNAPSHOT_KEYS = { play: 'playing', analyse: 'analysing', review: 'reviewing' } as const;

/** Version 1.0 wrote no `settingUp` and no `reviewing`. */
interface Snapshot {
  readonly view: View;
  readonly settingUp?: boolean;
  readonly playing?: StoredState;
  readonly analysing?: StoredState;
  readonly reviewing?: StoredState;
  readonly fragment: string;
}

/** The screen of the browser's current history entry. Any other screen gets a new entry. */
let entryScreen = '';

function screenOf(name: View, isSettingUp = false): string {
  return name === 'analyse' && isSettingUp ? 'set-up' : name;
}

function currentScreen(): string {
  return screenOf(view.value, settingUp.value);
}

/** An even start with no moves is left out, so that a bookmark of the first screen names no game. */
function currentFragment(): string {
  const name = view.value;
  if (!isGameView(name)) return writeLink({ game: null, view: name });
  const { game, state, isSaved } = cursors[name];
  return writeLink({
    game: isEvenStart(game) ? null : name === 'review' ? atEnd(game) : game,
    view: name,
    id: isSaved && !isEvenStart(game) ? state.id : null,
  });
}

function remember(): void {
  const snapshot: Snapshot = {
    view: view.value,
    settingUp: settingUp.value,
    playing: cursors.play.toJSON(),
    analysing: cursors.analyse.toJSON(),
    reviewing: cursors.review.toJSON(),
    fragment: currentFragment(),
  };
  store('place', JSON.stringify(snapshot));
  const address = snapshot.fragment || location.pathname + location.search;
  const screen = currentScreen();
  try {
    history[screen === entryScreen ? 'replaceState' : 'pushState'](snapshot, '', address);
    entryScreen = screen;
  } catch {
    // Safari refuses after a hundred quick changes. The next one catches up.
  }
}

function restore(snapshot: Snapshot): void {
  for (const name of GAME_VIEWS) {
    const stored = snapshot[SNAPSHOT_KEYS[name]];
    const state = readState(stored);
    if (!state || isInBin(state.id)) resetView(name);
    else cursors[name].open(stored?.saveFailed ? { ...state, id: importGame(state.game) } : state);
  }
  settingUp.value = snapshot.settingUp === true;
  if (isView(snapshot.view)) view.value = snapshot.view;
}

/**
 * Back or Forward to another screen only switches screens. If the screen is the same, as when a link
 * opened another game in it, that entry's game is opened again.
 */
function revisit(snapshot: Snapshot): void {
  const name = snapshot.view;
  if (screenOf(name, snapshot.settingUp) !== currentScreen()) {
    if (name === 'analyse') settingUp.value = snapshot.settingUp === true;
    showView(name);
  } else if (isGameView(name)) {
    const state = readState(snapshot[SNAPSHOT_KEYS[name]]);
    if (state && state.id !== cursors[name].state.id && !isInBin(state.id)) openGame(name, state);
  }
}

function onPopState({ state }: PopStateEvent): void {
  const snapshot = state as Snapshot | null;
  // An entry that was visited before has a snapshot, which holds more than its link.
  const isVisited = snapshot?.fragment === location.hash;
  const dialog = document.querySelector<HTMLDialogElement>('dialog[open]');
  dialog?.close();
  batch(() => {
    if (!isVisited) followLink(location.hash);
    else if (!dialog) revisit(snapshot);
    // If Back closed a dialog, the screen stays, and needs an entry in place of the one just left.
    entryScreen = isVisited && dialog ? '' : currentScreen();
  });
  remember();
}

export function startSession(): void {
  // After a reload, use this tab's history entry. A new tab starts where the last one left off.
  const reloaded = history.state as Snapshot | null;
  restore(reloaded ?? (loadObject('place') as unknown as Snapshot));
  if (!reloaded && view.peek() !== 'analyse') view.value = 'play';
  if (location.hash && location.hash !== reloaded?.fragment) followLink(location.hash);
  entryScreen = currentScreen();
  effect(remember);
  addEventListener('popstate', onPopState);
}
