import { useSignal } from '@preact/signals';
import type { Game, Position } from 'libkalah';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Board } from '../board/board';
import { loneHuman, seatOf } from '../state/seats';
import { playing, showView } from '../state/session';
import { settings } from '../state/settings';
import { engine, usePlan, useThinking, useValues } from '../state/thinking';
import { Tool } from '../ui/controls';
import { tr } from '../words/language';
import { finalScore, levelName, rulesName, sideName, stateOf } from '../words/names';
import { tellMove, tellOutlook } from '../words/story';
import { NewGameDialog, randomSeed } from './new-game';
import { boardOf, namesIn, Panel, PlanView, ShareTool } from './table';

const HINT_MS = 1000;

/** An answer at once would hide the board that it answers. */
const LEAST_THOUGHT_MS = 350;

async function playFor(level: number, position: Position, signal: AbortSignal): Promise<void> {
  const pause = new Promise((resolve) => setTimeout(resolve, LEAST_THOUGHT_MS));
  const { turn } = await engine.best(position, { level, seed: randomSeed(), signal });
  await pause;
  // The signal is aborted only once a change has been drawn.
  if (!signal.aborted && playing.game.peek().position === position) void playing.playTurn(turn);
}

/** Two computers wait after an undo. One that plays a person always answers, if only as before. */
function isPaused(game: Game): boolean {
  return game.played < game.moves.length && !loneHuman(game);
}

function tellStatus(game: Game, level: number): string {
  const { toMove, outcome } = game.position;
  const human = loneHuman(game);
  if (!toMove && human && outcome === human)
    return `${tr('You win', 'Вы победили')}, ${finalScore(game.position)}!`;
  if (!toMove) return stateOf(game.position);
  if (!level) return human ? tr('Your move', 'Ваш ход') : stateOf(game.position);
  if (isPaused(game)) return tr('Paused: redo to go on', 'Пауза: нажмите «Вернуть»');
  return tr(`${levelName(level)} is thinking…`, `${levelName(level)} думает…`);
}

/** The latest move first. The last turn stands out. */
function Story({ game }: { game: Game }): JSX.Element {
  const { played, positions, moves } = game;
  const told = useMemo(
    () => moves.slice(0, played).map((pit, i) => tellMove(positions[i], pit)),
    [game, settings.value.language],
  );
  let turnStart = played - 1;
  while (turnStart > 0 && positions[turnStart - 1].toMove === positions[played - 1].toMove)
    turnStart--;
  const items = told.map((text, i) => (
    <li key={i} class={i >= turnStart ? 'recent' : undefined}>
      {text}
    </li>
  ));
  return (
    <ol class="story" reversed>
      {items.reverse()}
    </ol>
  );
}

function Lead({ position: { outcome, toMove } }: { position: Position }): JSX.Element | null {
  if (!toMove || !outcome || outcome === 'draw') return null;
  const name = sideName(outcome);
  return (
    <p class="note">
      {tr(
        `${name} has more than half of the stones, and is sure to win.`,
        `${name} собрал больше половины камней и уже не проиграет.`,
      )}
    </p>
  );
}

export function Play(): JSX.Element {
  const choosing = useSignal(false);
  const hinted = useSignal<Position | null>(null);
  const game = playing.game.value;
  const { position } = game;
  const { toMove } = position;
  const moving = playing.sower.frame.value !== null;
  const human = loneHuman(game);
  const level = toMove ? seatOf(game, toMove).level : 0;

  const computerMoves = level > 0 && !moving && !choosing.value && !isPaused(game);
  useThinking(computerMoves ? (signal): Promise<void> => playFor(level, position, signal) : null, [
    game,
  ]);

  const wantsHint = hinted.value === position;
  const values = useValues(position, wantsHint, HINT_MS);
  const hint = wantsHint ? values : null;
  const plan = usePlan(game, hint);

  const [undone, redone] = useMemo(() => [game.undo(human), game.redo(human)], [game]);
  const goTo = (other: Game): (() => void) | null =>
    other.played === game.played ? null : (): void => playing.show(other);
  return (
    <div class={toMove || moving ? 'table play' : 'table over'}>
      <Board
        {...boardOf(playing, toMove && (human ?? (level ? null : toMove)), plan)}
        names={namesIn(game)}
        values={hint?.pits}
      />
      <Panel>
        <p class="status" role="status">
          {moving
            ? tr('Sowing… Tap to skip', 'Идёт ход… Касание ускорит')
            : hint && toMove
              ? tellOutlook(toMove, hint)
              : tellStatus(game, level)}
        </p>
        {!toMove && !moving && (
          <div class="row">
            <button class="primary" onClick={() => showView('review')}>
              {tr('Review this game', 'Разобрать партию')}
            </button>
            <button onClick={() => (choosing.value = true)}>
              {tr('Play again', 'Сыграть ещё')}
            </button>
          </div>
        )}
        {plan && <PlanView table={playing} plan={plan} />}
        {game.played === 0 && !level && toMove && (
          <p>
            {tr(
              'Tap one of your pits to sow its stones. The fuller kalah wins.',
              'Коснитесь своей лунки, чтобы разложить её камни. Цель: собрать больше в калах.',
            )}
          </p>
        )}
        <Lead position={position} />
        <Story game={game} />
        <p class="note">{rulesName(position.rules)}</p>
      </Panel>
      <div class="tools">
        <Tool
          icon="new"
          label={tr('New game', 'Новая')}
          keys="N"
          onClick={() => (choosing.value = true)}
        />
        <Tool icon="undo" label={tr('Undo', 'Отменить')} keys="U" onClick={goTo(undone)} />
        <Tool icon="redo" label={tr('Redo', 'Вернуть')} keys="R" onClick={goTo(redone)} />
        <Tool
          icon="hint"
          label={tr('Hint', 'Подсказка')}
          keys="H"
          onClick={toMove && !level && !moving ? (): unknown => (hinted.value = position) : null}
        />
        <ShareTool game={game} />
      </div>
      {choosing.value && <NewGameDialog onClose={() => (choosing.value = false)} />}
    </div>
  );
}
