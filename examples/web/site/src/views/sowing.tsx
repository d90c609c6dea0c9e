// How Play and Analyse make moves: on the board, or from the engine's best turn.
import type { Result, Side } from 'libkalah';
import type { JSX } from 'preact';
import type { BoardProps, Mark } from '../board/board';
import { announce } from '../state/notices';
import type { OpenGame } from '../state/open-game';
import { tr } from '../words/language';
import { tellEmpty } from '../words/story';

/** The user may sow the pits of `choosable`. `advice` is for the position after the animation. */
export function boardOf(open: OpenGame, choosable: Side | null, advice: Result | null): BoardProps {
  const { game, sower } = open;
  const { position } = game;
  const moving = sower.frame.value;
  const last = game.played - sower.movesLeft.value - 1;
  const lastMover = game.positions[last]?.toMove;
  const marks: Mark[] = [];
  if (advice?.move && position.toMove && !moving)
    marks.push({ side: position.toMove, pit: advice.move, kind: 'good' });
  if (lastMover) marks.push({ side: lastMover, pit: game.moves[last], kind: 'last' });
  return {
    frame: moving ?? position,
    near: open.cursor.near,
    toMove: moving ? lastMover : position.toMove,
    values: moving ? null : advice?.pits,
    marks,
    choosable,
    onTap: () => sower.stop(),
    onChoose({ side, pit }): void {
      // The game may have changed since this board was drawn.
      if (side !== position.toMove || !open.game.position.equals(position)) return;
      if (position.legalMoves.includes(pit)) open.play([pit]);
      else announce(tellEmpty(pit));
    },
  };
}

interface PlanProps {
  /** The best turn, or none while the engine has yet to answer. */
  readonly turn: readonly number[];
  /** While stones fly the buttons work, but name no pit: the turn is for the board to come. */
  readonly moving: boolean;
  readonly onPlay: (moves: readonly number[]) => void;
}

export function Plan({ turn, moving, onPlay }: PlanProps): JSX.Element {
  const shown = moving ? [] : turn;
  const [pit] = shown;
  const playing = (moves: readonly number[]): JSX.IntrinsicElements['button'] => ({
    'aria-disabled': moves.length === 0,
    onClick: (): void => (moves.length > 0 ? onPlay(moves) : undefined),
  });
  return (
    <div class="plan">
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
