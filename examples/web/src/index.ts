export { Engine } from './engine.js';
export type { BestOptions, EngineOptions, Limits, ReviewOptions, SolveOptions } from './engine.js';
export { KalahError, type Clause, type Fault } from './errors.js';
export { Game, readPlayer, type GameReadOptions, type MoveNode, type Player } from './game.js';
export { about, type About } from './host.js';
export type { Move, Pie } from './moves.js';
export { Position } from './position.js';
export type {
  Base,
  Board,
  BySide,
  Ending,
  MoveEvent,
  MoveSummary,
  Numbering,
  PositionReadOptions,
  ReadOptions,
  Rules,
  Side,
  StartOptions,
} from './position.js';
export type { CallOptions } from './queue.js';
export type * from './results.js';
export { reviewOf } from './review.js';
