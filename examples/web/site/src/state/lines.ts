// Finding lines of moves in a game's tree.
import type { Game, Move, MoveNode } from 'libkalah';

export function atEnd(game: Game): Game {
  return game.seek(game.moves.length);
}

/** No moves yet, on a board with the same number in every pit: nothing that is worth saving. */
export function isEvenStart({ moves, position: { rows, kalahs } }: Game): boolean {
  const counts = new Set([...rows.south, ...rows.north]);
  return moves.length === 0 && counts.size === 1 && kalahs.south + kalahs.north === 0;
}

export function startsWith(line: readonly Move[], start: readonly Move[]): boolean {
  return start.every((pit, i) => line[i] === pit);
}

/** Goes along `line` from the start, as far as the tree has its moves. It adds none. */
export function followLine(game: Game, line: readonly Move[]): Game {
  if (startsWith(game.moves, line)) return game.seek(line.length);
  const known: Move[] = [];
  let choices = game.tree();
  for (const pit of line) {
    const move = choices.find((choice) => choice.pit === pit);
    if (!move) break;
    known.push(pit);
    choices = move.next;
  }
  // One call enters every variation on the way, since each call copies the whole game.
  return startsWith(game.moves, known)
    ? game.seek(known.length)
    : game.seek(0).playText(game.positions[0].writeMoves(known));
}

/** Whether every move of `other`, variations too, is in `game`. */
export function hasEveryMove(game: Game, other: Game): boolean {
  const pending: (readonly MoveNode[])[][] = [[game.tree(), other.tree()]];
  for (const [ours, theirs] of pending)
    for (const { pit, next } of theirs) {
      const same = ours.find((move) => move.pit === pit);
      if (!same) return false;
      pending.push([same.next, next]);
    }
  return true;
}
