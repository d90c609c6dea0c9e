import { useSignal } from '@preact/signals';
import { Game, KalahError, Position, type StartOptions } from 'libkalah';
import type { JSX } from 'preact';
import { cursorStateOf } from '../state/cursor';
import { onlyHuman, withOpponent } from '../state/seats';
import { cursors, openGame } from '../state/session';
import { changeSettings, settings, type Settings } from '../state/settings';
import { engine, engineFailure, randomSeed, useEngineTask } from '../state/engine';
import { Choice, Dialog, optionsOf } from '../ui/controls';
import { EngineFailure } from '../ui/notices';
import { _ } from '../words/language';
import { BASES, partsOf } from '../words/rules-text';
import { BoardChoice, OpponentChoice, opponentLevel, type BoardKind } from './choices';

/** One seed may find no fair start where the next does. */
const MAX_FAIR_START_TRIES = 5;

/** The search often finds none on one pit, which has few starts, or on a large board under some rules. */
function hasFairStarts({ rules, pits, stones }: BoardKind): boolean {
  const isSmall = pits <= 8 && stones <= 4 && pits * stones <= 24;
  return pits > 1 && (isSmall || !BASES[partsOf(rules)[0]].hasFewFairStarts);
}

/** Null if no seed finds one. */
async function findFairStart(options: StartOptions, signal: AbortSignal): Promise<Position | null> {
  for (let tried = 0; tried < MAX_FAIR_START_TRIES; tried++)
    try {
      return (await engine.fairStart(randomSeed(), { ...options, signal })).position;
    } catch (error) {
      if (!(error instanceof KalahError)) throw error;
    }
  return null;
}

function describeStart(start: Settings['start']): string {
  return {
    even: _('Every pit has the same number of stones.'),
    random: _('The same stones, spread unevenly.'),
    fair: _('An uneven start within two stones of a draw.'),
  }[start];
}

export function NewGameDialog({ onClose }: { onClose: () => void }): JSX.Element {
  // Each holds the settings that it applies to, so it no longer applies once they change.
  const searchedFor = useSignal<Settings | null>(null);
  const failedFor = useSignal<Settings | null>(null);
  const chosen = settings.value;
  const { twoPlayers, moveFirst, rules, pie, pits, stones } = chosen;
  const options = { rules, pie, pits, stones, first: moveFirst ? 'south' : 'north' } as const;
  const canBeFair = hasFairStarts(chosen) && failedFor.value !== chosen;
  const start = chosen.start === 'fair' && !canBeFair ? 'even' : chosen.start;
  const isSearching = searchedFor.value === chosen && canBeFair;
  const { play } = cursors;

  function begin(position: Position): void {
    onClose();
    openGame('play', cursorStateOf(withOpponent(Game.start(position), 'south', opponentLevel())));
  }

  async function beginFair(signal: AbortSignal): Promise<void> {
    const position = await findFairStart(options, signal);
    if (position) begin(position);
    else failedFor.value = chosen;
  }
  useEngineTask(isSearching ? beginFair : null, []);

  function confirm(): void {
    if (start === 'fair') searchedFor.value = chosen;
    else begin(start === 'even' ? Position.start(options) : Position.random(randomSeed(), options));
  }

  function changeOpponent(): void {
    const side = onlyHuman(play.game) ?? play.game.position.toMove ?? 'south';
    play.edit((game) => withOpponent(game, side, opponentLevel()));
    onClose();
  }

  const firstPlayerNames = twoPlayers ? [_('South'), _('North')] : [_('You'), _('The computer')];
  const noFairStart = _('No fair start can be found for this board.');
  return (
    <Dialog title={_('New game')} onClose={onClose}>
      <OpponentChoice />
      <Choice
        label={_('First move')}
        value={moveFirst}
        options={[
          [true, firstPlayerNames[0]],
          [false, firstPlayerNames[1]],
        ]}
        onChange={(first) => changeSettings({ moveFirst: first })}
      />
      <BoardChoice board={chosen} onChange={changeSettings} />
      <Choice<Settings['start']>
        label={_('Start')}
        value={start}
        options={optionsOf({
          even: _('Even'),
          random: _('Uneven'),
          fair: _('Fair'),
        })}
        unavailable={canBeFair ? undefined : 'fair'}
        note={`${describeStart(start)} ${canBeFair ? '' : noFairStart}`}
        onChange={(kind) => changeSettings({ start: kind })}
      />
      {play.game.played > 0 && play.game.position.toMove && (
        <button onClick={changeOpponent}>{_('Keep this game, with this opponent')}</button>
      )}
      <div class="actions">
        <EngineFailure />
        {failedFor.value === chosen && (
          <p class="error" role="alert">
            {noFairStart}
          </p>
        )}
        <button class="primary" autofocus onClick={confirm}>
          {isSearching && engineFailure.value === null
            ? _('Setting out the stones…')
            : _('Start the game')}
        </button>
      </div>
    </Dialog>
  );
}
