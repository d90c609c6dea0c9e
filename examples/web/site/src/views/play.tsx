import { useSignal } from '@preact/signals';
import type { Game, Position } from 'libkalah';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { EditMoveDialog } from '../dialogs/edit-move';
import { NewGameDialog } from '../dialogs/new-game';
import { ShareTool } from '../dialogs/share';
import { loneHuman, seatOf } from '../state/seats';
import { openGames, studyGameInPlay } from '../state/session';
import { engine, randomSeed, useThinking, useValues } from '../state/thinking';
import { Tool } from '../ui/controls';
import { OfflineNote } from '../ui/notices';
import { tr } from '../words/language';
import { finalScore, levelName, namesIn, rulesName, sideName, stateOf } from '../words/names';
import { tellMove, tellOutlook } from '../words/story';
import { BoardPage } from './layout';
import { CorrectionOffer, MoveList } from './move-list';
import { boardOf, Plan } from './sowing';

const HINT_MS = 1000;

/** An answer at once would hide the board that it answers. */
const LEAST_THOUGHT_MS = 350;

const open = openGames.play;

async function playFor(level: number, game: Game, signal: AbortSignal): Promise<void> {
  const pause = new Promise((resolve) => setTimeout(resolve, LEAST_THOUGHT_MS));
  const { turn } = await engine.best(game.position, { level, seed: randomSeed(), signal });
  await pause;
  // The signal is aborted only once a change has been drawn.
  if (!signal.aborted && open.game === game) open.play(turn);
}

function tellStatus(game: Game, level: number): string {
  const { toMove, outcome } = game.position;
  const human = loneHuman(game);
  if (!toMove && human && outcome === human)
    return `${tr('You win', 'Вы победили')}, ${finalScore(game.position)}!`;
  if (!toMove) return stateOf(game.position);
  if (!level) return human ? tr('Your move', 'Ваш ход') : stateOf(game.position);
  if (open.isPaused) return tr(`${levelName(level)} is waiting`, `${levelName(level)} ждёт`);
  return tr(`${levelName(level)} is thinking…`, `${levelName(level)} думает…`);
}

/** The last turn in words, as far as it has been shown, the latest move first. */
function LastTurn(): JSX.Element {
  const { played, positions, moves } = open.game;
  const last = played - open.sower.movesLeft.value - 1;
  const told = [];
  for (let i = last; i >= 0 && positions[i].toMove === positions[last].toMove; i--)
    told.push(<li key={i}>{tellMove(positions[i], moves[i])}</li>);
  return (
    <ol class="story" reversed>
      {told}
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
  // Each holds the game that it was asked for, and lapses when the game changes.
  const edited = useSignal<Game | null>(null);
  const hinted = useSignal<Game | null>(null);
  const { game } = open;
  const { position } = game;
  const { toMove } = position;
  const moving = open.sower.frame.value !== null;
  const human = loneHuman(game);
  const level = toMove ? seatOf(game, toMove).level : 0;

  const inDialog = choosing.value || edited.value === game;
  const computerMoves = level > 0 && !moving && !inDialog && !open.isPaused;
  useThinking(computerMoves ? (signal): Promise<void> => playFor(level, game, signal) : null, [
    game,
  ]);

  const wantsHint = hinted.value === game;
  const hint = useValues(position, wantsHint ? HINT_MS : 0);

  /** Where the turn goes on, the next board gets a hint of its own. */
  function followHint(moves: readonly number[]): void {
    open.play(moves);
    if (open.game.position.toMove === toMove) hinted.value = open.game;
  }

  const [undone, redone] = useMemo(() => [game.undo(human), game.redo(human)], [game]);
  const goTo = ({ played }: Game): (() => void) | null =>
    played === game.played ? null : (): void => open.seek(played);
  const editMove = (): unknown => (edited.value = open.game);
  const chooseGame = (): unknown => (choosing.value = true);
  const controls = (
    <>
      <p class="status" role="status">
        {moving
          ? tr('Sowing…', 'Идёт ход…')
          : hint && toMove
            ? tellOutlook(toMove, hint)
            : tellStatus(game, level)}
      </p>
      {wantsHint && <Plan turn={hint?.turn ?? []} moving={moving} onPlay={followHint} />}
      {level > 0 && open.isPaused && (
        <button onClick={() => open.resume()}>{tr('Let it move', 'Пусть ходит')}</button>
      )}
      {!toMove && !moving && (
        <div class="pair">
          <button class="primary" onClick={() => studyGameInPlay('review')}>
            {tr('Review this game', 'Разобрать')}
          </button>
          <button onClick={chooseGame}>{tr('Play again', 'Сыграть ещё')}</button>
        </div>
      )}
      {!human && !wantsHint && <CorrectionOffer open={open} />}
    </>
  );
  const tools = (
    <>
      <Tool icon="new" label={tr('New game', 'Новая')} keys="N" onClick={chooseGame} />
      <Tool icon="undo" label={tr('Undo', 'Отменить')} keys="U" repeats onClick={goTo(undone)} />
      <Tool icon="redo" label={tr('Redo', 'Вернуть')} keys="R" repeats onClick={goTo(redone)} />
      <Tool
        icon="hint"
        label={tr('Hint', 'Подсказка')}
        keys="H"
        onClick={toMove && !level ? (): unknown => (hinted.value = game) : null}
      />
      <ShareTool game={game} />
    </>
  );
  const choosable = toMove && (human ?? (level ? null : toMove));
  return (
    <>
      <BoardPage
        kind={toMove || moving ? 'play' : 'play over'}
        board={{ ...boardOf(open, choosable, hint), names: namesIn(game) }}
        controls={controls}
        tools={tools}
      >
        {game.moves.length === 0 && !level && toMove && (
          <p>
            {tr(
              'Tap one of your pits to sow its stones. The fuller kalah wins.',
              'Коснитесь своей лунки, чтобы разложить её камни. Цель: собрать больше в калах.',
            )}
          </p>
        )}
        {game.moves.length === 0 && <OfflineNote />}
        {!moving && <Lead position={position} />}
        <LastTurn />
        <MoveList open={open} onMenu={editMove} />
        {game.played > 0 && (
          <div class="row">
            <button aria-keyshortcuts="M" onClick={editMove}>
              {tr('Correct or delete', 'Правка хода')}
            </button>
            <button onClick={() => studyGameInPlay('analyse')}>
              {tr('Analyse this position', 'Анализ этой позиции')}
            </button>
          </div>
        )}
        <p class="note">{rulesName(position.rules)}</p>
      </BoardPage>
      {choosing.value && <NewGameDialog onClose={() => (choosing.value = false)} />}
      {edited.value === game && (
        <EditMoveDialog open={open} onClose={() => (edited.value = null)} />
      )}
    </>
  );
}
