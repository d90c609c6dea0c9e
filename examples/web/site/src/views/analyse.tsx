import { useSignal } from '@preact/signals';
import { Game, type Position, type Result } from 'libkalah';
import type { JSX } from 'preact';
import { Board } from '../board/board';
import { withOpponent } from '../state/seats';
import { analysing, openGame } from '../state/session';
import { usePlan, useValues } from '../state/thinking';
import { Tool } from '../ui/controls';
import { tr } from '../words/language';
import { rulesName, stateOf } from '../words/names';
import { tellMove, tellOutlook } from '../words/story';
import { Editor } from './editor';
import { opponentLevel } from './new-game';
import { boardOf, Panel, PlanView, ShareTool } from './table';

function isSettled(result: Result | null): boolean {
  return result?.pits?.every((value) => value?.exact ?? true) ?? false;
}

function tellProgress(result: Result, paused: boolean): string {
  if (isSettled(result)) return tr('Every value is exact.', 'Все оценки точные.');
  const depth = tr(
    `Depth ${result.depth}; values in italics are estimates.`,
    `Глубина ${result.depth}; курсивом даны прикидки.`,
  );
  return `${paused ? tr('Paused.', 'Пауза.') : tr('Thinking…', 'Считаем…')} ${depth}`;
}

function playOn(game: Game): void {
  const copy = Game.start(game.positions[0]).playText(game.movesText);
  openGame(withOpponent(copy, game.position.toMove ?? 'south', opponentLevel()));
}

function Analysis({ onEdit }: { onEdit: () => void }): JSX.Element {
  const paused = useSignal(false);
  const game = analysing.game.value;
  const { position, played } = game;
  const { toMove } = position;
  const moving = analysing.sower.frame.value !== null;
  const result = useValues(position, !paused.value);
  const plan = usePlan(game, result);
  const goTo = (to: number): (() => void) | null =>
    to < 0 || to > game.moves.length ? null : (): void => analysing.show(game.seek(to));
  const togglePause = (): unknown => (paused.value = !paused.value);
  return (
    <div class="table analyse">
      <Board
        {...boardOf(analysing, toMove, plan)}
        names={{ south: '', north: '' }}
        values={moving ? null : result?.pits}
      />
      <Panel>
        <p class="status" role="status" aria-busy={!!toMove && !result?.exact && !paused.value}>
          {toMove && result ? tellOutlook(toMove, result) : stateOf(position)}
        </p>
        {plan && <PlanView table={analysing} plan={plan} />}
        {result && (
          <p class="note">
            {tellProgress(result, paused.value)}{' '}
            {tr(
              'A pit’s value is the final lead of the side that sows it.',
              'Оценка лунки: итоговый перевес того, кто из неё пойдёт.',
            )}
          </p>
        )}
        {played > 0 && <p>{tellMove(game.positions[played - 1], game.moves[played - 1])}</p>}
        {result && (
          <p>
            <b>{tr('Expected', 'Вариант')}:</b> {position.writeMoves(result.line)}
          </p>
        )}
        {played > 0 && (
          <p>
            <b>{tr('So far', 'Сыграно')}:</b> {game.movesText}
          </p>
        )}
        <p class="note">{rulesName(position.rules)}</p>
        {toMove && (
          <button onClick={() => playOn(game)}>
            {tr('Play on from here', 'Играть с этого места')}
          </button>
        )}
      </Panel>
      <div class="tools">
        <Tool icon="edit" label={tr('Set up', 'Расставить')} keys="E" onClick={onEdit} />
        <Tool
          icon="back"
          label={tr('Back', 'Назад')}
          keys="U ArrowLeft"
          onClick={goTo(played - 1)}
        />
        <Tool
          icon="forward"
          label={tr('Forward', 'Вперёд')}
          keys="R ArrowRight"
          onClick={goTo(played + 1)}
        />
        <Tool
          icon={paused.value ? 'go' : 'pause'}
          label={paused.value ? tr('Think', 'Считать') : tr('Pause', 'Пауза')}
          keys="I"
          onClick={paused.value || (toMove && !isSettled(result)) ? togglePause : null}
        />
        <ShareTool game={game} />
      </div>
    </div>
  );
}

export function Analyse(): JSX.Element {
  const game = analysing.game.value;
  // The editor gives way to any game that is opened meanwhile.
  const edited = useSignal<Game | null>(null);
  function finish(position: Position | null): void {
    if (position) openGame(withOpponent(Game.start(position), 'south', 0), 'analyse');
    edited.value = null;
  }
  return edited.value === game ? (
    <Editor from={game.position} onFinish={finish} />
  ) : (
    <Analysis onEdit={() => (edited.value = game)} />
  );
}
