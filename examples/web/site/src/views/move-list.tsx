// A game's tree. Each variation stands indented after the move that it replaces.
import type { Game, Move, MoveNode, Side } from 'libkalah';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Cursor } from '../state/cursor';
import { correctMove, movesKept } from '../state/edits';
import { followLine } from '../state/lines';
import { _, language, ngettext } from '../words/language';
import { moveName, shortMove, sideName } from '../words/names';
import './move-list.css';

/** Past so many moves, a variation shows only its first until it is entered. */
const MAX_MOVES_SHOWN = 1500;

/** A move, linked to the moves before it. */
interface Step {
  readonly node: MoveNode;
  readonly before: Step | null;
  /** 1 for a game's first move. */
  readonly number: number;
  readonly inCurrentLine: boolean;
}

interface RenderContext {
  readonly game: Game;
  readonly onChoose: (step: Step) => void;
  readonly onMenu: (step: Step) => void;
  shown: number;
}

function stepTo(node: MoveNode, before: Step | null, game: Game): Step {
  const index = before?.number ?? 0;
  const inCurrentLine = (before?.inCurrentLine ?? true) && game.moves[index] === node.pit;
  return { node, before, number: index + 1, inCurrentLine };
}

function lineTo(last: Step): Move[] {
  const line: Move[] = [];
  for (let step: Step | null = last; step; step = step.before) line.push(step.node.pit);
  return line.reverse();
}

function drawMove(step: Step, beginsTurn: boolean, context: RenderContext): JSX.Element {
  const { node, number, inCurrentLine } = step;
  const isCurrent = inCurrentLine && number === context.game.played;
  const isFork = (step.before?.node.next ?? context.game.branches[0]).length > 1;
  function openMenu(event: Event): void {
    event.preventDefault();
    context.onMenu(step);
  }
  context.shown++;
  return (
    <button
      key={number}
      class={`move ${node.side}`}
      aria-label={moveName(number, node.side, node.pit)}
      aria-current={isCurrent || undefined}
      // The keys step along a line, so Tab only needs to stop where variations begin.
      tabIndex={isCurrent || isFork ? 0 : -1}
      data-turn={beginsTurn ? `${number}. ${sideName(node.side)[0]}` : undefined}
      onClick={() => context.onChoose(step)}
      onContextMenu={openMenu}
    >
      {shortMove(node.pit)}
    </button>
  );
}

function drawComments(comments: readonly string[], key: string): JSX.Element[] {
  return comments.map((text, i) => (
    <bdi key={`${key}#${i}`} class="comment">
      {text}
    </bdi>
  ));
}

/** Draws the first of `choices` and the line that follows it, with the others as variations. */
function drawLine(
  choices: readonly MoveNode[],
  from: Step | null,
  context: RenderContext,
): JSX.Element[] {
  const drawn: JSX.Element[] = [];
  let mover: Side | null = null;
  for (let before = from; choices.length > 0; choices = before.node.next) {
    const [first, ...others] = choices;
    const step = stepTo(first, before, context.game);
    drawn.push(drawMove(step, first.side !== mover, context));
    drawn.push(...drawComments(first.comments, String(step.number)));
    if (context.shown > MAX_MOVES_SHOWN && from && !step.inCurrentLine && first.next.length > 0)
      return [...drawn, <span key="more">…</span>];
    for (const other of others)
      drawn.push(
        <div
          key={`${step.number}/${other.pit}`}
          class="variation"
          role="group"
          aria-label={_('Variation')}
        >
          {drawLine([other], before, context)}
        </div>,
      );
    mover = others.length > 0 || first.pit === 'swap' ? null : first.side;
    before = step;
  }
  return drawn;
}

interface Props {
  readonly cursor: Cursor;
  readonly scrollsToCurrent?: boolean;
  /** For a long press or a right click, once that move is the current one. */
  readonly onMenu: () => void;
}

export function MoveList({ cursor, scrollsToCurrent, onMenu }: Props): JSX.Element {
  const { game } = cursor;
  const ref = useRef<HTMLDivElement>(null);
  const tree = useMemo(() => game.tree(), [game.record]);
  useLayoutEffect(() => {
    const list = ref.current;
    if (!scrollsToCurrent || !list?.parentElement) return;
    // Scroll again when text above the panel grows and shrinks it. observe() also fires it once.
    const observer = new ResizeObserver(() =>
      list.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' }),
    );
    observer.observe(list.parentElement);
    return (): void => observer.disconnect();
  }, [game]);

  const context: RenderContext = {
    game,
    shown: 0,
    onChoose: (step) => cursor.goTo(lineTo(step)),
    onMenu(step): void {
      cursor.goTo(lineTo(step));
      onMenu();
    },
  };
  // The view is drawn again for every stone that flies, and every update from the engine.
  const lines = useMemo(() => drawLine(tree, null, context), [game, language.value]);
  return (
    <div ref={ref} class="moves" role="group" aria-label={_('Moves')}>
      {drawComments(game.comments[0], 'game')}
      {lines}
    </div>
  );
}

/** A move that has just begun a variation may have been meant to correct the one it differs from. */
export function CorrectionOffer({ cursor }: { cursor: Cursor }): JSX.Element | null {
  const { game } = cursor;
  const index = game.played - 1;
  const [pit, replaced] = [game.moves[index], game.branches[index]?.[0]];
  const oldLine = [...game.moves.slice(0, index), replaced];
  const isOffered = game.played === game.moves.length && pit !== replaced;
  const kept = useMemo(() => (isOffered ? movesKept(followLine(game, oldLine), pit) : 0), [game]);
  if (!isOffered || pit === 'swap' || replaced === 'swap') return null;

  function correct(): void {
    cursor.goTo(oldLine);
    correctMove(cursor, pit);
  }
  return (
    <button class="offer" onClick={correct}>
      {kept > 0
        ? ngettext(
            'Correct %d to %d, and keep %d move after it',
            'Correct %d to %d, and keep %d moves after it',
            kept,
            replaced,
            pit,
            kept,
          )
        : _('Correct %d to %d', replaced, pit)}
    </button>
  );
}
