// What is on screen: the view, the game in play and the one in analysis. The address follows them,
// and they come back after a reload.
import { batch, effect, signal } from '@preact/signals';
import { Game } from 'libkalah';
import { tr } from '../words/language';
import { fragmentOf, readLink } from './link';
import { messageOf, notice } from './notices';
import { isAnalysis, withOpponent } from './seats';
import { settings } from './settings';
import { loadObject, store } from './storage';
import { Table, type Bookmark } from './table';

export const VIEWS = ['play', 'analyse', 'review', 'games', 'rules'] as const;
export type View = (typeof VIEWS)[number];

export const view = signal<View>('play');
export const playing = new Table();
export const analysing = new Table();

interface Place {
  readonly view: View;
  readonly playing: Bookmark;
  readonly analysing: Bookmark;
  /** The game in play has not changed since the analysis was last opened. */
  readonly analysisIsNewer: boolean;
  readonly fragment: string;
}

/** The game in play, as it was when the analysis was last opened. */
let analysedAt: Game | null = null;

function isView(name: unknown): name is View {
  return VIEWS.includes(name as View);
}

/** A turn that went on out of sight would change its game unseen. */
function stopSowing(): void {
  playing.sower.stop();
  analysing.sower.stop();
}

/** A copy, so that what was played stays as it is. */
export function analyse(game: Game): void {
  batch(() => {
    analysedAt = playing.game.peek();
    analysing.open(game.withTag('Analysis', 'yes'));
    view.value = 'analyse';
  });
}

export function showView(name: View): void {
  batch(() => {
    stopSowing();
    if (name === 'analyse' && analysedAt !== playing.game.peek()) analyse(playing.game.peek());
    view.value = name;
  });
}

/** Opens a game from outside, or with an `id` from the shelf. */
export function openGame(
  game: Game,
  where: View = isAnalysis(game) ? 'analyse' : 'play',
  id?: string,
): void {
  const table = where === 'analyse' ? analysing : playing;
  const opened = where === 'analyse' ? game.withTag('Analysis', 'yes') : game;
  batch(() => {
    stopSowing();
    if (id) table.open(opened, id);
    else table.keep(opened);
    if (where === 'analyse') analysedAt = playing.game.peek();
    view.value = where;
  });
}

export function currentFragment(): string {
  const game = (view.value === 'analyse' ? analysing : playing).game.value;
  return fragmentOf(view.value === 'review' ? game.seek(game.moves.length) : game, view.value);
}

function remember(): void {
  const place: Place = {
    view: view.value,
    playing: playing.bookmark,
    analysing: analysing.bookmark,
    analysisIsNewer: analysedAt === playing.game.value,
    fragment: currentFragment(),
  };
  store('place', JSON.stringify(place));
  try {
    history.replaceState(place, '', place.fragment);
  } catch {
    // Safari refuses after a hundred quick changes. The next one catches up.
  }
}

function restore(place: Place): void {
  playing.reopen(place.playing);
  analysing.reopen(place.analysing);
  analysedAt = place.analysisIsNewer ? playing.game.peek() : null;
  if (isView(place.view)) view.value = place.view;
}

function followLink(): void {
  try {
    notice.value = null;
    const link = readLink(location.hash, settings.peek().level);
    const where = isView(link.view) ? link.view : 'play';
    if (link.game) openGame(link.game, where);
    else if (link.view) showView(where);
  } catch (error) {
    notice.value = {
      text: () =>
        `${tr('This link could not be opened', 'Ссылка не открылась')}: ${messageOf(error)}`,
    };
  }
}

export function startSession(): void {
  // A tab's own history outlasts a reload; storage tells where the last tab left off.
  const own = history.state as Place | null;
  try {
    restore(own ?? (loadObject('place') as unknown as Place));
    if (!own && !location.hash && view.peek() !== 'analyse') view.value = 'play';
  } catch {
    playing.open(withOpponent(Game.start(), 'south', settings.peek().level));
  }
  if (location.hash !== own?.fragment) followLink();
  effect(remember);
  addEventListener('hashchange', () => {
    // Back and Forward lead to a place of our own, which holds more than its link does.
    const visited = history.state as Place | null;
    if (visited?.fragment === location.hash) batch(() => restore(visited));
    else followLink();
    remember();
  });
}
