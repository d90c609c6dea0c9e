// The board of Play and Analyse, where a tap makes a move.
import type { Result, Side } from 'libkalah';
import type { BoardProps, Mark } from '../board/board';
import type { Cursor } from '../state/cursor';
import { announce, notice } from '../state/notices';
import { describeEmpty } from '../words/move-text';

/** The user's move dismisses the notice. The computer's does not, as it may come before it is read. */
export function playUserMoves(cursor: Cursor, moves: readonly number[]): void {
  notice.value = null;
  cursor.play(moves);
}

/** The user may sow the pits of `choosable`. `advice` is for the position after the animation. */
export function boardOf(cursor: Cursor, choosable: Side | null, advice: Result | null): BoardProps {
  const { game, animation } = cursor;
  const { position } = game;
  const moving = animation.frame.value;
  const last = cursor.lastShownMove;
  const lastMover = game.positions[last]?.toMove;
  const marks: Mark[] = [];
  if (advice?.move && position.toMove && !moving)
    marks.push({ side: position.toMove, pit: advice.move, kind: 'good' });
  if (lastMover) marks.push({ side: lastMover, pit: game.moves[last], kind: 'last' });
  return {
    frame: moving ?? position,
    near: cursor.state.near,
    toMove: moving ? lastMover : position.toMove,
    values: moving ? null : advice?.pits,
    marks,
    choosable,
    onTap: () => animation.stop(),
    onChoose({ side, pit }): void {
      // The game may have changed since this board was drawn.
      if (side !== position.toMove || !cursor.game.position.equals(position)) return;
      if (position.legalMoves.includes(pit)) playUserMoves(cursor, [pit]);
      else announce(describeEmpty(pit));
    },
  };
}
