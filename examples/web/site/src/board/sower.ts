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

/** It only draws: the moves are made and saved before it begins. */
export class Sower {
  /** Null while the board is at rest. */
  readonly frame = signal<Frame | null>(null);
  /** How many moves of the turn it has yet to begin. */
  readonly movesLeft = signal(0);
  private runs = 0;

  async sow(from: Position, turn: readonly number[]): Promise<void> {
    const run = ++this.runs;
    const still = reducedMotion.matches;
    let position = from;
    for (const [index, pit] of turn.entries()) {
      const events = position.events(pit);
      const beat = BEAT_MS[settings.peek().pace] * Math.min(1, UNHURRIED_EVENTS / events.length);
      this.movesLeft.value = turn.length - index - 1;
      for (const event of still ? events.slice(-1) : events) {
        this.frame.value = { ...event, event };
        sound(still && event.kind === 'next-turn' ? { ...event, kind: 'drop' } : event);
        if (still && index === turn.length - 1) break;
        await new Promise((wake) => setTimeout(wake, still ? STILL_MS : beat * BEATS[event.kind]));
        if (this.runs !== run) return;
      }
      position = position.play(pit);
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
