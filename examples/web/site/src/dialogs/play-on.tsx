import { useSignal } from '@preact/signals';
import { Game, type Side } from 'libkalah';
import type { JSX } from 'preact';
import { SIDES, withOpponent } from '../state/seats';
import { openImported } from '../state/session';
import { settings } from '../state/settings';
import { Choice, Dialog } from '../ui/controls';
import { _ } from '../words/language';
import { sideName, stateOf } from '../words/names';
import { OpponentChoice, opponentLevel } from './choices';

/** Starts a game in Play from the moves played in `game`, which stays as it is. */
export function PlayOnDialog({ game, onClose }: { game: Game; onClose: () => void }): JSX.Element {
  const side = useSignal<Side>(game.position.toMove ?? 'south');
  function start(): void {
    const copy = Game.start(game.positions[0]).playText(game.movesText);
    onClose();
    openImported('play', withOpponent(copy, side.value, opponentLevel()));
  }
  return (
    <Dialog title={_('Play on from here')} onClose={onClose}>
      <OpponentChoice />
      {!settings.value.twoPlayers && (
        <Choice
          label={_('You play')}
          value={side.value}
          options={SIDES.map((option) => [option, sideName(option)])}
          note={stateOf(game.position)}
          onChange={(chosen) => (side.value = chosen)}
        />
      )}
      <div class="actions">
        <button class="primary" autofocus onClick={start}>
          {_('Start the game')}
        </button>
      </div>
    </Dialog>
  );
}
