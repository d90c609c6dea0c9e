// Moves and values in words. The facts are the library's.
import type { MoveSummary, Position, Result, Side } from 'libkalah';
import { opposite } from '../state/seats';
import { tr } from './language';
import { margin, partsOf, sideName, sidePossessive, stones } from './names';

function describeSweep(before: Position, { swept, uncounted }: MoveSummary): string {
  const taker = swept.north > 0 ? 'north' : 'south';
  const [name, rest] = [sideName(taker), stones(swept[taker] + uncounted)];
  const [, ending] = partsOf(before.rules);
  if (uncounted > 0)
    return tr(
      `A row is empty, and what is left counts for nobody: ${rest}.`,
      `Ряд опустел, а остаток никому не достаётся: ${rest}.`,
    );
  if (swept[taker] === 0) return tr('Both rows are empty.', 'Оба ряда опустели.');
  if (ending === '+finisher')
    return tr(
      `${sidePossessive(taker)} row is empty, so ${name} takes what is left in the other: ${rest}.`,
      `Ряд ${sidePossessive(taker)} опустел, и ${name} забирает остаток чужого ряда: ${rest}.`,
    );
  const other = opposite(taker);
  const cause =
    ending === '+stuck'
      ? tr(`${sideName(other)} has nothing to sow`, `${sideName(other)} остался без хода`)
      : tr(`${sidePossessive(other)} row is empty`, `Ряд ${sidePossessive(other)} опустел`);
  return tr(
    `${cause}, so ${name} sweeps up what is left: ${rest}.`,
    `${cause}, и ${name} забирает остаток своего ряда: ${rest}.`,
  );
}

function describeLanding({ extraTurn, captured, capturePit }: MoveSummary): string {
  if (extraTurn)
    return tr(
      ': the last stone lands in the kalah, so an extra turn',
      ': последний камень попал в калах, ещё ход',
    );
  if (!capturePit) return '';
  const prey = captured
    ? tr(`${stones(captured)} opposite`, `${stones(captured)} напротив`)
    : tr('that one stone', 'этот камень');
  return tr(
    `, ends in empty pit ${capturePit} and captures ${prey}`,
    `, попадает в пустую лунку ${capturePit} и берёт ${prey}`,
  );
}

export function describeMove(before: Position, pit: number): string {
  const summary = before.summary(pit);
  const mover = sideName(before.toMove as Side);
  const { lifts } = summary;
  const avalanche =
    lifts > 1
      ? tr(` (an avalanche through ${lifts} pits)`, ` (лавина, подхватов: ${lifts - 1})`)
      : '';
  const told = `${tr(`${mover} sows pit ${pit}`, `${mover} ходит из лунки ${pit}`)}${avalanche}${describeLanding(summary)}.`;
  return summary.gameOver ? `${told} ${describeSweep(before, summary)}` : told;
}

export function describeEmpty(pit: number): string {
  return tr(`Pit ${pit} is empty.`, `Лунка ${pit} пуста.`);
}

/** One step of a turn that is yet to be played. */
export function describeStep(before: Position, pit: number): string {
  const { gained, extraTurn, capturePit, gameOver } = before.summary(pit);
  const effects = [
    capturePit && tr('a capture', 'захват'),
    gained && tr(`${stones(gained)} to the kalah`, `${stones(gained)} в калах`),
    extraTurn && tr('move again', 'ещё ход'),
    gameOver && tr('the game ends', 'конец игры'),
  ].filter(Boolean);
  return effects.join(', ') || tr('the turn passes', 'ход переходит');
}

export function describeOutlook(side: Side, result: Result): string {
  // The margin may be proved before every pit's value is.
  const value = result.lower === result.upper ? { score: result.lower, exact: true } : result;
  const { score, exact } = value;
  if (!exact)
    return tr(
      `${sideName(side)} can expect about ${margin(value)}`,
      `${sideName(side)} может ждать около ${margin(value)}`,
    );
  if (score === 0) return tr('With perfect play, a draw', 'При точной игре ничья');
  const [winner, lead] = [sideName(score > 0 ? side : opposite(side)), Math.abs(score)];
  return tr(
    `With perfect play, ${winner} wins by ${lead}`,
    `При точной игре ${winner} выигрывает с перевесом ${lead}`,
  );
}
