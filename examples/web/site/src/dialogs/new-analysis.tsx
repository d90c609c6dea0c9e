import { useSignal } from '@preact/signals';
import { Game, Position, type Side } from 'libkalah';
import type { JSX } from 'preact';
import { cursorStateOf } from '../state/cursor';
import { SIDES } from '../state/seats';
import { openGame } from '../state/session';
import { settings } from '../state/settings';
import { Choice, Dialog } from '../ui/controls';
import { _ } from '../words/language';
import { sideName } from '../words/names';
import { BoardChoice, type BoardKind } from './choices';

export function NewAnalysisDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const board = useSignal<BoardKind>(settings.peek());
  const first = useSignal<Side>('south');
  function start(): void {
    const { rules, pie, pits, stones } = board.value;
    onClose();
    openGame(
      'analyse',
      cursorStateOf(Game.start(Position.start({ rules, pie, pits, stones, first: first.value }))),
    );
  }
  return (
    <Dialog title={_('New analysis')} onClose={onClose}>
      <Choice
        label={_('First move')}
        value={first.value}
        options={SIDES.map((side) => [side, sideName(side)])}
        note={_("To follow a game, tap the moves of both sides. South's row is the nearer one.")}
        onChange={(chosen) => (first.value = chosen)}
      />
      <BoardChoice board={board.value} onChange={(chosen) => (board.value = chosen)} />
      <div class="actions">
        <button class="primary" autofocus onClick={start}>
          {_('Start the analysis')}
        </button>
      </div>
    </Dialog>
  );
}
