import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { savedGame, saveGame } from '../state/saved-games';
import { Dialog } from '../ui/controls';
import { describeError } from '../words/error-text';
import { _, pgettext } from '../words/language';

const MAX_NAME_LENGTH = 100;

/** A game's name is its Event tag. */
export function RenameDialog({ id, onClose }: { id: string; onClose: () => void }): JSX.Element {
  const [name, setName] = useState(() => savedGame(id)?.tag('Event') ?? '');
  const [error, setError] = useState('');
  function rename(event: SubmitEvent): void {
    event.preventDefault();
    const game = savedGame(id);
    const line = name.replace(/\s+/g, ' ').trim();
    try {
      if (game) saveGame(id, line ? game.withTag('Event', line) : game.withoutTag('Event'));
      onClose();
    } catch (failure) {
      setError(describeError(failure));
    }
  }
  return (
    <Dialog title={_('Rename the game')} onClose={onClose}>
      <form onSubmit={rename}>
        <div class="field">
          <label for="name">{_('Name')}</label>
          <input
            id="name"
            value={name}
            maxLength={MAX_NAME_LENGTH}
            autocomplete="off"
            autofocus
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </div>
        {error && (
          <p class="error" role="alert">
            {error}
          </p>
        )}
        <button class="primary">{pgettext('in a dialog', 'Save')}</button>
      </form>
    </Dialog>
  );
}
