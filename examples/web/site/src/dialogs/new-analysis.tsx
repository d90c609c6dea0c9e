import { useSignal } from '@preact/signals';
import { Game, Position, type Side } from 'libkalah';
import type { JSX } from 'preact';
import { cursorStateOf } from '../state/cursor';
import { SIDES } from '../state/seats';
import { openGame } from '../state/session';
import { settings } from '../state/settings';
import { Choice, Dialog } from '../ui/controls';
import { tr } from '../words/language';
import { sideName } from '../words/names';
import { BoardChoice, type BoardKind } from './choices';

export function NewAnalysisDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const board = useSignal<BoardKind>(settings.peek());
  const first = useSignal<Side>('south');
  function start(): void {
    const { rules, pits, stones } = board.value;
    onClose();
    openGame(
      'analyse',
      cursorStateOf(Game.start(Position.start({ rules, pits, stones, first: first.value }))),
    );
  }
  return (
    <Dialog title={tr('New analysis', 'Новый анализ')} onClose={onClose}>
      <Choice
        label={tr('First move', 'Первый ход')}
        value={first.value}
        options={SIDES.map((side) => [side, sideName(side)])}
        note={tr(
          'To follow a game, tap the moves of both sides. South’s row is the nearer one.',
          'Чтобы следить за партией, вводите ходы обеих сторон. Ряд Юга ближе к вам.',
        )}
        onChange={(chosen) => (first.value = chosen)}
      />
      <BoardChoice board={board.value} onChange={(chosen) => (board.value = chosen)} />
      <div class="actions">
        <button class="primary" autofocus onClick={start}>
          {tr('Start the analysis', 'Начать анализ')}
        </button>
      </div>
    </Dialog>
  );
}
