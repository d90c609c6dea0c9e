// What can be done to the move that led to the board shown.
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Cursor } from '../state/cursor';
import { correctMove, deleteMove, movesKept } from '../state/edits';
import { Dialog } from '../ui/controls';
import { _ } from '../words/language';
import { moveName } from '../words/names';

export function EditMoveDialog({
  cursor,
  onClose,
}: {
  cursor: Cursor;
  onClose: () => void;
}): JSX.Element {
  const { game } = cursor;
  const index = game.played - 1;
  const before = game.positions[index];
  const later = game.moves.length - game.played;
  const corrections = useMemo(
    () =>
      before.legalMoves
        .filter((move) => move !== game.moves[index])
        .map((move) => ({ move, kept: movesKept(game, move) })),
    [game],
  );
  const closing = (act: () => void) => (): void => {
    onClose();
    act();
  };
  return (
    <Dialog
      title={moveName(game.played, before.toMove ?? 'south', game.moves[index])}
      onClose={onClose}
    >
      <div role="group" aria-labelledby="correct">
        <h3 id="correct">{_('Correct this move')}</h3>
        <p class="note">
          {corrections.length > 0
            ? _(
                'Later moves stay while the same side can make them. The old line becomes a variation.',
              )
            : _('No other pit could be sown.')}
        </p>
        <div class="corrections">
          {corrections.map(({ move, kept }) => (
            <button key={move} onClick={closing(() => correctMove(cursor, move))}>
              <b>{move === 'swap' ? _('Swap seats') : _('Pit %d', move)}</b>{' '}
              {later > 0 && <span class="note">{_('keeps %d of %d', kept, later)}</span>}
            </button>
          ))}
        </div>
      </div>
      {game.sharedWithMain < game.played && (
        <button onClick={closing(() => cursor.edit((edited) => edited.promote()))}>
          {_('Make this the main line')}
        </button>
      )}
      <button onClick={closing(() => deleteMove(cursor))}>{_('Delete from here')}</button>
    </Dialog>
  );
}
