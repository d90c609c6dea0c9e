// Where everything on the board is drawn, in pixels from its centre. The layout is worked out for a
// horizontal board, with South's row below and South's kalah on the right, and then rotated.
import type { Side } from 'libkalah';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export type Box = Point & Size;

/** A pit, or with `pit` 0 a kalah. */
export interface Place {
  readonly side: Side;
  readonly pit: number;
}

export interface Cell extends Place {
  readonly hollow: Box;
  /** The area that takes a tap: the hollow and its count. */
  readonly target: Box;
  readonly count: Point;
  /** Beside the board: a pit's number and its value, or the name of a kalah's owner. */
  readonly number: Point;
  readonly value: Point;
  readonly nameplate: Box;
  /** Where the stones in hand are drawn while this cell is sown. */
  readonly hand: Point;
}

export interface Layout {
  readonly upright: boolean;
  readonly surface: Box;
  readonly cells: readonly Cell[];
  readonly pitch: number;
  /** The diameter of a stone. */
  readonly stone: number;
}

export interface Orientation {
  readonly upright: boolean;
  /** Whose row is below, or on the left. */
  readonly near: Side;
  /** Whether there is room beside the board for values and names. */
  readonly margins: boolean;
}

// These lengths are in pitches. A pitch is the distance from one pit to the next.
const PIT = 0.88;
const KALAH = 1.02;
const ENDS = 2.72; // both kalahs, and the board’s rim beyond them
const GAP = 0.07; // from the middle line to a pit
const MIN_DEPTH = 0.88;
const MAX_DEPTH = 1.5;

const MAX_PITCH_PX = 124;
const NUMBER_BAND_PX = 16;

interface Measures {
  readonly pitch: number;
  readonly depth: number;
  readonly rim: number;
  readonly margin: number;
}

function measure(
  { width, height }: Size,
  pits: number,
  upright: boolean,
  margins: boolean,
): Measures {
  const [length, breadth] = upright ? [height, width] : [width, height];
  const margin = !margins ? NUMBER_BAND_PX : upright ? 68 : 42;
  const longest = Math.min(length / (pits + ENDS), MAX_PITCH_PX);
  const rim = Math.max(upright ? 28 : 21, longest * 0.36);
  const half = Math.max(breadth / 2 - margin - rim, 8);
  const pitch = Math.max(Math.min(longest, half / (MIN_DEPTH + GAP)), 1);
  const depth = Math.min(
    half - GAP * pitch,
    Math.max(MAX_DEPTH * pitch, 64),
    Math.max(1.15 * pitch, 84),
  );
  return { pitch, depth, rim, margin };
}

/** Whether an upright board would have the larger pits in this room. */
export function fitsBetterUpright(room: Size, pits: number): boolean {
  const [across, upright] = [false, true].map((turned) => measure(room, pits, turned, true));
  return upright.pitch * upright.depth > across.pitch * across.depth;
}

export function layOut(room: Size, pits: number, orientation: Orientation): Layout {
  const { upright } = orientation;
  const { pitch, depth, rim, margin } = measure(room, pits, upright, orientation.margins);
  const inner = GAP * pitch;
  const edge = inner + depth + rim;
  const nameplate = upright ? 38 : (pitch * ENDS) / 2 + 2;

  function cell(side: Side, pit: number): Cell {
    const sign = side === orientation.near ? 1 : -1;
    const along = pitch * (pit ? pit - (pits + 1) / 2 : pits / 2 + 0.62);
    const point = (out: number, at = along): Point =>
      upright ? { x: -sign * out, y: sign * at } : { x: sign * at, y: sign * out };
    const box = (from: number, to: number, wide: number, at = along): Box => ({
      ...point((from + to) / 2, at),
      ...(upright ? { width: to - from, height: wide } : { width: wide, height: to - from }),
    });
    const start = pit ? inner : -inner - depth;
    return {
      side,
      pit,
      hollow: box(start, inner + depth, pitch * (pit ? PIT : KALAH)),
      target: box(pit ? 0 : start, edge, pitch * (pit ? 1 : 1.2)),
      count: point(edge - rim / 2),
      number: point(edge + NUMBER_BAND_PX / 2 + 1),
      value: point(edge + (NUMBER_BAND_PX + margin) / 2),
      nameplate: box(edge + 4, edge + margin, nameplate, pitch * (pits / 2) + nameplate / 2 + 2),
      hand: point(0),
    };
  }

  const numbers = [...Array.from({ length: pits }, (_, i) => i + 1), 0];
  const [long, broad] = [pitch * (pits + ENDS), 2 * edge];
  return {
    upright,
    surface: { x: 0, y: 0, width: upright ? broad : long, height: upright ? long : broad },
    cells: (['south', 'north'] as const).flatMap((side) => numbers.map((pit) => cell(side, pit))),
    pitch,
    stone: Math.min(Math.sqrt(PIT * pitch * depth) * 0.25, pitch * 0.42),
  };
}

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** Spots for stones inside a hollow, from its middle outwards: Vogel's sunflower spiral. */
export function spotsIn({ width, height }: Size, stone: number, twist: number): Point[] {
  const radius = Math.min(width, height) / 2;
  const spots: Point[] = [];
  for (let k = 0, r = 0; r < Math.max(width, height) / 2; k++) {
    r = stone * 0.6 * Math.sqrt(k + 0.4);
    const [x, y] = [r * Math.cos(k * GOLDEN_ANGLE + twist), r * Math.sin(k * GOLDEN_ANGLE + twist)];
    const fromSpine = Math.hypot(
      Math.max(Math.abs(x) - width / 2 + radius, 0),
      Math.max(Math.abs(y) - height / 2 + radius, 0),
    );
    if (fromSpine < radius - stone * 0.58) spots.push({ x, y });
  }
  return spots.length > 0 ? spots : [{ x: 0, y: 0 }];
}

/** The cells in reading order: a kalah, each row as it is drawn, and the other kalah. */
export function readingOrder({ cells, upright }: Layout): Place[] {
  const along = ({ hollow }: Cell): number => (upright ? hollow.y : hollow.x);
  const across = ({ hollow }: Cell): number => (upright ? hollow.x : hollow.y);
  const [first, last] = cells.filter(({ pit }) => !pit).sort((a, b) => along(a) - along(b));
  const rows = cells
    .filter(({ pit }) => pit)
    .sort((a, b) => across(a) - across(b) || along(a) - along(b));
  return [first, ...rows, last];
}
