// Keeps the address, the browser's history and storage in step with the session, so that Back goes
// back a view, and a reload or a new window comes back to the same place.
import { batch, effect } from '@preact/signals';
import { followLink } from './follow-link';
import { atEnd, isEvenStart } from './lines';
import { writeLink } from './link';
import { cursorAt, readCursor, type StoredCursor } from './open-game';
import { recordIn } from './saved-games';
import {
  defaultGame,
  GAME_VIEWS,
  isGameView,
  isView,
  openGame,
  openGames,
  settingUp,
  showView,
  view,
  type View,
} from './session';
import { loadObject, store } from './storage';

const PLACE_KEYS = { play: 'playing', analyse: 'analysing', review: 'reviewing' } as const;

/** Storage 1 has no `settingUp` and no `reviewing`. */
interface Place {
  readonly view: View;
  readonly settingUp?: boolean;
  readonly playing?: StoredCursor;
  readonly analysing?: StoredCursor;
  readonly reviewing?: StoredCursor;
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

/** A game with no moves is left out, so that a bookmark of the first screen names no game. */
function currentFragment(): string {
  const name = view.value;
  if (!isGameView(name)) return writeLink({ game: null, view: name });
  const { game, cursor, isSaved } = openGames[name];
  return writeLink({
    game: isEvenStart(game) ? null : name === 'review' ? atEnd(game) : game,
    view: name,
    id: isSaved && !isEvenStart(game) ? cursor.id : null,
  });
}

function remember(): void {
  const place: Place = {
    view: view.value,
    settingUp: settingUp.value,
    playing: openGames.play.toJSON(),
    analysing: openGames.analyse.toJSON(),
    reviewing: openGames.review.toJSON(),
    fragment: currentFragment(),
  };
  store('place', JSON.stringify(place));
  const address = place.fragment || location.pathname + location.search;
  const screen = currentScreen();
  // Back must not lead into an editor that was finished or cancelled.
  const isNew = screen !== entryScreen && !(entryScreen === 'set-up' && screen === 'analyse');
  try {
    history[isNew ? 'pushState' : 'replaceState'](place, '', address);
    entryScreen = screen;
  } catch {
    // Safari refuses after a hundred quick changes. The next one catches up.
  }
}

function restore(place: Place): void {
  openGames.play.open(cursorAt(defaultGame()));
  for (const name of GAME_VIEWS) {
    const cursor = readCursor(place[PLACE_KEYS[name]]);
    if (cursor && !isDeleted(cursor.id)) openGames[name].open(cursor);
  }
  settingUp.value = place.settingUp === true;
  if (isView(place.view)) view.value = place.view;
}

function isDeleted(id: string): boolean {
  return recordIn('game', id) === null && recordIn('bin', id) !== null;
}

/** Each view keeps the game that it has now. Only two entries of one screen differ by their game. */
function revisit(place: Place): void {
  const name = place.view;
  if (screenOf(name, place.settingUp) !== currentScreen()) {
    if (name === 'analyse') settingUp.value = place.settingUp === true;
    showView(name);
  } else if (isGameView(name)) {
    const cursor = readCursor(place[PLACE_KEYS[name]]);
    if (cursor && cursor.id !== openGames[name].cursor.id && !isDeleted(cursor.id))
      openGame(name, cursor);
  }
}

function onPopState({ state }: PopStateEvent): void {
  const place = state as Place | null;
  batch(() => {
    // An entry of our own holds more than its link does.
    if (place?.fragment === location.hash) revisit(place);
    else followLink(location.hash);
    entryScreen = currentScreen();
  });
  remember();
}

export function startSession(): void {
  // A tab's own history outlasts a reload; storage tells where the last tab left off.
  const own = history.state as Place | null;
  restore(own ?? (loadObject('place') as unknown as Place));
  if (!own && view.peek() !== 'analyse') view.value = 'play';
  if (location.hash && location.hash !== own?.fragment) followLink(location.hash);
  entryScreen = currentScreen();
  effect(remember);
  addEventListener('popstate', onPopState);
}
