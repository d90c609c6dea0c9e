// A game in the address's fragment: #rules=avalanche&position=...&moves=...
import { Game, Position, type Rules } from 'libkalah';
import { seatOf, seatTag, SIDES, withOpponent, withSeat } from './seats';

export function fragmentOf(game: Game, view: string): string {
  const [start] = game.positions;
  const fields = [
    ['rules', start.rules],
    ['position', start.text],
    ['moves', game.movesText],
    ...SIDES.map((side) => [side, seatTag(seatOf(game, side).level)]),
    ['view', view === 'play' ? '' : view],
  ];
  const written = fields.filter(([, value]) => value).map((field) => field.join('='));
  return `#${written.join('&').replaceAll(' ', '+')}`;
}

export interface Link {
  /** Null if the link names only a view. */
  readonly game: Game | null;
  readonly view: string | null;
}

/** Unless the link seats the players, its reader has the move, against `level`. */
export function readLink(fragment: string, level: number): Link {
  const fields = new URLSearchParams(fragment.slice(1));
  const view = fields.get('view');
  if (!['rules', 'position', 'moves', ...SIDES].some((name) => fields.has(name)))
    return { game: null, view };

  // A plus in an address stands for a space, but not in the name of a rule set.
  const rules = (fields.get('rules')?.trim().replace(' ', '+') || undefined) as Rules | undefined;
  const text = fields.get('position');
  const start = text ? Position.read(text, { rules, hasKalahs: true }) : Position.start({ rules });
  let game = Game.start(start).playText(fields.get('moves') ?? '');
  game = withOpponent(game, game.position.toMove ?? 'south', level);
  for (const side of SIDES) {
    const seat = fields.get(side);
    if (seat && !/^(human|computer|(level *)?[1-9])$/i.test(seat))
      throw new RangeError(`${side} must be human, or a level from 1 to 9`);
    if (seat) game = withSeat(game, side, seat);
  }
  return { game, view };
}
