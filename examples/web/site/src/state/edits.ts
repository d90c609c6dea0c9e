// Changes to the move at the cursor: the one that led to the board shown.
import type { Game, Move } from 'libkalah';
import { _, ngettext } from '../words/language';
import { cursorStateOf, type Cursor } from './cursor';
import { followLine } from './lines';
import { notice } from './notices';
import { copyToBin, eraseFromBin, moveRecord } from './saved-games';

/**
 * Replaces the move at the cursor with `move`. It keeps the later moves while each is legal and made by
 * the same side as before, and goes to the last one kept. The library alone ignores the side.
 */
function corrected(game: Game, move: Move): Game {
  const changed = game.correct(game.played - 1, move);
  const isKept = (i: number): boolean =>
    changed.moves[i] === game.moves[i] && changed.positions[i].toMove === game.positions[i].toMove;
  let end = game.played;
  while (end < game.moves.length && isKept(end)) end++;
  // Drop the rest of the new line, except for moves that the game had there already.
  const firstNew = Math.max(end, followLine(game, changed.moves).played);
  const moveThere = changed.moves.at(firstNew);
  return (moveThere ? changed.seek(firstNew).delete(moveThere) : changed).seek(end);
}

/** How many later moves a correction to `move` would keep. */
export function movesKept(game: Game, move: Move): number {
  return corrected(game, move).played - game.played;
}

export function correctMove(cursor: Cursor, move: Move): void {
  const { length } = cursor.game.moves;
  cursor.edit((game) => corrected(game, move));
  const dropped = length - cursor.game.played;
  notice.value = {
    text: () =>
      dropped > 0
        ? ngettext(
            'Corrected. From here the old moves no longer fit; the old line keeps %d move more.',
            'Corrected. From here the old moves no longer fit; the old line keeps %d moves more.',
            dropped,
            dropped,
          )
        : _('Corrected. The old line stays as a variation.'),
  };
}

/** Deletes the move at the cursor, and all after it. The game as it was goes to the bin. */
export function deleteMove(cursor: Cursor): void {
  const before = cursor.game;
  const index = before.played - 1;
  const binId = copyToBin(before);
  if (!binId) return;
  cursor.edit((game) => game.seek(index).delete(before.moves[index]));
  // The computer would make a move in its place at once.
  cursor.setPaused(true);
  const after = cursor.game;

  // If the game has changed since, the old one comes back as a game of its own.
  const undo = (): void => {
    if (cursor.game.record === after.record) {
      cursor.edit(() => before);
      eraseFromBin(binId);
    } else {
      const id = moveRecord(binId, 'bin', 'game');
      if (id) cursor.open({ ...cursorStateOf(before, id), near: cursor.state.near });
    }
  };
  notice.value = {
    text: () => _('Deleted. The bin has a copy.'),
    action: { label: () => _('Bring it back'), run: undo },
  };
}
