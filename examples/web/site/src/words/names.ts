import type { Base, BySide, Ending, Game, Position, Rules, Side, Value } from 'libkalah';
import { onlyHuman } from '../state/seats';
import { counted, tr } from './language';

export function sideName(side: Side): string {
  return side === 'north' ? tr('North', 'Север') : tr('South', 'Юг');
}

export function sidePossessive(side: Side): string {
  return side === 'north' ? tr('North’s', 'Севера') : tr('South’s', 'Юга');
}

export function levelName(level: number): string {
  return tr(`Level ${level}`, `Уровень ${level}`);
}

export function seatName(game: Game, side: Side): string {
  const { level, name } = game.players[side];
  if (level) return levelName(level);
  return name ?? (onlyHuman(game) ? tr('You', 'Вы') : tr('Player', 'Игрок'));
}

export function namesIn(game: Game): BySide<string> {
  return { south: seatName(game, 'south'), north: seatName(game, 'north') };
}

export function stones(count: number): string {
  return counted(count, ['stone', 'stones'], ['камень', 'камня', 'камней']);
}

export function moves(count: number): string {
  return counted(count, ['move', 'moves'], ['ход', 'хода', 'ходов']);
}

export function placeName(side: Side, pit: number): string {
  return pit
    ? tr(`${sidePossessive(side)} pit ${pit}`, `Лунка ${pit} ${sidePossessive(side)}`)
    : tr(`${sidePossessive(side)} kalah`, `Калах ${sidePossessive(side)}`);
}

export function moveName(number: number, side: Side, pit: number): string {
  return `${tr('Move', 'Ход')} ${number}: ${placeName(side, pit)}`;
}

/** An estimate has tenths, where there is room for them. */
export function margin({ score, exact }: Value, short = false): string {
  const size = Math.abs(score).toFixed(exact || short ? 0 : 1);
  const sign = Number(size) === 0 ? '' : score > 0 ? '+' : '−';
  return sign + tr(size, size.replace('.', ','));
}

export function partsOf(rules: Rules): [Base, Ending] {
  const [base] = rules.split('+');
  return [base as Base, rules.slice(base.length) as Ending];
}

export function baseNames(): Record<Base, string> {
  return {
    standard: tr('Standard', 'Обычные'),
    'empty-capture': tr('Empty capture', 'Пустой захват'),
    'no-capture': tr('No capture', 'Без захвата'),
    avalanche: tr('Avalanche', 'Лавина'),
  };
}

export function endingNames(): Record<Ending, string> {
  return {
    '': tr('Usual', 'Обычная'),
    '+stuck': tr('Until stuck', 'Пока есть ход'),
    '+finisher': tr('Finisher takes the rest', 'Остаток закончившему'),
    '+uncounted': tr('The rest is uncounted', 'Остаток не в счёт'),
  };
}

export function rulesName(rules: Rules): string {
  const [base, ending] = partsOf(rules);
  const name = baseNames()[base].toLowerCase();
  const title = tr(`${baseNames()[base]} rules`, `Правила: ${name}`);
  return ending ? `${title}, ${endingNames()[ending].toLowerCase()}` : title;
}

export function finalScore({ kalahs: { south, north } }: Position): string {
  return `${Math.max(south, north)}:${Math.min(south, north)}`;
}

export function stateOf(position: Position): string {
  const { toMove, outcome } = position;
  if (toMove) return tr(`${sideName(toMove)} to move`, `Ходит ${sideName(toMove)}`);
  const score = finalScore(position);
  if (outcome === 'south' || outcome === 'north')
    return tr(`${sideName(outcome)} wins, ${score}`, `Победил ${sideName(outcome)}, ${score}`);
  return tr(`A draw, ${score}`, `Ничья, ${score}`);
}
