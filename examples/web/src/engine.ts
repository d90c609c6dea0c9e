import { expectType, checkedInteger, checkedBigInt } from './errors.js';
import type { Game } from './game.js';
import { about } from './host.js';
import {
  positionArguments,
  startArguments,
  toPosition,
  type Position,
  type StartOptions,
} from './position.js';
import { Queue, type CallOptions } from './queue.js';
import type { FairStart, Result, Review, ReviewProgress } from './results.js';
import { reviewOf } from './review.js';

export interface EngineOptions {
  /** A ceiling on all of the engine's memory, from 16 to 1024. By default 256. */
  readonly memoryMb?: number;
  /** Makes the default all that an engine can use here: 1024 MB, still on one thread. */
  readonly wholeMachine?: boolean;
}

/** The first limit reached ends a call. Unlike a time, nodes give a new engine repeatable answers. */
export interface Limits {
  readonly timeMs?: number;
  readonly nodes?: number;
}

/**
 * `onUpdate` gets the result so far, each time that it is deeper or more of it is proved. It is not
 * called for a position that has a `pie`.
 */
export interface SolveOptions extends Limits, CallOptions<Result> {
  /** Also value every pit, and a swap. */
  readonly allMoves?: boolean;
}

export interface BestOptions extends SolveOptions {
  /** In turns. */
  readonly depth?: number;
  /** From 1, for a child, to 9, full strength. */
  readonly level?: number;
  /** Varies the play of levels below 9, repeatably. */
  readonly seed?: number;
}

export type ReviewOptions = Limits & CallOptions<ReviewProgress>;

const MIN_MEMORY_MB = 16;
const MAX_MEMORY_MB = 1024;
const DEFAULT_MEMORY_MB = 256;

/** The player and the solver, in a worker. Calls run one after another, and share its tables. */
export class Engine {
  private readonly queue: Queue;

  /** It is cheap: the worker starts with the first call. */
  constructor({
    wholeMachine,
    memoryMb = wholeMachine ? MAX_MEMORY_MB : DEFAULT_MEMORY_MB,
  }: EngineOptions = {}) {
    this.queue = new Queue(checkedInteger('memoryMb', memoryMb, MAX_MEMORY_MB, MIN_MEMORY_MB));
  }

  /** The best turn that the limits allow. With none it takes a second. */
  best(position: Position, options: BestOptions = {}): Promise<Result> {
    return this.search(false, position, options);
  }

  /** Proves the margin and a perfect line. If a limit comes first, the result is not `exact`. */
  solve(position: Position, options: SolveOptions = {}): Promise<Result> {
    return this.search(true, position, options);
  }

  /** Judges the moves that are played. The limits are for the whole game; with none, up to a minute. */
  async review(game: Game, options: ReviewOptions = {}): Promise<Review> {
    expectType(typeof game.record === 'string', 'a review needs a Game');
    const { timeMs = 0, nodes = 0 } = options;
    const { verdicts } = await this.queue.call<Pick<Review, 'verdicts'>, ReviewProgress>(
      'engine_review',
      [game.record, game.played, checkedInteger('timeMs', timeMs), checkedBigInt('nodes', nodes)],
      options,
    );
    return reviewOf(verdicts);
  }

  /** An uneven start within 2 stones of a draw. It fails if a few seconds find none. */
  async fairStart(
    seed: number,
    options: StartOptions & { readonly signal?: AbortSignal } = {},
  ): Promise<FairStart> {
    const args = [...startArguments(options), checkedBigInt('seed', seed)];
    const found = await this.queue.call<FairStart, never>('engine_fair_start', args, options);
    return { ...found, position: toPosition(found.position).withPie(options.pie ?? null) };
  }

  /** Ends the worker and frees its memory. Unfinished calls fail; a later one starts afresh. */
  close(): void {
    this.queue.drop(new Error('the engine was closed'));
  }

  private async search(solve: boolean, position: Position, options: BestOptions): Promise<Result> {
    expectType(typeof position.text === 'string', 'a search needs a Position');
    const { timeMs = 0, nodes = 0, depth = 0, level = 0, seed = 0, allMoves = false } = options;
    const limits = [
      checkedInteger('timeMs', timeMs),
      checkedBigInt('nodes', nodes),
      checkedInteger('depth', depth, about.maxDepth),
      checkedInteger('level', level, about.maxLevel),
      checkedBigInt('seed', seed),
    ];
    const watched = options.onUpdate !== undefined;
    return this.queue.call(
      'engine_search',
      [
        solve,
        ...positionArguments(position),
        position.scoredFor === 'north',
        ...limits,
        allMoves,
        watched,
      ],
      options,
    );
  }
}
