// Who plays each side, in the tags that the `kalah` program writes too.
import type { Game, Side } from 'libkalah';

export const SIDES = ['south', 'north'] as const;

/** A level of 0 is a person. */
export interface Seat {
  readonly level: number;
  readonly name?: string;
}

const TAGS = { south: 'South', north: 'North' };
const DEFAULT_LEVEL = 5;

export function opposite(side: Side): Side {
  return side === 'south' ? 'north' : 'south';
}

export function isAnalysis(game: Game): boolean {
  return game.tag('Analysis')?.toLowerCase() === 'yes';
}

function seatIn(tag: string): Seat {
  if (/^computer$/i.test(tag)) return { level: DEFAULT_LEVEL };
  const level = Number(/^(?:level *)?([1-9])$/i.exec(tag)?.[1] ?? 0);
  return level || /^(human)?$/i.test(tag) ? { level } : { level, name: tag };
}

function nameOf(game: Game, side: Side): string | undefined {
  return seatIn(game.tag(TAGS[side]) ?? '').name;
}

/** Where a side's own tag holds a name, this one holds the level that has taken over. */
function takeoverTag(side: Side): string {
  return `${TAGS[side]}Seat`;
}

export function seatOf(game: Game, side: Side): Seat {
  const own = seatIn(game.tag(TAGS[side]) ?? (side === 'south' ? 'human' : 'computer'));
  const { level } = seatIn(game.tag(takeoverTag(side)) ?? '');
  return own.name && level ? { level } : own;
}

export function seatTag(level: number): string {
  return level ? `level ${level}` : 'human';
}

/** A person's name is never replaced. */
export function withSeat(game: Game, side: Side, tag: string): Game {
  if (!nameOf(game, side)) return game.withTag(TAGS[side], tag);
  return seatIn(tag).level
    ? game.withTag(takeoverTag(side), tag)
    : game.withoutTag(takeoverTag(side));
}

/** A person plays `side`, against `level`. */
export function withOpponent(game: Game, side: Side, level: number): Game {
  const seated = (at: Side): string => seatTag(at === side ? 0 : level);
  return withSeat(withSeat(game, 'south', seated('south')), 'north', seated('north'));
}

/** The side of the one person who plays the computer. */
export function onlyHuman(game: Game): Side | undefined {
  const people = SIDES.filter((side) => !seatOf(game, side).level);
  return people.length === 1 ? people[0] : undefined;
}
