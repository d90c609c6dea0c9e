// Whether the board is drawn vertically. This depends only on the window, and not on the space that a
// view leaves for the board, so that the board never rotates during a game.
import { signal } from '@preact/signals';
import { settings } from '../state/settings';
import { fitsBetterUpright, type Size } from './geometry';

/** About how much of an upright window's height the board gets. */
const BOARD_SHARE = 0.52;

function windowSize(): Size {
  return { width: innerWidth, height: innerHeight };
}

// A phone's keyboard or address bar changes only the height, and must not turn the board.
const size = signal(windowSize());
addEventListener('resize', () => {
  if (innerWidth !== size.peek().width) size.value = windowSize();
});

export function isUpright(pits: number): boolean {
  const { lie } = settings.value;
  if (lie !== 'auto') return lie === 'upright';
  const { width, height } = size.value;
  return height > width && fitsBetterUpright({ width, height: height * BOARD_SHARE }, pits);
}
