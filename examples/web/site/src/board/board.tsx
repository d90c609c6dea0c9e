// The board as every view draws it. It knows where things are, and nothing of the rules.
import { about, type BySide, type MoveEvent, type Side, type Value } from 'libkalah';
import type { CSSProperties, JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { useSize } from '../ui/size';
import { _, ngettext, withoutFullStop } from '../words/language';
import { margin, placeName, sideName } from '../words/names';
import './board.css';
import { layOut, type Box, type Cell, type Layout, type Place, type Point } from './geometry';
import { isUpright } from './orientation';
import type { Frame } from './animation';
import { Stones } from './stones';

export interface Mark extends Place {
  readonly kind: 'last' | 'good' | 'bad' | 'chosen';
}

export interface BoardProps {
  readonly frame: Frame;
  readonly near?: Side;
  readonly toMove?: Side | null;
  /** Who plays each side. */
  readonly names?: BySide<string>;
  readonly marks?: readonly Mark[];
  /** Of the pits of the side to move. */
  readonly values?: readonly (Value | null)[] | null;
  /** Whose pits can be chosen; with 'all', the kalahs can too. */
  readonly choosable?: Side | 'all' | null;
  readonly onChoose?: (place: Place) => void;
  /** Any tap on the board, before `onChoose`. */
  readonly onTap?: () => void;
  readonly onLayout?: (layout: Layout) => void;
  /** Makes it a picture, with this description. */
  readonly picture?: string;
}

const PIT_KEYS = '1234567890-=';
const MIN_PITCH_FOR_TENTHS_PX = 38;

export function countAt({ rows, kalahs }: Frame, { side, pit }: Place): number {
  return pit ? rows[side][pit - 1] : kalahs[side];
}

export function isSamePlace(a: Place, b: Place): boolean {
  return a.side === b.side && a.pit === b.pit;
}

function at({ x, y }: Point): CSSProperties {
  return { left: `${x}px`, top: `${y}px` };
}

function over(box: Box): CSSProperties {
  return { ...at(box), width: `${box.width}px`, height: `${box.height}px` };
}

function captionOf({ kind }: MoveEvent): string | undefined {
  if (kind === 'capture') return _('Capture!');
  if (kind === 'extra-turn') return _('Extra turn!');
  if (kind === 'sweep') return withoutFullStop(_('The game is over.'));
}

function tone({ score }: Value): string {
  return Math.abs(score) < about.scoreTolerance ? 'even' : score > 0 ? 'ahead' : 'behind';
}

/** What a screen reader says of a pit or a kalah. */
function cellLabel({ side, pit }: Place, count: number, value?: Value | null): string {
  const name = placeName(side, pit);
  if (!value) return ngettext('%s: %d stone', '%s: %d stones', count, name, count);
  return value.exact
    ? ngettext(
        '%s: %d stone, value %s',
        '%s: %d stones, value %s',
        count,
        name,
        count,
        margin(value),
      )
    : ngettext(
        '%s: %d stone, about %s',
        '%s: %d stones, about %s',
        count,
        name,
        count,
        margin(value),
      );
}

function CellView({
  cell,
  board,
  crowded,
}: {
  cell: Cell;
  board: BoardProps;
  crowded: boolean;
}): JSX.Element {
  const { side, pit } = cell;
  const { frame, toMove, names, choosable, onChoose } = board;
  const count = countAt(frame, cell);
  const value = side === toMove && pit ? board.values?.[pit - 1] : null;
  const mark = board.marks?.find((marked) => isSamePlace(marked, cell))?.kind ?? '';
  const canChoose = choosable === 'all' || (choosable === side && pit > 0);
  const playable = canChoose && choosable !== 'all' && side === toMove && count > 0 && !frame.event;
  return (
    <>
      <div class={`hollow ${mark} ${playable ? 'playable' : ''}`} style={over(cell.hollow)} />
      <span aria-hidden class={pit ? 'count' : 'count total'} style={at(cell.count)}>
        {count}
      </span>
      {pit > 0 && (
        <span aria-hidden class="number" style={at(cell.number)}>
          {pit}
        </span>
      )}
      {value && (
        <span
          aria-hidden
          class={`value ${tone(value)} ${value.exact ? '' : 'estimate'} ${mark === 'good' ? 'best' : ''}`}
          style={at(cell.value)}
        >
          {margin(value, crowded)}
        </span>
      )}
      {!pit && names && (
        <div
          class={side === toMove ? 'nameplate to-move' : 'nameplate'}
          style={over(cell.nameplate)}
        >
          <b>{sideName(side)}</b>
          {names[side] && <bdi>{names[side]}</bdi>}
        </div>
      )}
      {!board.picture && (
        <button
          class="target"
          style={over(cell.target)}
          data-place={`${side}-${pit}`}
          aria-label={cellLabel(cell, count, value)}
          aria-disabled={!canChoose}
          aria-current={mark === 'chosen' || undefined}
          aria-keyshortcuts={canChoose && choosable !== 'all' ? PIT_KEYS[pit - 1] : undefined}
          data-repeats={choosable === 'all' || undefined}
          tabIndex={canChoose ? 0 : -1}
          onClick={() => canChoose && onChoose?.({ side, pit })}
        />
      )}
    </>
  );
}

/** When the board turns round, the keyboard's focus stays on the nearer row. */
function focusNearRow(board: Element | null, near: Side): void {
  const place = board?.querySelector<HTMLElement>('.target:focus')?.dataset.place;
  if (place)
    board?.querySelector<HTMLElement>(`[data-place=${place.replace(/^\w+/, near)}]`)?.focus();
}

export function Board(board: BoardProps): JSX.Element {
  const { frame, near = 'south', picture, onLayout } = board;
  const [ref, room] = useSize<HTMLDivElement>();
  const pits = frame.rows.south.length;
  const upright = !picture && isUpright(pits);
  const layout = useMemo(
    () => room && layOut(room, pits, { upright, near, margins: !picture }),
    [room, pits, upright, near, picture],
  );
  useLayoutEffect(() => void (layout && onLayout?.(layout)), [layout]);
  useLayoutEffect(() => focusNearRow(ref.current, near), [near]);

  const { event } = frame;
  const carrying = event?.kind === 'lift' || event?.kind === 'drop';
  const caption = event && captionOf(event);
  return (
    <div
      ref={ref}
      class="board"
      role={picture ? 'img' : 'group'}
      aria-label={picture ?? _('Board')}
      onClickCapture={board.onTap}
    >
      {layout && (
        <div
          class={layout.upright ? 'origin upright' : 'origin'}
          style={{ '--pitch': `${layout.pitch}px` }}
        >
          <div class="surface" style={over(layout.surface)} />
          {layout.cells.map((cell) => (
            <CellView
              key={`${cell.side}${cell.pit}`}
              cell={cell}
              board={board}
              crowded={!layout.upright && layout.pitch < MIN_PITCH_FOR_TENTHS_PX}
            />
          ))}
          <Stones
            key={`${pits} ${layout.upright} ${layout.stone}`}
            layout={layout}
            counts={layout.cells.map((cell) => countAt(frame, cell))}
            inHand={carrying ? event.stones : 0}
            handAt={layout.cells.find(({ side, pit }) => side === event?.side && pit === event.pit)}
          />
          {caption && (
            <span aria-hidden class="caption">
              {caption}
            </span>
          )}
        </div>
      )}
    </div>
  );
}
