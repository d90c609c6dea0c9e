// What an engine answers. Every score is a final margin in stones: the kalah of the side to move,
// less the other. Under the pie rule it is that of the player to move, in whichever seat that player
// ends.
import type { Move } from './moves.js';
import type { BySide, Position, Side } from './position.js';

export interface Value {
  readonly score: number;
  /** The score is proved, and a whole number. */
  readonly exact: boolean;
}

export interface Result extends Value {
  /** The move to make; null for a finished game, which is scored for its `scoredFor`. */
  readonly move: Move | null;
  /** The mover's whole turn, and the play that is expected. Both begin with `move`. */
  readonly turn: readonly Move[];
  readonly line: readonly Move[];
  /** The bounds proved on the margin. */
  readonly lower: number;
  readonly upper: number;
  /** With `allMoves`: the value of each pit, from pit 1 at index 0. An empty pit's is null. */
  readonly pits: readonly (Value | null)[] | null;
  /** With `allMoves`: the value of a swap, if one is on offer. */
  readonly swap: Value | null;
  /** In turns. */
  readonly depth: number;
  readonly nodes: number;
  readonly ms: number;
}

/** A blunder gives up a win or a draw. Of the rest, a mistake costs 4 stones or more. */
export type Grade = 'best' | 'inaccuracy' | 'mistake' | 'blunder';

export interface Verdict {
  readonly side: Side;
  /** This move or a later one is a swap, so the mover ends on the other side. */
  readonly changesSeat: boolean;
  readonly move: Move;
  /** `move` itself, if that gave nothing away. */
  readonly best: Move;
  /** The mover's margin after `best`, and how much less it is after `move`. */
  readonly margin: number;
  readonly loss: number;
  readonly exact: boolean;
  readonly grade: Grade;
  /** Unless the move was best: the turn to play instead; */
  readonly better: readonly Move[];
  /** the best way to finish the turn that `move` began, and the opponent's best turn after it. */
  readonly rest: readonly Move[];
  readonly reply: readonly Move[];
  readonly reason: 'missed-extra-turn' | 'missed-capture' | 'allowed-capture' | null;
  /** What the capture of `reason` takes. */
  readonly stones: number;
  readonly slip: 'win-to-draw' | 'draw-to-loss' | 'win-to-loss' | null;
}

export interface Totals {
  readonly moves: number;
  readonly loss: number;
  readonly exact: boolean;
  readonly graded: Readonly<Record<Grade, number>>;
  /** Up to three indices of verdicts, the worst first. */
  readonly worst: readonly number[];
}

/** After a swap, `margins` and `totals` name each player by the side that the player ends on. */
export interface Review {
  /** One for each move that is played. */
  readonly verdicts: readonly Verdict[];
  /** South's margin with best play, before each move and after the last. */
  readonly margins: readonly number[];
  readonly totals: BySide<Totals>;
}

export interface ReviewProgress {
  readonly judged: number;
  readonly total: number;
}

export interface FairStart {
  readonly position: Position;
  /** The first player's, from -2 to 2. Only an exact 0 is a proved draw. */
  readonly margin: number;
  readonly exact: boolean;
}
