import { expectType, whole } from './errors.js';
import { callRules, textArgument } from './host.js';
import { Position, toPosition, type ReadOptions, type Side } from './position.js';

export type GameReadOptions = ReadOptions;

interface GameReply {
  record: string;
  played: number;
  moves: number[];
  positions: unknown[];
  tags: [string, string][];
}

/** A start, its moves and its tags. It never changes: a move or an undo gives a new one. */
export class Game {
  private constructor(
    /** The text of a `.kalah` file, with every move, undone or not, and any comments. */
    readonly record: string,
    readonly moves: readonly number[],
    /** The position before each move, and after the last. */
    readonly positions: readonly Position[],
    readonly tags: readonly (readonly [name: string, value: string])[],
    /** How many of `moves` stand. The rest are undone. */
    readonly played: number,
  ) {
    Object.freeze(this);
  }

  static start(position = Position.start()): Game {
    return Game.from(callRules('game_start', position.rules, position.text));
  }

  /** Reads a record. Bytes must be UTF-8: decode any others first, with a `TextDecoder`. */
  static read(record: string | Uint8Array, options: GameReadOptions = {}): Game {
    const { rules = '', pits = 0, numbering = 'own' } = options;
    return Game.from(
      callRules('game_read', textArgument(record), rules, whole('pits', pits), numbering),
    );
  }

  private static from(reply: unknown): Game {
    const { record, moves, positions, tags, played } = reply as GameReply;
    return new Game(record, moves, Object.freeze(positions.map(toPosition)), tags, played);
  }

  /** After the moves that stand. */
  get position(): Position {
    return this.positions[this.played];
  }

  /** The moves that stand, such as `3-6 2-1 5`. */
  get movesText(): string {
    return this.positions[0].writeMoves(this.moves.slice(0, this.played));
  }

  /** Undone moves are forgotten, unless this is the first of them. */
  play(pit: number): Game {
    return Game.from(callRules('game_play', this.record, this.played, whole('pit', pit)));
  }

  playText(moves: string, { numbering = 'own' }: Pick<ReadOptions, 'numbering'> = {}): Game {
    return Game.from(
      callRules('game_play_text', this.record, this.played, textArgument(moves), numbering),
    );
  }

  /** Undoes or redoes moves until `played` of them stand. */
  seek(played: number): Game {
    whole('played', played, this.moves.length);
    return new Game(this.record, this.moves, this.positions, this.tags, played);
  }

  /** Goes back a move; or to where `side` was last to move. Where it cannot, it stays. */
  undo(side?: Side): Game {
    return this.step(false, side);
  }

  redo(side?: Side): Game {
    return this.step(true, side);
  }

  /** The first tag of this name, in any case. */
  tag(name: string): string | undefined {
    return this.tags.find(([found]) => found.toLowerCase() === name.toLowerCase())?.[1];
  }

  withTag(name: string, value: string): Game {
    expectType(typeof name === 'string' && typeof value === 'string', 'a tag is two strings');
    return Game.from(callRules('game_set_tag', this.record, this.played, name, value));
  }

  private step(forward: boolean, side: Side | undefined): Game {
    const reply = callRules('game_step', this.record, this.played, forward, side ?? '');
    return this.seek((reply as GameReply).played);
  }
}
