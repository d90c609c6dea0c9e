import { useSignal } from '@preact/signals';
import type { Game, Move, Position } from 'libkalah';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { EditMoveDialog } from '../dialogs/edit-move';
import { NewGameDialog } from '../dialogs/new-game';
import { ShareTool } from '../dialogs/share';
import { onlyHuman, opposite } from '../state/seats';
import { cursors, openGameFromPlay } from '../state/session';
import { engine, randomSeed, useEngineTask, useValues } from '../state/engine';
import { Tool } from '../ui/controls';
import { OfflineNote } from '../ui/notices';
import { SpectrumLink } from '../ui/spectrum-link';
import { _, pgettext } from '../words/language';
import { finalScore, playerNames, sideName, stateOf } from '../words/names';
import { adviseOnPie, describeSeats } from '../words/pie-text';
import { rulesName } from '../words/rules-text';
import { describeMove, describeOutlook } from '../words/move-text';
import { BoardPage } from './layout';
import { CorrectionOffer, MoveList } from './move-list';
import { BestTurn } from './best-turn';
import { boardOf, playUserMoves, playUserSwap } from './playable-board';
import { SwapOffer } from './swap-offer';

const HINT_MS = 1000;

/** The player needs a moment to see the board before the computer changes it. */
const MIN_THINKING_MS = 350;

const cursor = cursors.play;

async function playFor(level: number, game: Game, signal: AbortSignal): Promise<void> {
  const pause = new Promise((resolve) => setTimeout(resolve, MIN_THINKING_MS));
  const { turn } = await engine.best(game.position, { level, seed: randomSeed(), signal });
  await pause;
  // The abort comes with the next render, so the game may have changed before it.
  if (!signal.aborted && cursor.game === game) cursor.play(turn);
}

function describeStatus(game: Game, level: number): string {
  const { toMove, outcome } = game.position;
  const human = onlyHuman(game);
  if (!toMove && human && outcome === human) return _('You win, %s!', finalScore(game.position));
  if (!toMove) return stateOf(game.position);
  if (!level && human && game.moves[game.played - 1] === 'swap')
    return _(
      'Level %d swapped seats. Your move, as %s',
      game.players[opposite(human)].level,
      sideName(human),
    );
  if (!level) return human ? _('Your move') : stateOf(game.position);
  if (cursor.isPaused) return _('Level %d is waiting', level);
  return _('Level %d is thinking…', level);
}

/** The last turn in words, as far as it has been shown. */
function LastTurn(): JSX.Element {
  const { positions, moves } = cursor.game;
  const last = cursor.lastShownMove;
  // A swap leaves the same side to move, but it is a turn of its own.
  const isInLastTurn = (i: number): boolean =>
    i === last || (positions[i].toMove === positions[last].toMove && moves[i] !== 'swap');
  const items = [];
  for (let i = last; i >= 0 && isInLastTurn(i); i--)
    items.unshift(<li key={i}>{describeMove(positions[i], moves[i])}</li>);
  return <ol class="last-turn">{items}</ol>;
}

function Lead({ position: { outcome, toMove } }: { position: Position }): JSX.Element | null {
  if (!toMove || !outcome || outcome === 'draw') return null;
  const name = sideName(outcome);
  return <p class="note">{_('%s has more than half of the stones, and is sure to win.', name)}</p>;
}

