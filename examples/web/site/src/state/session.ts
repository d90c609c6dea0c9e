// Which view is on screen, and which game each view has. Opening a game in one view never changes
// the game of another.
import { batch, signal } from '@preact/signals';
import { Game, Position } from 'libkalah';
import { _ } from '../words/language';
import { Cursor, cursorStateOf, type CursorState } from './cursor';
import { atEnd } from './lines';
import { notice } from './notices';
import { importGame, moveRecord, newId } from './saved-games';
import { isAnalysis, withOpponent } from './seats';
import { settings } from './settings';

export const GAME_VIEWS = ['play', 'analyse', 'review'] as const;
export const VIEWS = [...GAME_VIEWS, 'games', 'rules'] as const;
export type GameView = (typeof GAME_VIEWS)[number];
export type View = (typeof VIEWS)[number];

export const view = signal<View>('play');

/** Analyse shows the editor in place of its game. */
export const settingUp = signal(false);

export const cursors: Record<GameView, Cursor> = {
  play: new Cursor(),
  analyse: new Cursor(),
  review: new Cursor(),
};

/** Play's game when Analyse last copied it. Until that changes, Analyse keeps its place. */
let copiedGame: Game | null = null;

export function isView(name: unknown): name is View {
  return VIEWS.includes(name as View);
}

export function isGameView(name: unknown): name is GameView {
  return GAME_VIEWS.includes(name as GameView);
}

export function viewFor(game: Game): GameView {
  return isAnalysis(game) ? 'analyse' : 'play';
}

/** A new game on the board that was last chosen. */
function defaultGame(): Game {
  const { rules, pie, pits, stones, level } = settings.peek();
  try {
    return withOpponent(Game.start(Position.start({ rules, pie, pits, stones })), 'south', level);
  } catch {
    // Damaged settings must not stop the site from starting.
    return Game.start();
  }
}

function asAnalysis(game: Game): Game {
  if (isAnalysis(game)) return game;
  const seated = game.moves.length > 0 ? game : withOpponent(game, 'south', 0);
  return seated.withTag('Analysis', 'yes');
}

/** Analyse takes a copy of a game that was played, so that the game itself stays as it is. */
function stateFor(where: GameView, state: CursorState): CursorState {
  if (where !== 'analyse' || isAnalysis(state.game)) return state;
  return { ...state, id: newId(), game: asAnalysis(state.game) };
}

function mirrorPlay(where: GameView): void {
  const { state, game } = cursors.play;
  if (where === 'analyse') copiedGame = game;
  cursors[where].open({ ...stateFor(where, state), mirrorsPlay: true });
}

/** For a view whose game is gone: Play gets a new one, and the others mirror Play. */
export function resetView(name: GameView): void {
  if (name === 'play') cursors.play.open(cursorStateOf(defaultGame()));
  else mirrorPlay(name);
}

function enter(name: View): void {
  notice.value = null;
  for (const cursor of Object.values(cursors)) cursor.animation.stop();
  view.value = name;
}

/** Gives `where` this game, and shows it. */
export function openGame(where: GameView, state: CursorState): void {
  batch(() => {
    enter(where);
    if (where === 'analyse') settingUp.value = false;
    // Opening the same game again must not turn its board round.
    const { near } = cursors[where].state.id === state.id ? cursors[where].state : state;
    cursors[where].open({ ...stateFor(where, state), near, mirrorsPlay: false });
  });
}

/** As openGame(). If that displaces an unfinished game, a notice offers to return to it. */
export function openAndOfferReturn(where: GameView, state: CursorState): void {
  const { state: displaced, isSaved } = cursors[where];
  openGame(where, state);
  const isUnfinished = isSaved && atEnd(displaced.game).position.toMove;
  if (where === 'review' || !isUnfinished || displaced.id === state.id) return;
  notice.value = {
    text: () => _('The game that was here is in Games.'),
    action: {
      label: () => _('Go back to it'),
      run: () => openGame(where, displaced),
    },
  };
}

/** Saves a game that comes from outside, such as a file, and opens it. */
export function openImported(where: GameView, game: Game, near = cursorStateOf(game).near): void {
  const imported = where === 'analyse' ? asAnalysis(game) : game;
  openAndOfferReturn(where, { ...cursorStateOf(imported, importGame(imported)), near });
}

export function openGameFromPlay(where: Exclude<GameView, 'play'>): void {
  openAndOfferReturn(where, cursors.play.state);
}

/** A user who comes from Play may want Play's game, so a notice offers it. */
function offerGameFromPlay(where: Exclude<GameView, 'play'>): void {
  const { game, state } = cursors.play;
  const cursor = cursors[where];
  if (state.id === cursor.state.id) return openGame(where, state);
  if (
    game.moves.length === 0 ||
    (where === 'analyse' && game.position.equals(cursor.game.position))
  )
    return;
  notice.value = {
    text: () => _('This is not the game in Play.'),
    action: { label: () => _('Show that one'), run: () => openGameFromPlay(where) },
  };
}

/** Shows a view, with the game that it has. */
export function showView(name: View): void {
  const fromPlay = view.peek() === 'play';
  batch(() => {
    enter(name);
    if (name !== 'analyse' && name !== 'review') return;
    if (!cursors[name].state.mirrorsPlay) {
      if (fromPlay) offerGameFromPlay(name);
    } else if (name === 'review' || copiedGame !== cursors.play.game) mirrorPlay(name);
  });
}

/** Moves a saved game to the bin, takes it out of the views, and offers to undo both. */
export function deleteGame(id: string): void {
  const closed = GAME_VIEWS.filter((name) => cursors[name].state.id === id).map(
    (name) => [name, cursors[name].state] as const,
  );
  const binId = moveRecord(id, 'game', 'bin');
  if (!binId) return;
  for (const [name] of closed) resetView(name);

  const undo = (): void => {
    const restoredId = moveRecord(binId, 'bin', 'game');
    if (restoredId)
      for (const [name, state] of closed) cursors[name].open({ ...state, id: restoredId });
  };
  notice.value = {
    text: () => _('The game is in the bin.'),
    action: { label: () => _('Bring it back'), run: undo },
  };
}
