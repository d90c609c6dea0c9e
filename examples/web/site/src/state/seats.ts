// Who plays each side. The library reads and writes the tags that say so.
import type { Game, Side } from 'libkalah';

export const SIDES = ['south', 'north'] as const;

export function opposite(side: Side): Side {
  return side === 'south' ? 'north' : 'south';
}

export function isAnalysis(game: Game): boolean {
  return game.tag('Analysis')?.toLowerCase() === 'yes';
}

/** Where the player who began on `side` sits now. */
export function seatNow({ swapped }: Game, side: Side): Side {
  return swapped ? opposite(side) : side;
}

/** A person plays `side`, against `level`. A level of 0 is another person. */
export function withOpponent(game: Game, side: Side, level: number): Game {
  return SIDES.reduce((changed, at) => changed.withLevel(at, at === side ? 0 : level), game);
}

/** The side of the one person who plays the computer. */
export function onlyHuman(game: Game): Side | undefined {
  const people = SIDES.filter((side) => !game.players[side].level);
  return people.length === 1 ? people[0] : undefined;
}
