import { useSignal } from '@preact/signals';
import type { Game, Result } from 'libkalah';
import type { JSX } from 'preact';
import { EditMoveDialog } from '../dialogs/edit-move';
import { NewAnalysisDialog } from '../dialogs/new-analysis';
import { PlayOnDialog } from '../dialogs/play-on';
import { ShareTool } from '../dialogs/share';
import { opposite } from '../state/seats';
import { cursors, openGame, settingUp, openGameFromPlay } from '../state/session';
import { startSetup } from '../state/setup';
import { allPitsExact, UNTIL_EXACT_MS, useValues } from '../state/engine';
import { Dialog, Tool } from '../ui/controls';
import { Icon } from '../ui/icon';
import { StepTools } from '../ui/step-tools';
import { _ } from '../words/language';
import { shortMove, stateOf } from '../words/names';
import { rulesName } from '../words/rules-text';
import { describeMove, describeOutlook, describeEffects } from '../words/move-text';
import { Editor } from './editor';
import { BoardPage } from './layout';
import { CorrectionOffer, MoveList } from './move-list';
import { BestTurn } from './best-turn';
import { boardOf, playUserMoves, playUserSwap } from './playable-board';
import { SwapOffer } from './swap-offer';

/** Even when paused, each new board gets a short search, so that it has its own best turn. */
const PAUSED_SEARCH_MS = 300;

const cursor = cursors.analyse;

type DialogName = 'more' | 'new' | 'play-on';

function describeProgress(result: Result, paused: boolean): string {
  if (allPitsExact(result)) return _('Every value is exact.');
  const depth = _('Depth %d; values in italics are estimates.', result.depth);
  return `${paused ? _('Paused.') : _('Thinking…')} ${depth}`;
}

function Details({ result, paused }: { result: Result; paused: boolean }): JSX.Element {
  const { position } = cursor.game;
  return (
    <>
      {typeof result.move === 'number' && (
        <p>
          <b>{_('Pit %d', result.move)}:</b> {describeEffects(position, result.move)}
        </p>
      )}
      <p>
        <b>{_('Best play')}:</b>{' '}
        {position.writeMoves(result.line).replace('swap', shortMove('swap'))}
      </p>
      <p class="note">
        {describeProgress(result, paused)}{' '}
        {position.pie
          ? _("A move's value is the final lead of its player, in whichever seat.")
          : _("A pit's value is the final lead of the side that sows it.")}
      </p>
    </>
  );
}

function MoreDialog({ onChoose }: { onChoose: (dialog: DialogName | null) => void }): JSX.Element {
  const { game, state } = cursor;
  const closing = (act: () => void) => (): void => {
    onChoose(null);
    act();
  };
  return (
    <Dialog title={_('Analysis')} onClose={() => onChoose(null)}>
      <button onClick={() => onChoose('new')}>{_('New analysis')}</button>
      {game.position.toMove && (
        <button onClick={() => onChoose('play-on')}>{_('Play on from here')}</button>
      )}
      {game.moves.length > 0 && (
        <button onClick={closing(() => openGame('review', state))}>{_('Review this line')}</button>
      )}
      <button onClick={closing(() => openGameFromPlay('analyse'))}>
        {_('Analyse the game in Play')}
      </button>
      <button onClick={closing(() => cursor.setNear(opposite(state.near)))}>
        {_('Flip the board')}
      </button>
    </Dialog>
  );
}

function Analysis(): JSX.Element {
  const paused = useSignal(false);
  const dialog = useSignal<DialogName | null>(null);
  // The dialog closes if the game changes, as it may in another window.
  const editDialogFor = useSignal<Game | null>(null);
  const { game } = cursor;
  const { position, played } = game;
  const { toMove } = position;
  const moving = cursor.animation.frame.value !== null;
  const result = useValues(position, paused.value ? PAUSED_SEARCH_MS : UNTIL_EXACT_MS);
  const shown = moving ? null : result;
  const isThinking = toMove !== null && !allPitsExact(result);

  const editMove = (): unknown => (editDialogFor.value = cursor.game);
  const close = (): unknown => (dialog.value = null);
  const controls = (
    <>
      <div class="status-line">
        <p class="status" role="status" aria-busy={isThinking && !paused.value}>
          {toMove && shown ? describeOutlook(position, shown) : stateOf(position)}
        </p>
        {(isThinking || paused.value) && (
          <button
            class="plain"
            aria-label={paused.value ? _('Think') : _('Pause')}
            aria-keyshortcuts="I"
            onClick={() => (paused.value = !paused.value)}
          >
            <Icon name={paused.value ? 'go' : 'pause'} />
          </button>
        )}
      </div>
      {toMove && (
        <BestTurn
          turn={result?.turn ?? []}
          moving={moving}
          onPlay={(turn) => playUserMoves(cursor, turn)}
        />
      )}
      {position.pie === 'offered' && (
        <SwapOffer advice={shown} onSwap={() => playUserSwap(cursor)} />
      )}
      <CorrectionOffer cursor={cursor} />
    </>
  );
  const tools = (
    <>
      <Tool icon="edit" label={_('Set up')} keys="E" onClick={startSetup} />
      <StepTools at={played} last={game.moves.length} onSeek={(to) => cursor.seek(to)} />
      <Tool icon="branch" label={_('Correct')} keys="M" onClick={played > 0 ? editMove : null} />
      <ShareTool game={game} />
      <Tool icon="more" label={_('More')} onClick={() => (dialog.value = 'more')} />
    </>
  );
  const board = { ...boardOf(cursor, toMove, result), names: { south: '', north: '' } };
  return (
    <>
      <BoardPage kind="analyse" board={board} controls={controls} tools={tools}>
        <MoveList cursor={cursor} scrollsToCurrent onMenu={editMove} />
        {shown && <Details result={shown} paused={paused.value} />}
        {played > 0 && <p>{describeMove(game.positions[played - 1], game.moves[played - 1])}</p>}
        <p class="note">{rulesName(game.positions[0])}</p>
      </BoardPage>
      {editDialogFor.value === game && (
        <EditMoveDialog cursor={cursor} onClose={() => (editDialogFor.value = null)} />
      )}
      {dialog.value === 'more' && <MoreDialog onChoose={(name) => (dialog.value = name)} />}
      {dialog.value === 'new' && <NewAnalysisDialog onClose={close} />}
      {dialog.value === 'play-on' && <PlayOnDialog game={game} onClose={close} />}
    </>
  );
}

export function Analyse(): JSX.Element {
  return settingUp.value ? <Editor /> : <Analysis />;
}
