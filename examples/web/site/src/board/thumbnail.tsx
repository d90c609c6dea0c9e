// A small board with counts and no stones, to tell one saved game from another.
import type { Position } from 'libkalah';
import type { JSX } from 'preact';

const PITCH = 20;
const RADIUS = 9;

export function Thumbnail({ position }: { position: Position }): JSX.Element {
  const { pits, rows, kalahs } = position;
  const [width, height] = [PITCH * (pits + 2) + 8, PITCH * 2 + 6];
  const hollow = (column: number, y: number, count: number, length = 0): JSX.Element => (
    <g key={`${column} ${y}`} transform={`translate(${4 + PITCH * (column + 0.5)} ${y})`}>
      <rect
        x={-RADIUS}
        y={-RADIUS - length / 2}
        width={2 * RADIUS}
        height={2 * RADIUS + length}
        rx={RADIUS}
      />
      <text y={3.5}>{count}</text>
    </g>
  );
  return (
    <svg class="thumbnail" viewBox={`0 0 ${width} ${height}`} role="img" aria-label={position.text}>
      <rect class="wood" width={width} height={height} rx={10} />
      {hollow(0, height / 2, kalahs.north, PITCH)}
      {rows.north.map((count, i) => hollow(pits - i, (height - PITCH) / 2, count))}
      {rows.south.map((count, i) => hollow(i + 1, (height + PITCH) / 2, count))}
      {hollow(pits + 1, height / 2, kalahs.south, PITCH)}
    </svg>
  );
}
