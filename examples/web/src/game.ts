import { expectType, checkedInteger } from './errors.js';
import { about, callRules, textArgument } from './host.js';
import type { Argument } from './module.js';
import { rejectOfferedSwap, moveArgument, pieArgument, type Move } from './moves.js';
import {
  Position,
  positionArguments,
  toPosition,
  type BySide,
  type ReadOptions,
  type Side,
} from './position.js';

export type GameReadOptions = ReadOptions;

/** A move in a game's tree. */
export interface MoveNode {
  readonly pit: Move;
  readonly side: Side;
  readonly comments: readonly string[];
  /** The moves that were made after it. All but the first begin variations. */
  readonly next: readonly MoveNode[];
}

/** Who plays a side, as the game's tags say. */
export interface Player {
  /** The computer's level, or 0 for a person. */
  readonly level: number;
  /** The person named for the side, even if the computer has taken over. */
  readonly name: string | null;
}

/** The level that a text such as `human`, `computer` or `level 3` means. Null for any other. */
export function readPlayer(text: string): number | null {
  expectType(typeof text === 'string', 'a player is a string');
  const { level } = callRules('player_read', text) as { level: number };
  return level < 0 ? null : level;
}

/** The fields of a game other than `played`. Only `players` and `swapped` depend on that. */
type Line = Pick<
  Game,
  | 'record'
  | 'moves'
  | 'positions'
  | 'branches'
  | 'comments'
  | 'tags'
  | 'players'
  | 'swapped'
  | 'sharedWithMain'
>;

/**
 * A start, a tree of moves, its comments and its tags. One line of the tree is current. A game never
 * changes: a move or an undo gives a new one.
 */
export class Game {
  /** The text of a `.kalah` file, with every move, variation and comment. */
  readonly record: string;
  /** The current line. */
  readonly moves: readonly Move[];
  /** The position before each of those moves, and after the last. */
  readonly positions: readonly Position[];
  /** For each position, the moves that were made from it. All but the first begin variations. */
  readonly branches: readonly (readonly Move[])[];
  /** For each position, the comments on the move that led to it; first, those on the game. */
  readonly comments: readonly (readonly string[])[];
  readonly tags: readonly (readonly [name: string, value: string])[];
  /** As they sit after the moves that are played. The tags name their seats at the start. */
  readonly players: BySide<Player>;
  /** One of the moves that are played is a swap. */
  readonly swapped: boolean;
  /** How many of `moves` are those of the main line: all, if this is the main line. */
  readonly sharedWithMain: number;

  private constructor(
    line: Line,
    /** How many of `moves` are played. The rest are undone. */
    readonly played: number,
  ) {
    this.record = line.record;
    this.moves = line.moves;
    this.positions = line.positions;
    this.branches = line.branches;
    this.comments = line.comments;
    this.tags = line.tags;
    this.swapped = line.moves.slice(0, played).includes('swap');
    const { south, north } = line.players;
    this.players =
      this.swapped === line.swapped ? line.players : Object.freeze({ south: north, north: south });
    this.sharedWithMain = line.sharedWithMain;
    Object.freeze(this);
  }

  /** The game has the pie rule of its start. */
  static start(position = Position.start()): Game {
    rejectOfferedSwap(position.pie);
    return Game.from(callRules('game_start', ...positionArguments(position)));
  }

  /** Reads a record. Bytes must be UTF-8: decode any others first, with a `TextDecoder`. */
  static read(record: string | Uint8Array, options: GameReadOptions = {}): Game {
    const { rules = '', pits = 0, numbering = 'own', pie } = options;
    rejectOfferedSwap(pie);
    return Game.from(
      callRules(
        'game_read',
        textArgument(record),
        rules,
        checkedInteger('pits', pits),
        numbering,
        pieArgument(pie),
      ),
    );
  }

  private static from(reply: unknown): Game {
    const game = reply as Line & { played: number };
    const positions = Object.freeze(game.positions.map(toPosition));
    return new Game({ ...game, positions }, game.played);
  }

  /** After the moves that are played. */
  get position(): Position {
    return this.positions[this.played];
  }

  /** The moves that are played, such as `3-6 2-1 5`. */
  get movesText(): string {
    return this.positions[0].writeMoves(this.moves.slice(0, this.played));
  }

  /** Every move of the game: those made from its start, each with all that follow it. */
  tree(): readonly MoveNode[] {
    return (callRules('game_tree', this.record) as { tree: MoveNode[] }).tree;
  }

  /** Where the game has another move already, this one starts a variation. */
  play(move: Move): Game {
    return this.change('game_play', moveArgument(move));
  }

  playText(moves: string, { numbering = 'own' }: Pick<ReadOptions, 'numbering'> = {}): Game {
    return this.change('game_play_text', textArgument(moves), numbering);
  }

  /** Undoes or redoes moves until `played` of them are played. */
  seek(played: number): Game {
    checkedInteger('played', played, this.moves.length);
    return new Game(this, played);
  }

  /** Goes back one move, or to where the player of `side` was last to move, if it can. */
  undo(side?: Side): Game {
    return this.step(false, side);
  }

  redo(side?: Side): Game {
    return this.step(true, side);
  }

  /** Plays one of `branches[played]`, whose line becomes the current one. */
  enter(move: Move): Game {
    return this.change('game_enter', moveArgument(move));
  }

  /** Goes back to the main line, where the current one left it. */
  enterMain(): Game {
    return this.change('game_enter_main');
  }

  /** Makes the current line the main line. */
  promote(): Game {
    return this.change('game_promote');
  }

  /** Deletes one of `branches[played]`, and all that follows it. Nothing else loses a move. */
  delete(move: Move): Game {
    return this.change('game_delete', moveArgument(move));
  }

  /**
   * Puts `move` in place of `moves[index]`, and keeps the later moves as far as they are legal. The
   * old line stays as a variation.
   */
  correct(index: number, move: Move): Game {
    return this.change(
      'game_correct',
      checkedInteger('index', index, this.moves.length - 1),
      moveArgument(move),
    );
  }

  /** Adds a line to `comments[played]`. */
  withComment(text: string): Game {
    expectType(typeof text === 'string', 'a comment is a string');
    return this.change('game_add_comment', text);
  }

  withoutComment(index: number): Game {
    return this.change('game_remove_comment', checkedInteger('index', index));
  }

  /** The first tag of this name, in any case. */
  tag(name: string): string | undefined {
    return this.tags.find(([found]) => found.toLowerCase() === name.toLowerCase())?.[1];
  }

  withTag(name: string, value: string): Game {
    expectType(typeof name === 'string' && typeof value === 'string', 'a tag is two strings');
    return this.change('game_set_tag', name, value);
  }

  withoutTag(name: string): Game {
    expectType(typeof name === 'string', "a tag's name is a string");
    return this.change('game_remove_tag', name);
  }

  /** Gives `side` to the computer at `level`, or with 0 to a person. A person's name is kept. */
  withLevel(side: Side, level: number): Game {
    expectType(typeof side === 'string', 'a side is a string');
    return this.change('game_set_level', side, checkedInteger('level', level, about.maxLevel));
  }

  private change(call: string, ...values: Argument[]): Game {
    return Game.from(callRules(call, this.record, this.played, ...values));
  }

  private step(forward: boolean, side: Side | undefined): Game {
    const reply = callRules('game_step', this.record, this.played, forward, side ?? '');
    return this.seek((reply as { played: number }).played);
  }
}
