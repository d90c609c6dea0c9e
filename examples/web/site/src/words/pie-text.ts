// The pie rule in words. While a swap may come, a side's name does not say which player is meant.
import type { Game, Pie, Position, Value } from 'libkalah';
import { onlyHuman } from '../state/seats';
import { _ } from './language';
import { margin } from './names';

export function explainPie(pie: Pie | null): string {
  if (!pie) return _('Turn it on for a fair game from the even start.');
  return pie === 'turn'
    ? _(
        'A fairer game from the even start: after the first turn, the second player may swap seats.',
      )
    : _(
        'A fairer game from the even start: the first move earns no extra turn, and the second player may then swap seats.',
      );
}

/** For the player who is to move. Empty once no swap can come. */
export function adviseOnPie({ pie, toMove }: Position): string {
  if (!pie) return '';
  if (pie !== 'offered')
    return _('Your opponent may swap seats with you, so do not open too well.');
  return toMove === 'north'
    ? _("Sow a pit, or swap seats to take over South's stones.")
    : _("Sow a pit, or swap seats to take over North's stones.");
}

/** Who sits where, in a game that has a swap. */
export function describeSeats(game: Game): string {
  const human = onlyHuman(game);
  if (!human) return _('The players have swapped seats, so the board is turned round.');
  return human === 'south' ? _('You now play South.') : _('You now play North.');
}

/** `value` is that of the player who is to move. It must not be an exact 0. */
export function describePieOutlook({ pie }: Position, value: Value): string {
  const isFirst = pie !== 'offered';
  if (!value.exact)
    return isFirst
      ? _('The first player can expect about %s', margin(value))
      : _('The second player can expect about %s', margin(value));
  const lead = Math.abs(value.score);
  return isFirst === value.score > 0
    ? _('With perfect play, the first player wins by %d', lead)
    : _('With perfect play, the second player wins by %d', lead);
}