export function Play(): JSX.Element {
  const newGameOpen = useSignal(false);
  // The dialog and the hint are each for one state of the game, and end when it changes.
  const editDialogFor = useSignal<Game | null>(null);
  const hintFor = useSignal<Game | null>(null);
  const { game } = cursor;
  const { position } = game;
  const { toMove } = position;
  const moving = cursor.animation.frame.value !== null;
  const human = onlyHuman(game);
  const level = toMove ? game.players[toMove].level : 0;

  const inDialog = newGameOpen.value || editDialogFor.value === game;
  const computerMoves = level > 0 && !moving && !inDialog && !cursor.isPaused;
  useEngineTask(computerMoves ? (signal): Promise<void> => playFor(level, game, signal) : null, [
    game,
  ]);

  const wantsHint = hintFor.value === game;
  const hint = useValues(position, wantsHint ? HINT_MS : 0);

  /** Where the turn goes on, the next board gets a hint of its own. */
  function followHint(moves: readonly Move[]): void {
    playUserMoves(cursor, moves);
    if (cursor.game.position.toMove === toMove && moves[0] !== 'swap') hintFor.value = cursor.game;
  }

  const [undone, redone] = useMemo(() => [game.undo(human), game.redo(human)], [game]);
  const goTo = ({ played }: Game): (() => void) | null =>
    played === game.played ? null : (): void => cursor.seek(played);
  const editMove = (): unknown => (editDialogFor.value = cursor.game);
  const chooseGame = (): unknown => (newGameOpen.value = true);
  const controls = (
    <>
      <p class="status" role="status">
        {moving
          ? _('Sowing…')
          : hint && toMove
            ? describeOutlook(position, hint)
            : describeStatus(game, level)}
      </p>
      {wantsHint && <BestTurn turn={hint?.turn ?? []} moving={moving} onPlay={followHint} />}
      {position.pie === 'offered' && !level && !moving && (
        <SwapOffer advice={hint} onSwap={() => playUserSwap(cursor)} />
      )}
      {level > 0 && cursor.isPaused && (
        <button onClick={() => cursor.setPaused(false)}>{_('Let it move')}</button>
      )}
      {!toMove && !moving && (
        <div class="pair">
          <button class="primary" onClick={() => openGameFromPlay('review')}>
            {_('Review this game')}
          </button>
          <button onClick={chooseGame}>{_('Play again')}</button>
        </div>
      )}
      {!human && !wantsHint && <CorrectionOffer cursor={cursor} />}
    </>
  );
  const tools = (
    <>
      <Tool icon="new" label={pgettext('toolbar', 'New game')} keys="N" onClick={chooseGame} />
      <Tool
        icon="undo"
        label={pgettext('toolbar', 'Undo')}
        keys="U"
        repeats
        onClick={goTo(undone)}
      />
      <Tool
        icon="redo"
        label={pgettext('toolbar', 'Redo')}
        keys="R"
        repeats
        onClick={goTo(redone)}
      />
      <Tool
        icon="hint"
        label={pgettext('toolbar', 'Hint')}
        keys="H"
        onClick={toMove && !level ? (): unknown => (hintFor.value = game) : null}
      />
      <ShareTool game={game} />
    </>
  );
  const choosable = toMove && (human ?? (level ? null : toMove));
  return (
    <>
      <BoardPage
        kind={toMove || moving ? 'play' : 'play over'}
        board={{ ...boardOf(cursor, choosable, hint), names: playerNames(game) }}
        controls={controls}
        tools={tools}
      >
        {game.moves.length === 0 && !level && toMove && (
          <p>{_('Tap one of your pits to sow its stones. The fuller kalah wins.')}</p>
        )}
        {position.pie && !level && !moving && <p>{adviseOnPie(position)}</p>}
        {game.moves.length === 0 && <OfflineNote />}
        {!moving && <Lead position={position} />}
        <LastTurn />
        {game.swapped && toMove && <p class="note">{describeSeats(game)}</p>}
        <MoveList cursor={cursor} onMenu={editMove} />
        {game.played > 0 && (
          <div class="row">
            <button aria-keyshortcuts="M" onClick={editMove}>
              {_('Correct or delete')}
            </button>
            <button onClick={() => openGameFromPlay('analyse')}>
              {_('Analyse this position')}
            </button>
          </div>
        )}
        <p class="note">{rulesName(game.positions[0])}</p>
        {game.moves.length === 0 && <SpectrumLink />}
      </BoardPage>
      {newGameOpen.value && <NewGameDialog onClose={() => (newGameOpen.value = false)} />}
      {editDialogFor.value === game && (
        <EditMoveDialog cursor={cursor} onClose={() => (editDialogFor.value = null)} />
      )}
    </>
  );
}
