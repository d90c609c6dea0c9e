import type { JSX } from 'preact';
import { tr } from '../words/language';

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
        {pit ? tr(`Sow pit ${pit}`, `Лунка ${pit}`) : tr('Best pit', 'Лучшая')}
      </button>
      <ol class="steps" aria-label={tr('The best turn', 'Лучший ход')}>
        {shown.map((step, i) => (
          <li key={i}>{step}</li>
        ))}
      </ol>
      <button aria-keyshortcuts="G" {...playing(turn)}>
        {tr('Whole turn', 'Весь ход')}
      </button>
    </div>
  );
}
