// Moves and the pie rule, as the bridge takes them.
import { checkedInteger } from './errors.js';
import { about } from './host.js';

/** A pit's number, from 1. Under the pie rule it may be a swap, and the players change seats. */
export type Move = number | 'swap';

/**
 * The pie rule: the second player may swap after the first whole `turn`, or after the first `move`,
 * which then earns no extra turn.
 */
export type Pie = 'turn' | 'move';

const NO_PIT = 0;

/** In C a swap is `maxPits + 1`. So a larger pit becomes 0, which is refused. */
export function moveArgument(move: Move): number {
  if (move === 'swap') return about.maxPits + 1;
  return checkedInteger('pit', move) > about.maxPits ? NO_PIT : move;
}

export function pieArgument(pie: Pie | 'offered' | null = null): string {
  if ([null, 'turn', 'move', 'offered'].includes(pie)) return pie ?? '';
  throw new RangeError(`pie must be "turn", "move" or null, not ${JSON.stringify(pie)}`);
}

/** A game must hold its opening, since that is what a swap takes over. */
export function rejectOfferedSwap(pie: Pie | 'offered' | null | undefined): void {
  if (pie === 'offered')
    throw new RangeError('a game cannot start with a swap on offer: start it before the opening');
}
