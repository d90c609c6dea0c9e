// The two shapes of a page: a board with its controls, or a column of text.
import type { ComponentChildren, JSX } from 'preact';
import { Board, type BoardProps } from '../board/board';
import { isUpright } from '../board/orientation';
import { engineFailure } from '../state/engine';
import { EngineFailure, Notices } from '../ui/notices';
import { _ } from '../words/language';
import './views.css';

interface BoardPageProps {
  readonly kind: string;
  readonly board: BoardProps;
  /** These and the tools stay in view with the board, while the children scroll. */
  readonly controls?: ComponentChildren;
  readonly tools?: ComponentChildren;
  readonly children?: ComponentChildren;
}

export function BoardPage({ kind, board, controls, tools, children }: BoardPageProps): JSX.Element {
  const orientation = isUpright(board.frame.rows.south.length) ? '' : 'across';
  return (
    <div class={`board-page ${kind} ${orientation}`}>
      <Board {...board} />
      <div class="side">
        {/* After a failure the controls would still say that the engine is thinking. */}
        {engineFailure.value === null ? <div class="controls">{controls}</div> : <EngineFailure />}
        <Notices />
        <section class="panel" tabIndex={0} aria-label={_('Details')}>
          {children}
        </section>
      </div>
      <div class="tools">{tools}</div>
    </div>
  );
}

export function TextPage({
  title,
  children,
}: {
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="text-page">
      <section class="text" tabIndex={0} aria-label={title}>
        <div>{children}</div>
      </section>
      <Notices />
    </div>
  );
}
