// The board of Play and Analyse, where a tap makes a move.
import type { Move, Result, Side } from 'libkalah';
import type { BoardProps, Mark } from '../board/board';
import type { Cursor } from '../state/cursor';
import { announce, notice } from '../state/notices';
import { describeEmpty } from '../words/move-text';

/** The user's move dismisses the notice. The computer's does not, as it may come before it is read. */
export function playUserMoves(cursor: Cursor, moves: readonly Move[]): void {
  notice.value = null;
  cursor.play(moves);
}

export function playUserSwap(cursor: Cursor): void {
  // The game may have changed since the offer was drawn.
  if (cursor.game.position.pie === 'offered') playUserMoves(cursor, ['swap']);
}

/** The user may sow the pits of `choosable`. `advice` is for the position after the animation. */
export function boardOf(cursor: Cursor, choosable: Side | null, advice: Result | null): BoardProps {
  const { game, animation } = cursor;
  const { position } = game;
  const moving = animation.frame.value;
  const last = cursor.lastShownMove;
  const lastMover = game.positions[last]?.toMove;
  const marks: Mark[] = [];
  const [best, lastMove] = [advice?.move, game.moves[last]];
  if (typeof best === 'number' && position.toMove && !moving)
    marks.push({ side: position.toMove, pit: best, kind: 'good' });
  if (lastMover && lastMove !== 'swap')
    marks.push({ side: lastMover, pit: lastMove, kind: 'last' });
  return {
    frame: moving ?? position,
    near: cursor.nearSide,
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
