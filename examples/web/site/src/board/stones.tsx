// Each stone keeps its colour and its element, so that a CSS transition animates its move.
import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { spotsIn, type Cell, type Layout, type Point } from './geometry';

const COLOURS = 6;
const NO_HAND = { x: 0, y: 0 };

/** Moves as few stones as possible to reach `counts`. If the total differs, adds or removes stones. */
function redistribute(
  piles: readonly (readonly number[])[],
  counts: readonly number[],
): number[][] {
  const loose = piles.flatMap((pile, i) => pile.slice(counts[i] ?? 0));
  let fresh = Math.max(-1, ...piles.flat()) + 1;
  return counts.map((count, i) => {
    const pile = piles[i]?.slice(0, count) ?? [];
    while (pile.length < count) pile.push(loose.pop() ?? fresh++);
    return pile;
  });
}

/** A full hollow gets another layer, a little to one side. */
function spotOf(spots: readonly Point[], index: number, stone: number): Point {
  const layer = Math.floor(index / spots.length);
  const { x, y } = spots[index % spots.length];
  const shift = layer ? stone * 0.36 : 0;
  const spread = layer ? 0.86 : 1;
  return {
    x: x * spread + shift * Math.cos(layer * 2.4),
    y: y * spread + shift * Math.sin(layer * 2.4),
  };
}

interface Props {
  readonly layout: Layout;
  /** For each of the layout's cells. */
  readonly counts: readonly number[];
  readonly inHand: number;
  readonly handAt: Cell | undefined;
}

export function Stones({ layout, counts, inHand, handAt }: Props): JSX.Element {
  const { cells, stone } = layout;
  const piles = useRef<number[][]>([]);
  piles.current = redistribute(piles.current, [inHand, ...counts]);
  const spots = useMemo(
    () => [
      spotsIn({ width: stone * 3.4, height: stone * 3.4 }, stone * 0.8, 0),
      ...cells.map(({ hollow }, i) => spotsIn(hollow, stone, i * 1.7)),
    ],
    [layout],
  );

  const drawn = piles.current.flatMap((pile, at) => {
    const centre = at === 0 ? (handAt?.hand ?? NO_HAND) : cells[at - 1].hollow;
    return pile.map((id, index) => {
      const { x, y } = spotOf(spots[at], index, stone);
      const transform = `translate(${centre.x + x}px, ${centre.y + y}px) scale(${at === 0 ? 1.2 : 1})`;
      return { id, style: { transform, zIndex: at === 0 ? 300 + index : index } };
    });
  });
  return (
    <div class="stones" style={{ '--stone': `${stone}px` }}>
      {drawn
        .sort((a, b) => a.id - b.id)
        .map(({ id, style }) => (
          <i
            key={id}
            class={`stone colour-${(id * 5 + Math.floor(id / 7)) % COLOURS} shape-${id % 3}`}
            style={style}
          />
        ))}
    </div>
  );
}
