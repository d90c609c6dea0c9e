// Moves and values in words, from the library's summaries and results.
import type { Move, MoveSummary, Position, Result, Side } from 'libkalah';
import { opposite } from '../state/seats';
import { _, ngettext, withoutFullStop } from './language';
import { margin, sideName } from './names';
import { describePieOutlook } from './pie-text';
import { partsOf } from './rules-text';

function describeSweep(before: Position, { swept, uncounted }: MoveSummary): string {
  const taker = swept.north > 0 ? 'north' : 'south';
  const left = swept[taker] + uncounted;
  const [, ending] = partsOf(before.rules);
  if (uncounted > 0)
    return ngettext(
      'A row is empty, and what is left counts for nobody: %d stone.',
      'A row is empty, and what is left counts for nobody: %d stones.',
      left,
      left,
    );
  if (left === 0) return _('Both rows are empty.');
  if (ending === '+finisher')
    return taker === 'south'
      ? ngettext(
          "South's row is empty, so South takes what is left in the other: %d stone.",
          "South's row is empty, so South takes what is left in the other: %d stones.",
          left,
          left,
        )
      : ngettext(
          "North's row is empty, so North takes what is left in the other: %d stone.",
          "North's row is empty, so North takes what is left in the other: %d stones.",
          left,
          left,
        );
  if (ending === '+stuck')
    return ngettext(
      '%s has nothing to sow, so %s sweeps up what is left: %d stone.',
      '%s has nothing to sow, so %s sweeps up what is left: %d stones.',
      left,
      sideName(opposite(taker)),
      sideName(taker),
      left,
    );
  return taker === 'south'
    ? ngettext(
        "North's row is empty, so South sweeps up what is left: %d stone.",
        "North's row is empty, so South sweeps up what is left: %d stones.",
        left,
        left,
      )
    : ngettext(
        "South's row is empty, so North sweeps up what is left: %d stone.",
        "South's row is empty, so North sweeps up what is left: %d stones.",
        left,
        left,
      );
}

function describeSowing(mover: string, pit: number, summary: MoveSummary): string {
  const { captured, capturePit, lifts, extraTurn } = summary;
  if (captured > 0)
    return ngettext(
      '%s sows pit %d, ends in empty pit %d and captures %d stone opposite.',
      '%s sows pit %d, ends in empty pit %d and captures %d stones opposite.',
      captured,
      mover,
      pit,
      capturePit,
      captured,
    );
  if (capturePit)
    return _(
      '%s sows pit %d, ends in empty pit %d and captures that one stone.',
      mover,
      pit,
      capturePit,
    );
  if (lifts > 1)
    return extraTurn
      ? ngettext(
          '%s sows pit %d (an avalanche through %d pit): the last stone lands in the kalah, so an extra turn.',
          '%s sows pit %d (an avalanche through %d pits): the last stone lands in the kalah, so an extra turn.',
          lifts,
          mover,
          pit,
          lifts,
        )
      : ngettext(
          '%s sows pit %d (an avalanche through %d pit).',
          '%s sows pit %d (an avalanche through %d pits).',
          lifts,
          mover,
          pit,
          lifts,
        );
  return extraTurn
    ? _('%s sows pit %d: the last stone lands in the kalah, so an extra turn.', mover, pit)
    : _('%s sows pit %d.', mover, pit);
}

export function describeMove(before: Position, move: Move): string {
  const mover = sideName(before.toMove as Side);
  if (move === 'swap')
    return _('The players swap seats, and the first player moves next, as %s.', mover);
  const summary = before.summary(move);
  const sowing = describeSowing(mover, move, summary);
  if (summary.gameOver) return `${sowing} ${describeSweep(before, summary)}`;
  const isDenied = before.pie === 'move' && before.withPie(null).summary(move).extraTurn;
  return isDenied
    ? `${sowing} ${_('Under this pie rule, the first move earns no extra turn.')}`
    : sowing;
}

export function describeEmpty(pit: number): string {
  return _('Pit %d is empty.', pit);
}

/** A list of what a move would do. */
export function describeEffects(before: Position, pit: number): string {
  const { gained, extraTurn, capturePit, gameOver } = before.summary(pit);
  const effects = [
    capturePit && _('a capture'),
    gained && ngettext('%d stone to the kalah', '%d stones to the kalah', gained, gained),
    extraTurn && _('move again'),
    gameOver && _('the game ends'),
  ].filter(Boolean);
  return effects.join(', ') || _('the turn passes');
}

export function describeOutlook(position: Position, result: Result): string {
  const side = position.scoredFor;
  // The margin may be proved before every pit's value is.
  const value = result.lower === result.upper ? { score: result.lower, exact: true } : result;
  const { score, exact } = value;
  if (position.pie && (score !== 0 || !exact)) return describePieOutlook(position, value);
  if (!exact) return _('%s can expect about %s', sideName(side), margin(value));
  const winner = sideName(score > 0 ? side : opposite(side));
  return withoutFullStop(
    score === 0
      ? _('With perfect play, a draw.')
      : _('With perfect play, %s wins by %d.', winner, Math.abs(score)),
  );
}
