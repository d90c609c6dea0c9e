// A view's place in one game. The moves themselves belong to saved-games.ts: what is shown is read
// from there, and every change is made to the latest saved tree.
import { batch, computed, signal } from '@preact/signals';
import { Game, type Side } from 'libkalah';
import { Sower } from '../board/sower';
import { tellMove } from '../words/story';
import { along, startsWith } from './lines';
import { announce, notice } from './notices';
import { gameOf, newId, recordIn, saveGame } from './saved-games';
import { isAnalysis, loneHuman } from './seats';

export interface Cursor {
  /** Nothing is saved under it until the game first changes. */
  readonly id: string;
  /** The game as this view left it: its line, and how many moves stood. */
  readonly seen: Game;
  /** Whose row is drawn nearest. */
  readonly near: Side;
  /** The view has no game of its own yet, and shows the one from Play. */
  readonly mirrorsPlay: boolean;
}

/** A cursor as JSON. Storage 1 has only `record`, `played`, and an `id` that may be null. */
export interface StoredCursor extends Partial<Pick<Cursor, 'near' | 'mirrorsPlay'>> {
  readonly id: string | null;
  readonly record: string;
  readonly played: number;
}

export function cursorAt(game: Game, id = newId()): Cursor {
  return { id, seen: game, near: loneHuman(game) ?? 'south', mirrorsPlay: false };
}

/** Null if it is missing or damaged. */
export function readCursor(stored: StoredCursor | undefined): Cursor | null {
  const game = gameOf(stored?.record ?? null);
  if (!stored || !game || !game.positions[stored.played]) return null;
  const cursor = cursorAt(game.seek(stored.played), stored.id ?? undefined);
  return { ...cursor, near: stored.near ?? cursor.near, mirrorsPlay: stored.mirrorsPlay ?? false };
}

/** The place of `seen` in a later tree of the same game. */
function samePlace(saved: Game, seen: Game): Game {
  const line = along(saved, seen.moves);
  return line.seek(Math.min(seen.played, line.played));
}

/** A view that stood at the last move keeps up with the moves made since. */
function caughtUp(record: string | null, seen: Game): Game {
  const saved = record === seen.record ? null : gameOf(record);
  if (!saved) return seen;
  const keepsUp = seen.played === seen.moves.length && startsWith(saved.moves, seen.moves);
  return keepsUp ? saved : samePlace(saved, seen);
}

/** After moves were taken back, the line that was played to its end is the game. */
function afterMove(game: Game, pit: number): Game {
  const next = game.play(pit);
  if (next.position.toMove || isAnalysis(next)) return next;
  return next.enterMain().positions.at(-1)?.toMove ? next.promote() : next;
}

export class OpenGame {
  readonly sower = new Sower();
  private readonly place = signal<Cursor>({ ...cursorAt(Game.start()), mirrorsPlay: true });
  private readonly record = computed(() => recordIn('game', this.place.value.id));
  private readonly shown = computed(() => caughtUp(this.record.value, this.place.value.seen));
  /** The user has gone back to an earlier move, and made none since. */
  private readonly lookingBack = signal(false);

  get game(): Game {
    return this.shown.value;
  }

  get cursor(): Cursor {
    return { ...this.place.value, seen: this.game };
  }

  get isSaved(): boolean {
    return this.record.value !== null;
  }

  /** The computer must not move: the user is looking back, or another window made the last move. */
  get isPaused(): boolean {
    return this.lookingBack.value || this.game.played !== this.place.value.seen.played;
  }

  toJSON(): StoredCursor {
    const { seen, ...rest } = this.cursor;
    return { ...rest, record: seen.record, played: seen.played };
  }

  open(cursor: Cursor): void {
    this.moveTo({ ...cursor, seen: caughtUp(recordIn('game', cursor.id), cursor.seen) });
  }

  /** Lets the computer move from here. */
  resume(): void {
    batch(() => {
      this.place.value = this.cursor;
      this.lookingBack.value = false;
    });
  }

  setNear(near: Side): void {
    this.place.value = { ...this.place.value, near };
  }

  seek(played: number): void {
    this.moveTo({ ...this.cursor, seen: this.game.seek(played) });
  }

  /** Goes to the last move of `line`, in any variation. */
  goTo(line: readonly number[]): void {
    // A saved game opens on the line where it was left.
    if (this.isSaved) this.edit((game) => along(game, line));
    else this.moveTo({ ...this.cursor, seen: along(this.game, line) });
  }

  /** Saves the whole turn at once. The animation only shows it, and may be cut short. */
  play(turn: readonly number[]): void {
    const { played } = this.game;
    batch(() => {
      this.edit((game) => turn.reduce(afterMove, game));
      this.lookingBack.value = false;
      const { positions } = this.game;
      turn.forEach((pit, i) => announce(tellMove(positions[played + i], pit)));
      void this.sower.sow(positions[played], turn);
    });
  }

  /** Changes the game at the place that is shown, and saves it. */
  edit(change: (game: Game) => Game): void {
    const { id, seen, near } = this.cursor;
    const record = recordIn('game', id);
    const saved = record === seen.record ? seen : gameOf(record);
    // Another window may just have saved moves that this one has not been told of.
    const latest =
      saved && saved !== seen ? along(saved, seen.moves).seek(0).playText(seen.movesText) : seen;
    const changed = change(latest);
    // A record that this version cannot read is never written over.
    const savedId = record !== null && !saved ? newId() : id;
    batch(() => {
      notice.value = null;
      // If the save fails, a new id stops the older saved record from hiding the change.
      const shownId = saveGame(savedId, changed) ? savedId : newId();
      this.moveTo({ id: shownId, seen: changed, near, mirrorsPlay: false });
    });
  }

  private moveTo(cursor: Cursor): void {
    batch(() => {
      this.sower.stop();
      this.place.value = cursor;
      this.lookingBack.value = cursor.seen.played < cursor.seen.moves.length;
    });
  }
}
