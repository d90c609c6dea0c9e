import type { BySide, Game, Move, Position, Side, Value } from 'libkalah';
import { onlyHuman } from '../state/seats';
import { _, language, pgettext, withoutFullStop } from './language';

export function sideName(side: Side): string {
  return side === 'north' ? _('North') : _('South');
}

export function playerName(game: Game, side: Side): string {
  const { level, name } = game.players[side];
  if (level) return _('Level %d', level);
  return name ?? (onlyHuman(game) ? _('You') : _('Player'));
}

export function playerNames(game: Game): BySide<string> {
  return { south: playerName(game, 'south'), north: playerName(game, 'north') };
}

/** Pit 0 is the kalah. */
export function placeName(side: Side, pit: number): string {
  if (side === 'south') return pit ? _("South's pit %d", pit) : _("South's kalah");
  return pit ? _("North's pit %d", pit) : _("North's kalah");
}

/** As in a list of moves. */
export function shortMove(move: Move): string {
  return move === 'swap' ? pgettext('list of moves', 'swap') : String(move);
}

export function moveName(number: number, side: Side, move: Move): string {
  if (move === 'swap') return _('Move %d: the players swap seats', number);
  return side === 'south'
    ? _("Move %d: South's pit %d", number, move)
    : _("Move %d: North's pit %d", number, move);
}

/** A margin with its sign. An estimate has tenths, unless `short` is set. */
export function margin({ score, exact }: Value, short = false): string {
  const decimals = exact || short ? 0 : 1;
  const size = Number(Math.abs(score).toFixed(decimals));
  const sign = size === 0 ? '' : score > 0 ? '+' : '−';
  return sign + size.toLocaleString(language.value, { minimumFractionDigits: decimals });
}

export function finalScore({ kalahs: { south, north } }: Position): string {
  return `${Math.max(south, north)}:${Math.min(south, north)}`;
}

/** Who is to move, or how the game ended. */
export function stateOf(position: Position): string {
  const { toMove, outcome } = position;
  if (toMove) return withoutFullStop(_('%s to move.', sideName(toMove)));
  const score = finalScore(position);
  if (outcome === 'south' || outcome === 'north') return _('%s wins, %s', sideName(outcome), score);
  return _('A draw, %s', score);
}
