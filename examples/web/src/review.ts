import { callRules } from './host.js';
import { moveArgument } from './moves.js';
import type { Review, Verdict } from './results.js';

/** Adds up a game's verdicts. Use it to renew a review after replacing some of its verdicts. */
export function reviewOf(verdicts: readonly Verdict[]): Review {
  const numbers = Float64Array.from(
    verdicts.flatMap(({ side, changesSeat, best, exact, margin, loss }) =>
      [side === 'north', changesSeat === true, moveArgument(best), exact, margin, loss].map(Number),
    ),
  );
  const sums = callRules('review_totals', new Uint8Array(numbers.buffer));
  return { verdicts, ...(sums as Omit<Review, 'verdicts'>) };
}
