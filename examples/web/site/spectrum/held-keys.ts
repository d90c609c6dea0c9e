// The Spectrum's keys that are down. The game reads them once a frame, and a tap may be shorter than
// that. So each change waits in a queue, until the one before it has lasted long enough.
import { signal } from '@preact/signals';

const LEAST_FRAMES = 3;

/** By what holds them: a finger, or a key of the real keyboard. */
const holders = new Map<string, readonly string[]>();
const queue: (readonly string[])[] = [];
let framesUnchanged = 0;

/** As the Spectrum sees them. */
export const keysDown = signal<readonly string[]>([]);

function queueChange(): void {
  queue.push([...holders.values()].flat());
}

export function hold(holder: string, keys: readonly string[]): void {
  if (holders.has(holder)) return;
  holders.set(holder, keys);
  queueChange();
}

export function release(holder: string): void {
  if (holders.delete(holder)) queueChange();
}

export function releaseAll(): void {
  for (const holder of holders.keys()) release(holder);
}

/** Drops the presses that the Spectrum has not seen yet. */
export function forgetPresses(): void {
  holders.clear();
  queue.length = 0;
}

export function keysOfNextFrame(): readonly string[] {
  framesUnchanged++;
  const next = framesUnchanged >= LEAST_FRAMES && queue.shift();
  if (next) {
    keysDown.value = next;
    framesUnchanged = 0;
  }
  return keysDown.value;
}
