// Opening a link, which may be an old bookmark of a game that has gone on since.
import type { Game } from 'libkalah';
import { describeError, technicalDetail } from '../words/error-text';
import { _ } from '../words/language';
import { cursorStateOf, type CursorState } from './cursor';
import { followLine, atEnd, isEvenStart } from './lines';
import { readLink } from './link';
import { notice } from './notices';
import { isInBin, moveRecord, savedGame } from './saved-games';
import { SIDES } from './seats';
import {
  cursors,
  isGameView,
  isView,
  openGame,
  openImported,
  openAndOfferReturn,
  showView,
  viewFor,
  type GameView,
} from './session';
import { settings } from './settings';

function hasLine(game: Game, linked: Game): boolean {
  return (
    game.positions[0].equals(linked.positions[0]) &&
    followLine(game, linked.moves).played === linked.moves.length
  );
}

/** The saved game that the link names, if that still has the link's moves. */
function namedGame(where: GameView, linked: Game, id: string): CursorState | null {
  const saved = savedGame(id);
  if (!saved || !hasLine(saved, linked) || (where !== 'review' && where !== viewFor(saved)))
    return null;
  // A review is of the link's own line, whichever is current now.
  return cursorStateOf(where === 'review' ? followLine(saved, linked.moves) : saved, id);
}

/** The unfinished game in Play, if the link is an earlier position of it. */
function matchingPlayGame(linked: Game): CursorState | null {
  const { game, state, isSaved } = cursors.play;
  const latest = atEnd(game);
  const [ours, theirs] = [game, linked].map((each) => each.seek(0).players);
  const sameSeats = SIDES.every((side) => ours[side].level === theirs[side].level);
  return isSaved && latest.position.toMove && sameSeats && hasLine(game, linked)
    ? { ...state, game: latest }
    : null;
}

function offerFromBin(id: string, fragment: string): void {
  function restore(): void {
    if (moveRecord(id, 'bin', 'game')) followLink(fragment);
  }
  notice.value = {
    text: () => _('The game of this link is in the bin.'),
    action: { label: () => _('Bring it back'), run: restore },
  };
}

/** Opens the game at its current position. If the link is to a different one, it offers that. */
function resume(where: GameView, known: CursorState, linked: Game): void {
  openAndOfferReturn(where, known);
  if (where === 'review' || known.game.movesText === linked.movesText) return;
  notice.value = {
    text: () => _('This game has moved on since the link.'),
    action: {
      label: () => _("Show the link's move"),
      run: () => cursors[where].goTo(linked.moves),
    },
  };
}

function openLinked(where: GameView, linked: Game, id?: string | null): void {
  const known =
    (id && namedGame(where, linked, id)) || (where === 'play' ? matchingPlayGame(linked) : null);
  const { game, state, isSaved } = cursors.analyse;
  if (known) resume(where, known, linked);
  else if (isEvenStart(linked)) openAndOfferReturn(where, cursorStateOf(linked));
  else if (where === 'analyse' && isSaved && hasLine(game, linked))
    openGame(where, { ...state, game: followLine(game, linked.moves) });
  else openImported(where, linked);
}

export function followLink(fragment: string): void {
  try {
    const { game, view, id } = readLink(fragment, settings.peek().level);
    if (id && isInBin(id)) return offerFromBin(id, fragment);
    if (game) openLinked(isGameView(view) ? view : 'play', game, id);
    if (!game || (isView(view) && !isGameView(view))) showView(isView(view) ? view : 'play');
  } catch (error) {
    notice.value = {
      text: () => _('This link could not be opened: %s', describeError(error)),
      detail: technicalDetail(error),
    };
  }
}
