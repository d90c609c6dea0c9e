// A game in the address's fragment: #rules=avalanche&position=...&moves=...
import { about, Game, Position, readPlayer, type Pie, type Player, type Rules } from 'libkalah';
import { InputError } from '../words/error-text';
import { _ } from '../words/language';
import { seatNow, SIDES, withOpponent } from './seats';

export interface Link {
  /** Null if the link names only a view. */
  readonly game: Game | null;
  readonly view: string | null;
  /** The saved game that it was made from, which only the same browser knows. */
  readonly id?: string | null;
}

function writePlayer({ level }: Player): string {
  return level ? `level ${level}` : 'human';
}

export function writeLink({ game, view, id }: Link): string {
  const fields = [
    ['rules', game?.position.rules],
    ['pie', game?.positions[0].pie],
    ['position', game?.positions[0].text],
    ['moves', game?.movesText],
    ...SIDES.map((side) => [side, game && writePlayer(game.seek(0).players[side])]),
    ['view', view === 'play' ? '' : view],
    ['game', id],
  ];
  const written = fields.filter(([, value]) => value).map((field) => field.join('='));
  return written.length > 0 ? `#${written.join('&').replaceAll(' ', '+')}` : '';
}

function readPie(name: string | null): Pie | null {
  if (!name || name === 'none') return null;
  if (name === 'turn' || name === 'move') return name;
  throw new InputError(() => _('%s must be turn, move or none', 'pie'));
}

/**
 * Unless the link names the players, its reader has the move, against `level`. As in a record, the
 * players are named by their seats at the start.
 */
export function readLink(fragment: string, level: number): Link {
  const fields = new URLSearchParams(fragment.slice(1));
  const view = fields.get('view');
  if (!['rules', 'pie', 'position', 'moves', ...SIDES].some((name) => fields.has(name)))
    return { game: null, view };

  // A plus in an address stands for a space, but not in the name of a rule set.
  const rules = (fields.get('rules')?.trim().replace(' ', '+') || undefined) as Rules | undefined;
  const text = fields.get('position');
  const start = text ? Position.read(text, { rules, hasKalahs: true }) : Position.start({ rules });
  let game = Game.start(start.withPie(readPie(fields.get('pie')))).playText(
    fields.get('moves') ?? '',
  );
  // An analysis has no opponent, so its board does not turn round with the side to move.
  game = withOpponent(game, game.position.toMove ?? 'south', view === 'analyse' ? 0 : level);
  for (const side of SIDES) {
    const player = fields.get(side);
    if (!player) continue;
    const playerLevel = readPlayer(player);
    if (playerLevel === null)
      throw new InputError(() =>
        _('%s must be human, or a level from 1 to %d', side, about.maxLevel),
      );
    game = game.withLevel(seatNow(game, side), playerLevel);
  }
  return { game, view, id: fields.get('game') };
}
