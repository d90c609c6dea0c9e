// Finds how a game reaches a board that was entered in Set up.
import type { Game, Move, Position } from 'libkalah';
import { SIDES } from './seats';

/** A line that the game has, and the moves to add to it. */
export interface Route {
  readonly line: readonly Move[];
  readonly added: readonly Move[];
}

/** The limit for the search from each position. Under avalanche rules, one turn can be played in millions of ways. */
const MAX_MOVES_TRIED = 3000;

/** Stones never leave a kalah. */
function mayLeadTo(from: Position, to: Position): boolean {
  return SIDES.every((side) => from.kalahs[side] <= to.kalahs[side]);
}

/** A board that was set up says nothing of the pie rule. */
function isSameBoard(one: Position, other: Position): boolean {
  return (one.pie ? one.withPie(null) : one).equals(other);
}

function lineInTree(game: Game, to: Position): readonly Move[] | null {
  const pending = [{ position: game.positions[0], line: [] as Move[], next: game.tree() }];
  for (const { position, line, next } of pending) {
    if (isSameBoard(position, to)) return line;
    if (mayLeadTo(position, to))
      for (const move of next)
        pending.push({
          position: position.play(move.pit),
          line: [...line, move.pit],
          next: move.next,
        });
  }
  return null;
}

/** The moves of one turn that lead from one position to the other, if just one way does. */
function onlyTurnBetween(from: Position, to: Position): readonly Move[] | null {
  const found: Move[][] = [];
  const pending = [{ position: from, moves: [] as Move[] }];
  for (const { position, moves } of pending) {
    if (pending.length > MAX_MOVES_TRIED) return null;
    if (isSameBoard(position, to)) found.push(moves);
    else if (position.toMove === from.toMove && mayLeadTo(position, to))
      for (const pit of position.legalMoves.filter((move) => move !== 'swap'))
        pending.push({ position: position.play(pit), moves: [...moves, pit] });
  }
  return found.length === 1 ? found[0] : null;
}

/** Null unless the game has this position, or one turn from its current line leads to it. */
export function routeTo(game: Game, to: Position): Route | null {
  // A swap moves no stone, so the tree may have the current board twice.
  const line = isSameBoard(game.position, to) ? game.moves : lineInTree(game, to);
  if (line) return { line, added: [] };
  for (let played = game.moves.length; played >= 0; played--) {
    const from = game.positions[played];
    // Until the game ends, a turn fills only the mover's kalah.
    if (to.toMove && SIDES.every((side) => from.kalahs[side] !== to.kalahs[side])) continue;
    const added = onlyTurnBetween(from, to);
    if (added) return { line: game.moves.slice(0, played), added };
  }
  return null;
}
