// Shows moves stone by stone, from the library's events.
import { batch, signal } from '@preact/signals';
import type { Board, Move, MoveEvent, Position } from 'libkalah';
import { settings } from '../state/settings';
import { sound } from './sound';

/** A board in the middle of a move. */
export interface Frame extends Board {
  readonly event?: MoveEvent;
}

/** How long each event is shown, as a multiple of the time for a drop. */
const EVENT_DURATIONS: Record<MoveEvent['kind'], number> = {
  lift: 1.4,
  drop: 1,
  capture: 2.6,
  sweep: 1.4,
  'extra-turn': 3,
  'next-turn': 0.6,
  'game-over': 1,
};
const DROP_MS = { slow: 340, usual: 190, fast: 70 };

/** A move with more events is shown faster, so that it takes about as long as this many. */
const MAX_EVENTS_AT_SET_PACE = 24;

/** With reduced motion: how long each move of a turn stays on the board. */
const REDUCED_MOTION_MS = 500;

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** Only draws. The moves are made and saved before the animation begins. */
export class MoveAnimation {
  /** Null while the board is at rest. */
  readonly frame = signal<Frame | null>(null);
  /** How many moves of the turn have not been shown yet. */
  readonly movesLeft = signal(0);
  private runs = 0;

  async play(from: Position, turn: readonly Move[]): Promise<void> {
    const run = ++this.runs;
    const still = reducedMotion.matches;
    let position = from;
    for (const [index, move] of turn.entries()) {
      const events = position.events(move);
      const dropMs =
        DROP_MS[settings.peek().pace] * Math.min(1, MAX_EVENTS_AT_SET_PACE / events.length);
      this.movesLeft.value = turn.length - index - 1;
      for (const event of still ? events.slice(-1) : events) {
        this.frame.value = { ...event, event };
        sound(still && event.kind === 'next-turn' ? { ...event, kind: 'drop' } : event);
        if (still && index === turn.length - 1) break;
        await new Promise((wake) =>
          setTimeout(wake, still ? REDUCED_MOTION_MS : dropMs * EVENT_DURATIONS[event.kind]),
        );
        if (this.runs !== run) return;
      }
      position = position.play(move);
    }
    this.stop();
  }

  stop(): void {
    this.runs++;
    batch(() => {
      this.frame.value = null;
      this.movesLeft.value = 0;
    });
  }
}
