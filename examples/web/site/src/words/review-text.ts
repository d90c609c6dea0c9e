// A review in words, from the library's grades and reasons.
import type { Grade, Side, Totals, Verdict } from 'libkalah';
import { opposite } from '../state/seats';
import { _, ngettext } from './language';
import { margin, sideName } from './names';

export const ERROR_GRADES = ['blunder', 'mistake', 'inaccuracy'] as const;
type ErrorGrade = (typeof ERROR_GRADES)[number];

export const GRADE_MARKS: Record<Grade, string> = {
  best: '',
  inaccuracy: '?!',
  mistake: '?',
  blunder: '??',
};

function gradeName(grade: ErrorGrade): string {
  return { inaccuracy: _('Inaccuracy'), mistake: _('Mistake'), blunder: _('Blunder') }[grade];
}

export function explainGrade(grade: ErrorGrade): string {
  return {
    inaccuracy: _('Inaccuracy: it lowers the margin by less than 4.'),
    mistake: _('Mistake: it lowers the margin by 4 or more, and the result stands.'),
    blunder: _('Blunder: it gives up a win or a draw, by however few stones.'),
  }[grade];
}

function countOfGrade(grade: ErrorGrade, count: number): string {
  return {
    inaccuracy: ngettext('%d inaccuracy', '%d inaccuracies', count, count),
    mistake: ngettext('%d mistake', '%d mistakes', count, count),
    blunder: ngettext('%d blunder', '%d blunders', count, count),
  }[grade];
}

export function describeTotals(side: Side, { moves, exact, graded }: Totals): string {
  const name = sideName(side);
  if (moves === 0) return _('%s has not moved.', name);
  if (graded.best === moves)
    return exact
      ? ngettext(
          '%s: perfect play in %d move.',
          '%s: perfect play in %d moves.',
          moves,
          name,
          moves,
        )
      : ngettext(
          '%s: no mistake found in %d move.',
          '%s: no mistake found in %d moves.',
          moves,
          name,
          moves,
        );
  const counts = ERROR_GRADES.filter((grade) => graded[grade] > 0)
    .map((grade) => countOfGrade(grade, graded[grade]))
    .join(', ');
  return ngettext('%s: %s in %d move.', '%s: %s in %d moves.', moves, name, counts, moves);
}

function briefReason({ reason, stones }: Verdict): string {
  if (!reason) return '';
  return {
    'missed-extra-turn': _('missed an extra turn'),
    'missed-capture': ngettext('missed a capture of %d', 'missed a capture of %d', stones, stones),
    'allowed-capture': ngettext(
      'allowed a capture of %d',
      'allowed a capture of %d',
      stones,
      stones,
    ),
  }[reason];
}

/** As a note in the list of moves. Empty for a best move. */
export function describeBriefly(verdict: Verdict): string {
  if (verdict.grade === 'best') return '';
  const note = [gradeName(verdict.grade), briefReason(verdict)].filter(Boolean).join(': ');
  return verdict.exact ? note : _('%s (estimate)', note);
}

function describeReason({ reason, stones }: Verdict): string {
  if (!reason) return '';
  return {
    'missed-extra-turn': _('It missed an extra turn.'),
    'missed-capture': ngettext(
      'It missed a capture of %d.',
      'It missed a capture of %d.',
      stones,
      stones,
    ),
    'allowed-capture': ngettext(
      'It allowed a capture of %d.',
      'It allowed a capture of %d.',
      stones,
      stones,
    ),
  }[reason];
}

function describeCost({
  side,
  changesSeat,
  grade,
  slip,
  exact,
  margin: best,
  loss,
}: Verdict): string {
  if (grade === 'best') return exact ? _('A perfect move.') : _('It looks best.');
  const [from, to] = [best, best - loss].map((score) => margin({ score, exact }));
  const values = [gradeName(grade), from, to] as const;
  switch (slip) {
    case 'win-to-draw':
      return exact
        ? _('%s: it turned a win into a draw (from %s to %s).', ...values)
        : _('%s: it likely turned a win into a draw (from %s to %s).', ...values);
    case 'draw-to-loss':
      return exact
        ? _('%s: it turned a draw into a loss (from %s to %s).', ...values)
        : _('%s: it likely turned a draw into a loss (from %s to %s).', ...values);
    case 'win-to-loss':
      return exact
        ? _('%s: it turned a win into a loss (from %s to %s).', ...values)
        : _('%s: it likely turned a win into a loss (from %s to %s).', ...values);
    case null:
      if (changesSeat) return _("%s: it lowered this player's margin from %s to %s.", ...values);
      return side === 'south'
        ? _("%s: it lowered South's margin from %s to %s.", ...values)
        : _("%s: it lowered North's margin from %s to %s.", ...values);
  }
}

export function describeVerdict(verdict: Verdict): string {
  const caveat = verdict.exact ? '' : _('This is only an estimate.');
  return [describeCost(verdict), describeReason(verdict), caveat].filter(Boolean).join(' ');
}

export function describeBetter({ better }: Verdict): string {
  return better[0] === 'swap'
    ? _('Better was to swap seats.')
    : _('Better was %s.', better.join('-'));
}

/** The opponent's best answer to the move that was played. Empty if the review has none. */
export function describeReply({ side, move, rest, reply }: Verdict): string {
  if (reply.length === 0) return '';
  if (move === 'swap') return _('After the swap, %s plays %s.', sideName(side), reply.join('-'));
  const played = [move, ...rest].join('-');
  if (reply[0] === 'swap') return _('After %s, the opponent swaps seats.', played);
  return _('After %s, %s answers %s.', played, sideName(opposite(side)), reply.join('-'));
}
