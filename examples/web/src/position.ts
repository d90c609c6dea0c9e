import { checkedInteger, checkedBigInt } from './errors.js';
import { about, callRules, textArgument } from './host.js';
import { moveArgument, pieArgument, type Move, type Pie } from './moves.js';

export type Side = 'south' | 'north';
export type BySide<T> = Readonly<Record<Side, T>>;
/** The names of the rule sets. `about.ruleSets` lists them when the program runs. */
export type Base = 'standard' | 'empty-capture' | 'no-capture' | 'avalanche';
export type Ending = '' | '+stuck' | '+finisher' | '+uncounted';
export type Rules = `${Base}${Ending}`;

/** The stones on a board. Pit 1 is at index 0 of its row, and is the farthest from its kalah. */
export interface Board {
  readonly rows: BySide<readonly number[]>;
  readonly kalahs: BySide<number>;
}

/** One step of a move, and the board just after it. */
export interface MoveEvent extends Board {
  readonly kind: 'lift' | 'drop' | 'capture' | 'sweep' | 'extra-turn' | 'next-turn' | 'game-over';
  /** The pit's owner; who moves next; or the winner, which is null for a draw. */
  readonly side: Side | null;
  /** 0 for that side's kalah, or where no pit is meant. */
  readonly pit: number;
  /** In the hand after a lift or a drop; or those that a capture or a sweep takes. */
  readonly stones: number;
}

/** What a move does, in enough numbers to put it into words. */
export interface MoveSummary {
  /** Pits lifted: more than 1 only in an avalanche. */
  readonly lifts: number;
  /** Stones that reach the mover's kalah by sowing and capture. */
  readonly gained: number;
  /** The mover's pit in which a capture is made, or 0; and the stones taken from opposite it. */
  readonly capturePit: number;
  readonly captured: number;
  /** What the final sweep adds to each kalah, and gives to nobody. */
  readonly swept: BySide<number>;
  readonly uncounted: number;
  readonly extraTurn: boolean;
  readonly gameOver: boolean;
}

/** By default South starts standard Kalah(6,4). */
export interface StartOptions {
  readonly rules?: Rules;
  readonly pits?: number;
  readonly stones?: number;
  readonly first?: Side;
  readonly pie?: Pie | null;
}

/** How a text names pits: by one of these names, or by South's range and North's, as `0-5,7-12`. */
export type Numbering =
  | 'own'
  | 'from-zero'
  | 'continued'
  | 'ring'
  | 'letters'
  | `${string}-${string},${string}-${string}`;

export interface ReadOptions {
  /** For a text that names none; by default `standard`. A position that names others is refused. */
  readonly rules?: Rules;
  /** The width that the board must have. Rows of just so many numbers then have empty kalahs. */
  readonly pits?: number;
  readonly numbering?: Numbering;
  /** For a position; or for a record that has neither a Pie tag nor a Format tag. */
  readonly pie?: Pie | null;
}

export interface PositionReadOptions extends ReadOptions {
  /** Says that each row ends in its kalah, whatever its width. */
  readonly hasKalahs?: boolean;
  /** Who moves, where `numbering` lets the position be one array. */
  readonly first?: Side;
}

export function startArguments(options: StartOptions): [string, number, number, string] {
  const { rules = 'standard', pits = 6, stones = 4, first = 'south' } = options;
  return [
    rules,
    checkedInteger('pits', pits),
    checkedInteger('stones', stones, about.maxStones, 1),
    first,
  ];
}

export function positionArguments({ rules, text, pie }: Position): [string, string, string] {
  return [rules, text, pieArgument(pie)];
}

export function toPosition(fields: unknown): Position {
  const position = Object.assign(Object.create(Position.prototype) as Position, fields);
  Object.freeze(position);
  return position;
}

function positionIn(reply: unknown, pie?: Pie | null): Position {
  const position = toPosition((reply as { position: unknown }).position);
  return pie === undefined ? position : position.withPie(pie);
}

/** A board, its rules and the side to move. It never changes: a move gives a new one. */
export class Position implements Board {
  /** Such as `4,4,4,4,4,4,0/4,4,4,4,4,4,0/s`. It does not name the rules, or the pie rule. */
  declare readonly text: string;
  declare readonly rules: Rules;
  /** The pie rule during the opening; then `offered` while a swap is legal; and then null. */
  declare readonly pie: Pie | 'offered' | null;
  /** In each row. */
  declare readonly pits: number;
  declare readonly rows: Board['rows'];
  declare readonly kalahs: Board['kalahs'];
  /** Null once the game is over. */
  declare readonly toMove: Side | null;
  /** Whose margin a search gives: the mover's. After the game South's, unless the text named North. */
  declare readonly scoredFor: Side;
  /** The winner, as soon as that is certain; a draw, once the game is over. */
  declare readonly outcome: Side | 'draw' | null;
  /** The pits that may be sown, numbered from 1; and last a swap, if one is on offer. */
  declare readonly legalMoves: readonly Move[];

  private constructor() {
    throw new TypeError('use Position.start() or Position.read()');
  }

  static start(options: StartOptions = {}): Position {
    return positionIn(
      callRules('position_start', ...startArguments(options), false, 0n),
      options.pie,
    );
  }

  /** The same stones spread unevenly. A seed gives the same start on every machine. */
  static random(seed: number, options: StartOptions = {}): Position {
    return positionIn(
      callRules('position_start', ...startArguments(options), true, checkedBigInt('seed', seed)),
      options.pie,
    );
  }

  /** Reads a position as people type it. One that could mean two boards is refused. */
  static read(text: string, options: PositionReadOptions = {}): Position {
    const { rules = '', pits = 0, numbering = 'own', first = 'south', hasKalahs = false } = options;
    return positionIn(
      callRules(
        'position_read',
        textArgument(text),
        rules,
        checkedInteger('pits', pits),
        numbering,
        first,
        hasKalahs,
      ),
      options.pie,
    );
  }

  static of({ rows, kalahs }: Board, toMove: Side, rules: Rules = 'standard'): Position {
    const south = [...rows.south, kalahs.south].join();
    const north = [...rows.north, kalahs.north].join();
    return Position.read(`${south}/${north}/${toMove}`, { rules, hasKalahs: true });
  }

  /** The same board, with another `pie`. */
  withPie(pie: Position['pie']): Position {
    const reply = callRules('position_with_pie', this.rules, this.text, pieArgument(pie));
    return this.toMove ? positionIn(reply) : this;
  }

  /** After an extra turn or a swap, `toMove` is unchanged. */
  play(move: Move): Position {
    return positionIn(this.ask('position_play', move));
  }

  /** A move step by step, for animating it. A swap has no steps. */
  events(move: Move): readonly MoveEvent[] {
    return (this.ask('position_events', move) as { events: MoveEvent[] }).events;
  }

  summary(move: Move): MoveSummary {
    return this.ask('position_summary', move) as MoveSummary;
  }

  /** Moves from here, with hyphens inside a turn and spaces between turns: `3-6 2-1 5`. */
  writeMoves(moves: readonly Move[]): string {
    const bytes = Uint8Array.from(moves, moveArgument);
    return (
      callRules('position_write_moves', ...positionArguments(this), bytes) as { text: string }
    ).text;
  }

  equals(other: Position): boolean {
    return (
      this.text === other.text &&
      this.rules === other.rules &&
      this.pie === other.pie &&
      this.scoredFor === other.scoredFor
    );
  }

  toString(): string {
    return this.text;
  }

  private ask(name: string, move: Move): unknown {
    return callRules(name, ...positionArguments(this), moveArgument(move));
  }
}
