// Changes to moves that were made already. None loses a move.
import { tr } from '../words/language';
import { moves } from '../words/names';
import { atEnd } from './lines';
import { notice } from './notices';
import { cursorAt, type OpenGame } from './open-game';
import { copyToBin, eraseFromBin, moveRecord } from './saved-games';

/** Puts `pit` in place of the last move that stands, and goes to the end of the corrected line. */
export function correctMove(open: OpenGame, pit: number): void {
  const { played, moves: before } = open.game;
  open.edit((game) => atEnd(game.correct(played - 1, pit)));
  const illegal = before.length - open.game.moves.length;
  notice.value = {
    text: () =>
      illegal > 0
        ? tr(
            `Corrected, but that leaves ${moves(illegal)} in the old line alone: the first is no longer legal.`,
            `Исправлено, но ${moves(illegal)} теперь только в старом варианте: первый из них невозможен.`,
          )
        : tr(
            'Corrected. The old line stays as a variation.',
            'Исправлено. Старые ходы остались вариантом.',
          ),
  };
}

/** Deletes the last move that stands, and all after it. The game as it was goes to the bin. */
export function deleteMove(open: OpenGame): void {
  const before = open.game;
  const index = before.played - 1;
  const binId = copyToBin(before);
  if (!binId) {
    notice.value = {
      text: () =>
        tr(
          'Nothing is deleted, since the bin cannot be stored.',
          'Ничего не удалено: корзину негде хранить.',
        ),
    };
    return;
  }
  open.edit((game) => game.seek(index).delete(before.moves[index]));
  const after = open.game;

  // If the game has changed since, the old one comes back as a game of its own.
  const undo = (): void => {
    if (open.game.record === after.record) {
      open.edit(() => before);
      if (open.isSaved) eraseFromBin(binId);
    } else {
      const id = moveRecord(binId, 'bin', 'game');
      if (id) open.open({ ...cursorAt(before, id), near: open.cursor.near });
    }
  };
  notice.value = {
    text: () => tr('Deleted. The bin has a copy.', 'Удалено. Копия лежит в корзине.'),
    action: { label: () => tr('Bring it back', 'Вернуть'), run: undo },
  };
}
