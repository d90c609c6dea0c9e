// Shows moves stone by stone, from the library's events.
import { batch, signal } from '@preact/signals';
import type { Board, MoveEvent, Position } from 'libkalah';
import { settings } from '../state/settings';
import { sound } from './sound';

/** A board in the middle of a move. */
export interface Frame extends Board {
  readonly event?: MoveEvent;
}

const BEATS: Record<MoveEvent['kind'], number> = {
  lift: 1.4,
  drop: 1,
  capture: 2.6,
  sweep: 1.4,
  'extra-turn': 3,
  'next-turn': 0.6,
  'game-over': 1,
};
const BEAT_MS = { slow: 340, usual: 190, fast: 70 };

/** A longer move is sown faster, so that it takes about as long as one of so many events. */
const UNHURRIED_EVENTS = 24;

/** With reduced motion: how long each move of a turn stays on the board. */
const STILL_MS = 500;

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

interface Run {
  hurried: boolean;
  wake?: () => void;
}

export class Sower {
  /** Null while the board is at rest. */
  readonly frame = signal<Frame | null>(null);
  private run: Run | null = null;

  /** Calls `onMove` as each move begins. */
  async sow(
    from: Position,
    pits: readonly number[],
    onMove: (before: Position, pit: number) => void,
  ): Promise<void> {
    this.stop();
    const run: Run = (this.run = { hurried: false });
    let position = from;
    for (const [index, pit] of pits.entries()) {
      const before = position;
      position = before.play(pit);
      batch(() => {
        this.frame.value = before;
        onMove(before, pit);
      });
      await this.show(run, before.events(pit), index + 1 < pits.length);
      if (this.run !== run) return;
    }
    this.stop();
  }

  /** Plays the rest of the turn at once. */
  skip(): void {
    if (this.run) this.run.hurried = true;
    this.run?.wake?.();
  }

  /** Leaves the rest of the turn unplayed. */
  stop(): void {
    this.skip();
    this.run = null;
    this.frame.value = null;
  }

  private async show(run: Run, events: readonly MoveEvent[], goesOn: boolean): Promise<void> {
    const still = reducedMotion.matches;
    const beat = BEAT_MS[settings.peek().pace] * Math.min(1, UNHURRIED_EVENTS / events.length);
    for (const event of still ? events.slice(-1) : events) {
      if (run.hurried) return;
      this.frame.value = { ...event, event };
      sound(still && event.kind === 'next-turn' ? { ...event, kind: 'drop' } : event);
      if (still && !goesOn) return;
      await new Promise<void>((resolve) => {
        run.wake = resolve;
        setTimeout(resolve, still ? STILL_MS : beat * BEATS[event.kind]);
      });
    }
  }
}
