import { batch, signal } from '@preact/signals';
import { Game } from 'libkalah';
import { Sower } from '../board/sower';
import { tellMove } from '../words/story';
import { announce } from './notices';
import { isAnalysis } from './seats';
import { newId, savedIds, savedRecord, saveRecord } from './shelf';

/** Enough to open a table again. It has the record too, since the shelf may not. */
export interface Bookmark {
  readonly id: string | null;
  readonly record: string;
  readonly played: number;
}

/** A record as this version writes it, so that a save in an earlier format equals its own game. */
function rewritten(record: string | null): string | null {
  try {
    return record === null ? null : Game.read(record).record;
  } catch {
    return record;
  }
}

/** After moves were taken back, the line that was played to its end is the game. */
function afterMove(game: Game, pit: number): Game {
  const next = game.play(pit);
  if (next.position.toMove || isAnalysis(next)) return next;
  return next.enterMain().positions.at(-1)?.toMove ? next.promote() : next;
}

/** A game that is being played or analysed. Every move is saved before it is shown. */
export class Table {
  readonly game = signal(Game.start());
  readonly sower = new Sower();
  /** The game's place on the shelf, and the record that this table last saw there. */
  private readonly shelved = signal<{ id: string; record: string } | null>(null);

  get bookmark(): Bookmark {
    const { record, played } = this.game.value;
    const shelved = this.shelved.value;
    return { id: shelved?.record === record ? shelved.id : null, record, played };
  }

  /** Without an `id`, the game is not saved until it changes. */
  open(game: Game, id: string | null = null): void {
    batch(() => {
      this.sower.stop();
      this.game.value = game;
      this.shelved.value = id === null ? null : { id, record: rewritten(savedRecord(id)) ?? '' };
    });
  }

  /** Saves the game at once, unless the shelf has it already. */
  keep(game: Game): void {
    const id = savedIds().find((saved) => rewritten(savedRecord(saved)) === game.record);
    this.open(game, id);
    if (!id) this.save();
  }

  /** The shelf knows best: another tab may have played on. */
  reopen({ id, record, played }: Bookmark): void {
    const saved = id === null ? null : savedRecord(id);
    const game = Game.read(saved ?? record);
    this.open(
      game.record === rewritten(record) ? game.seek(played) : game,
      saved === null ? null : id,
    );
  }

  /** The same game after an undo, a redo or a change of tags. */
  show(game: Game): void {
    batch(() => {
      this.sower.stop();
      this.change(game);
    });
  }

  async playTurn(pits: readonly number[]): Promise<void> {
    await this.sower.sow(this.game.peek().position, pits, (before, pit) => {
      this.change(afterMove(this.game.peek(), pit));
      announce(tellMove(before, pit));
    });
  }

  private change(game: Game): void {
    const before = this.game.peek();
    this.game.value = game;
    if (game.record !== before.record) this.save();
  }

  /** If another tab has changed the saved game, this one goes on in a copy. */
  private save(): void {
    const { record } = this.game.peek();
    const shelved = this.shelved.peek();
    const id =
      shelved && rewritten(savedRecord(shelved.id)) === shelved.record ? shelved.id : newId();
    if (saveRecord(id, record)) this.shelved.value = { id, record };
  }
}
