import type { Move } from 'libkalah';
import type { JSX } from 'preact';
import { _ } from '../words/language';
import { shortMove } from '../words/names';

interface Props {
  /** The best turn, or none while the engine has yet to answer. */
  readonly turn: readonly Move[];
  /** While stones fly the buttons work, but name no pit: the turn is for the board to come. */
  readonly moving: boolean;
  readonly onPlay: (moves: readonly Move[]) => void;
}

function labelOf(move: Move | undefined): string {
  if (!move) return _('Best pit');
  return move === 'swap' ? _('Swap') : _('Sow pit %d', move);
}

export function BestTurn({ turn, moving, onPlay }: Props): JSX.Element {
  const shown = moving ? [] : turn;
  const playing = (moves: readonly Move[]): JSX.IntrinsicElements['button'] => ({
    'aria-disabled': moves.length === 0,
    onClick: (): void => (moves.length > 0 ? onPlay(moves) : undefined),
  });
  return (
    <div class="best-turn">
      <button aria-keyshortcuts="F" {...playing(turn.slice(0, 1))}>
        {labelOf(shown.at(0))}
      </button>
      <ol class="steps" aria-label={_('The best turn')}>
        {shown.map((step, i) => (
          <li key={i}>{shortMove(step)}</li>
        ))}
      </ol>
      <button aria-keyshortcuts="G" {...playing(turn)}>
        {_('Whole turn')}
      </button>
    </div>
  );
}
