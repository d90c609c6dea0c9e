// A view's place in one game. The moves themselves belong to saved-games.ts: what is shown is read
// from there, and every change is made to the latest saved tree.
import { batch, computed, signal } from '@preact/signals';
import { Game, type Move, type Side } from 'libkalah';
import { MoveAnimation } from '../board/animation';
import { describeMove } from '../words/move-text';
import { followLine, startsWith } from './lines';
import { announce } from './notices';
import { gameOf, isOnlyInMemory, newId, recordIn, saveGame } from './saved-games';
import { isAnalysis, onlyHuman, seatNow } from './seats';

export interface CursorState {
  /** A new game, or a copy, has nothing saved under it until it first changes. */
  readonly id: string;
  /** The game as this view left it: its current line, and how much of that was played. */
  readonly game: Game;
  /** Whose row is drawn nearest at the start. After a swap, that player's new row is. */
  readonly near: Side;
  /** The view has no game of its own yet, and shows the one from Play. */
  readonly mirrorsPlay: boolean;
}

/** A cursor as JSON. Version 1.0 wrote only `id`, `record` and `played`, with a null id if unsaved. */
export interface StoredState extends Partial<Pick<CursorState, 'near' | 'mirrorsPlay'>> {
  readonly id: string | null;
  readonly record: string;
  readonly played: number;
  /** Storage did not take this record, so it is newer than the saved one. */
  readonly saveFailed?: boolean;
}

export function cursorStateOf(game: Game, id = newId()): CursorState {
  return { id, game, near: onlyHuman(game.seek(0)) ?? 'south', mirrorsPlay: false };
}

/** Null if it is missing or damaged. */
export function readState(stored: StoredState | undefined): CursorState | null {
  const game = gameOf(stored?.record ?? null);
  if (!stored || !game || !game.positions[stored.played]) return null;
  const state = cursorStateOf(game.seek(stored.played), stored.id ?? undefined);
  const { near = state.near, mirrorsPlay = stored.id === null } = stored;
  return { ...state, near, mirrorsPlay };
}

/** Finds `seen` in the saved tree. If it was at its last move, it advances over the moves made since. */
function withLatestMoves(record: string | null, seen: Game): Game {
  const saved = record === seen.record ? null : gameOf(record);
  if (!saved) return seen;
  if (seen.played === seen.moves.length && startsWith(saved.moves, seen.moves)) return saved;
  const line = followLine(saved, seen.moves);
  return line.seek(Math.min(seen.played, line.played));
}

/** Plays `move`. Outside an analysis, a finished variation replaces an unfinished main line. */
function afterMove(game: Game, move: Move): Game {
  const next = game.play(move);
  if (next.position.toMove || isAnalysis(next)) return next;
  return next.enterMain().positions.at(-1)?.toMove ? next.promote() : next;
}

export class Cursor {
  readonly animation = new MoveAnimation();
  private readonly lastSeen = signal(cursorStateOf(Game.start()));
  /** A game that another window deletes stays on screen here. */
  private readonly record = computed(() => {
    const { id } = this.lastSeen.value;
    return recordIn('game', id) ?? recordIn('bin', id);
  });
  private readonly shown = computed(() =>
    withLatestMoves(this.record.value, this.lastSeen.value.game),
  );
  // These two are computed, so that a change to another game does not re-render their readers.
  private readonly hasRecord = computed(() => recordIn('game', this.lastSeen.value.id) !== null);
  private readonly saveFailed = computed(() => isOnlyInMemory(this.lastSeen.value.id));
  /** Set by going back to an earlier move, or deleting one, and cleared by making one. */
  private readonly paused = signal(false);

  get game(): Game {
    return this.shown.value;
  }

  get state(): CursorState {
    return { ...this.lastSeen.value, game: this.game };
  }

  /** Whose row is drawn nearest now. */
  get nearSide(): Side {
    return seatNow(this.game, this.lastSeen.value.near);
  }

  /** The index of the last move that the animation has begun to show; negative if there is none. */
  get lastShownMove(): number {
    return this.game.played - this.animation.movesLeft.value - 1;
  }

  /** The game is listed in Games, even if it is only in memory. */
  get isSaved(): boolean {
    return this.hasRecord.value;
  }

  /** The computer must not move: it is paused, or another window made the last move. */
  get isPaused(): boolean {
    return this.paused.value || this.game.played !== this.lastSeen.value.game.played;
  }

  toJSON(): StoredState {
    const { game, ...rest } = this.state;
    const saveFailed = this.saveFailed.value || undefined;
    return { ...rest, record: game.record, played: game.played, saveFailed };
  }

  open(state: CursorState): void {
    this.moveTo({ ...state, game: withLatestMoves(recordIn('game', state.id), state.game) });
  }

  setPaused(paused: boolean): void {
    batch(() => {
      this.lastSeen.value = this.state;
      this.paused.value = paused;
    });
  }

  setNear(near: Side): void {
    this.lastSeen.value = { ...this.lastSeen.value, near };
  }

  seek(played: number): void {
    this.moveTo({ ...this.state, game: this.game.seek(played) });
  }

  /** Goes to the last move of `line`, in any variation. */
  goTo(line: readonly Move[]): void {
    // The record names the current line, so that the game opens there next time.
    if (this.isSaved) this.edit((game) => followLine(game, line));
    else this.moveTo({ ...this.state, game: followLine(this.game, line) });
  }

  /** Saves the whole turn at once. The animation only shows it, and may be cut short. */
  play(turn: readonly Move[]): void {
    const { played } = this.game;
    batch(() => {
      this.edit((game) => turn.reduce(afterMove, game));
      this.paused.value = false;
      const { positions } = this.game;
      turn.forEach((move, i) => announce(describeMove(positions[played + i], move)));
      void this.animation.play(positions[played], turn);
    });
  }

  /** Changes the game at the place that is shown, and saves it. */
  edit(change: (game: Game) => Game): void {
    const { id, game, near } = this.state;
    const record = recordIn('game', id);
    const saved = record === game.record ? game : gameOf(record);
    // Another window may just have saved moves that this one has not been told of.
    const latest =
      saved && saved !== game
        ? followLine(saved, game.moves).seek(0).playText(game.movesText)
        : game;
    const changed = change(latest);
    // A record that this version cannot read is never written over.
    const savedId = record !== null && !saved ? newId() : id;
    batch(() => {
      saveGame(savedId, changed);
      this.moveTo({ id: savedId, game: changed, near, mirrorsPlay: false });
    });
  }

  private moveTo(state: CursorState): void {
    batch(() => {
      this.animation.stop();
      this.lastSeen.value = state;
      this.paused.value = state.game.played < state.game.moves.length;
    });
  }
}
