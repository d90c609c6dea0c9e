import type { JSX } from 'preact';
import { _ } from '../words/language';

interface Props {
  /** The best turn, or none while the engine has yet to answer. */
  readonly turn: readonly number[];
  /** While stones fly the buttons work, but name no pit: the turn is for the board to come. */
  readonly moving: boolean;
  readonly onPlay: (moves: readonly number[]) => void;
}

export function BestTurn({ turn, moving, onPlay }: Props): JSX.Element {
  const shown = moving ? [] : turn;
  const [pit] = shown;
  const playing = (moves: readonly number[]): JSX.IntrinsicElements['button'] => ({
    'aria-disabled': moves.length === 0,
    onClick: (): void => (moves.length > 0 ? onPlay(moves) : undefined),
  });
  return (
    <div class="best-turn">
      <button aria-keyshortcuts="F" {...playing(turn.slice(0, 1))}>
        {pit ? _('Sow pit %d', pit) : _('Best pit')}
      </button>
      <ol class="steps" aria-label={_('The best turn')}>
        {shown.map((step, i) => (
          <li key={i}>{step}</li>
        ))}
      </ol>
      <button aria-keyshortcuts="G" {...playing(turn)}>
        {_('Whole turn')}
      </button>
    </div>
  );
}
