// Which view is on screen, and which game each view has. Only this module gives a view a game, so
// nothing done in one view replaces the game of another.
import { batch, signal } from '@preact/signals';
import { Game, Position } from 'libkalah';
import { tr } from '../words/language';
import { atEnd } from './lines';
import { notice } from './notices';
import { cursorAt, OpenGame, type Cursor } from './open-game';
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

export const openGames: Record<GameView, OpenGame> = {
  play: new OpenGame(),
  analyse: new OpenGame(),
  review: new OpenGame(),
};

/** Play's game when Analyse last copied it. Until that changes, Analyse keeps its place. */
let copiedGame: Game | null = null;

export function isView(name: unknown): name is View {
  return VIEWS.includes(name as View);
}

export function isGameView(name: unknown): name is GameView {
  return GAME_VIEWS.includes(name as GameView);
}

export function homeOf(game: Game): GameView {
  return isAnalysis(game) ? 'analyse' : 'play';
}

export function defaultGame(): Game {
  const { rules, pits, stones, level } = settings.peek();
  return withOpponent(Game.start(Position.start({ rules, pits, stones })), 'south', level);
}

export function asAnalysis(game: Game): Game {
  const seated = game.moves.length > 0 ? game : withOpponent(game, 'south', 0);
  return isAnalysis(game) ? game : seated.withTag('Analysis', 'yes');
}

/** Analyse takes a copy of a game that was played, so that the game itself stays as it is. */
function cursorFor(where: GameView, cursor: Cursor): Cursor {
  if (where !== 'analyse' || isAnalysis(cursor.seen)) return cursor;
  return { ...cursor, id: newId(), seen: asAnalysis(cursor.seen) };
}

function mirrorPlay(where: GameView): void {
  const { cursor, game } = openGames.play;
  if (where === 'analyse') copiedGame = game;
  openGames[where].open({ ...cursorFor(where, cursor), mirrorsPlay: true });
}

function enter(name: View): void {
  notice.value = null;
  for (const open of Object.values(openGames)) open.sower.stop();
  view.value = name;
}

/** Gives `where` this game, and shows it. */
export function openGame(where: GameView, cursor: Cursor): void {
  batch(() => {
    enter(where);
    if (where === 'analyse') settingUp.value = false;
    openGames[where].open({ ...cursorFor(where, cursor), mirrorsPlay: false });
  });
}

/** As openGame(). If that displaces an unfinished game, it offers the way back. */
export function switchGame(where: GameView, cursor: Cursor): void {
  const { cursor: displaced, isSaved } = openGames[where];
  openGame(where, cursor);
  const isUnfinished = isSaved && atEnd(displaced.seen).position.toMove;
  if (where === 'review' || !isUnfinished || displaced.id === cursor.id) return;
  notice.value = {
    text: () => tr('The game that was here is in Games.', 'Прежняя партия осталась в «Партиях».'),
    action: {
      label: () => tr('Go back to it', 'Вернуться к ней'),
      run: () => openGame(where, displaced),
    },
  };
}

/** Saves a game that comes from outside, such as a file, and opens it. */
export function openImported(where: GameView, game: Game, near = cursorAt(game).near): void {
  const imported = where === 'analyse' ? asAnalysis(game) : game;
  switchGame(where, { ...cursorAt(imported, importGame(imported)), near });
}

/** Analyse or Review gives up its own game, and shows the one from Play. */
export function studyGameInPlay(where: Exclude<GameView, 'play'>): void {
  batch(() => {
    switchGame(where, openGames.play.cursor);
    mirrorPlay(where);
  });
}

function offerGameInPlay(where: Exclude<GameView, 'play'>): void {
  const { game, cursor } = openGames.play;
  if (game.moves.length === 0 || cursor.id === openGames[where].cursor.id) return;
  notice.value = {
    text: () => tr('This is not the game in Play.', 'Это не та партия, что в «Игре».'),
    action: { label: () => tr('Show that one', 'Показать ту'), run: () => studyGameInPlay(where) },
  };
}

/** Shows a view, with the game that it has. */
export function showView(name: View): void {
  const fromPlay = view.peek() === 'play';
  batch(() => {
    enter(name);
    if (name !== 'analyse' && name !== 'review') return;
    if (!openGames[name].cursor.mirrorsPlay) {
      if (fromPlay) offerGameInPlay(name);
    } else if (name === 'review' || copiedGame !== openGames.play.game) mirrorPlay(name);
  });
}

/** Moves a saved game to the bin, takes it out of the views, and offers to undo both. */
export function deleteGame(id: string): void {
  const closed = GAME_VIEWS.filter((name) => openGames[name].cursor.id === id).map(
    (name) => [name, openGames[name].cursor] as const,
  );
  const binId = moveRecord(id, 'game', 'bin');
  if (!binId) return;
  for (const [name] of closed)
    if (name === 'play') openGames.play.open(cursorAt(defaultGame()));
    else mirrorPlay(name);

  const undo = (): void => {
    const restoredId = moveRecord(binId, 'bin', 'game');
    if (restoredId)
      for (const [name, cursor] of closed) openGames[name].open({ ...cursor, id: restoredId });
  };
  notice.value = {
    text: () => tr('The game is in the bin.', 'Партия в корзине.'),
    action: { label: () => tr('Bring it back', 'Вернуть'), run: undo },
  };
}
