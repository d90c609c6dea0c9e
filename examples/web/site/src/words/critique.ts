// A review in words. The grades and the reasons are the library's.
import type { Grade, Totals, Verdict } from 'libkalah';
import { opposite } from '../state/seats';
import { counted, tr } from './language';
import { margin, moves, sideName, sidePossessive } from './names';

export const ERROR_GRADES = ['blunder', 'mistake', 'inaccuracy'] as const;
export const GRADE_MARKS: Record<Grade, string> = {
  best: '',
  inaccuracy: '?!',
  mistake: '?',
  blunder: '??',
};

export function gradeName(grade: Grade): string {
  return {
    best: tr('Best', 'Лучший ход'),
    inaccuracy: tr('Inaccuracy', 'Неточность'),
    mistake: tr('Mistake', 'Ошибка'),
    blunder: tr('Blunder', 'Грубая ошибка'),
  }[grade];
}

export function gradeMeaning(grade: (typeof ERROR_GRADES)[number]): string {
  return {
    inaccuracy: tr('lowers the margin by less than 4', 'ухудшает итог меньше чем на 4'),
    mistake: tr(
      'lowers it by 4 or more, and the result stands',
      'ухудшает итог на 4 и больше, но исход прежний',
    ),
    blunder: tr('gives up a win or a draw', 'упускает выигрыш или ничью'),
  }[grade];
}

/** Of one side's moves. */
export function describeTotals({ moves: made, exact, graded }: Totals): string {
  if (made === 0) return tr('no moves', 'ходов не было');
  const counts = {
    blunder: counted(
      graded.blunder,
      ['blunder', 'blunders'],
      ['грубая ошибка', 'грубые ошибки', 'грубых ошибок'],
    ),
    mistake: counted(graded.mistake, ['mistake', 'mistakes'], ['ошибка', 'ошибки', 'ошибок']),
    inaccuracy: counted(
      graded.inaccuracy,
      ['inaccuracy', 'inaccuracies'],
      ['неточность', 'неточности', 'неточностей'],
    ),
  };
  const faults = ERROR_GRADES.filter((grade) => graded[grade] > 0).map((grade) => counts[grade]);
  const none = exact
    ? tr('perfect play', 'безошибочная игра')
    : tr('no mistake found', 'ошибок не найдено');
  return `${faults.join(', ') || none} ${tr('in', 'за')} ${moves(made)}`;
}

export function describeReason({ reason, stones }: Verdict): string {
  if (!reason) return '';
  const prey = tr(String(stones), counted(stones, ['', ''], ['камня', 'камней', 'камней']));
  return {
    'missed-extra-turn': tr('missed an extra turn', 'упущен повторный ход'),
    'missed-capture': tr(`missed a capture of ${prey}`, `упущен захват ${prey}`),
    'allowed-capture': tr(`allowed a capture of ${prey}`, `допущен захват ${prey}`),
  }[reason];
}

function describeCost({ side, slip, exact, margin: best, loss }: Verdict): string {
  const [from, to] = [best, best - loss].map((score) => margin({ score, exact }));
  const fall = tr(`from ${from} to ${to}`, `с ${from} до ${to}`);
  if (!slip)
    return tr(
      `it lowered ${sidePossessive(side)} margin ${fall}`,
      `итог для ${sidePossessive(side)} снизился ${fall}`,
    );
  const change = {
    'win-to-draw': tr('turned a win into a draw', 'ничья вместо выигрыша'),
    'draw-to-loss': tr('turned a draw into a loss', 'проигрыш вместо ничьей'),
    'win-to-loss': tr('turned a win into a loss', 'проигрыш вместо выигрыша'),
  }[slip];
  return `${exact ? tr('it ', '') : tr('it likely ', 'похоже, ')}${change} (${fall})`;
}

export function describeVerdict(verdict: Verdict): string {
  const doubt = verdict.exact ? '' : tr(' This is only an estimate.', ' Это лишь прикидка.');
  if (verdict.grade === 'best')
    return verdict.exact
      ? tr('A perfect move.', 'Точный ход.')
      : tr('It looks best.', 'Лучшего не видно.') + doubt;
  const reason = verdict.reason
    ? tr(` It ${describeReason(verdict)}.`, ` Причина: ${describeReason(verdict)}.`)
    : '';
  return `${gradeName(verdict.grade)}: ${describeCost(verdict)}.${reason}${doubt}`;
}

export function describeBetter({ better }: Verdict): string {
  return tr(`Better was ${better.join('-')}.`, `Лучше ${better.join('-')}.`);
}

/** How the move that was played is punished. Empty if the review has no reply to it. */
export function describeReply({ side, move, rest, reply }: Verdict): string {
  if (reply.length === 0) return '';
  const [played, other, answer] = [
    [move, ...rest].join('-'),
    sideName(opposite(side)),
    reply.join('-'),
  ];
  return tr(
    `After ${played}, ${other} answers ${answer}.`,
    `На ход ${played} ${other} отвечает ${answer}.`,
  );
}
