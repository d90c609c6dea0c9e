import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { notice } from '../state/notices';
import { eraseFromBin, idsIn } from '../state/saved-games';
import { Dialog } from '../ui/controls';
import { _, ngettext } from '../words/language';

export function EmptyBinDialog({ onClose }: { onClose: () => void }): JSX.Element {
  // Erase only the games that were in the bin when the dialog opened. Another window may add more.
  const [ids] = useState(() => idsIn('bin'));
  function empty(): void {
    ids.forEach(eraseFromBin);
    notice.value = null;
    onClose();
  }
  return (
    <Dialog title={_('Empty the bin?')} onClose={onClose}>
      <p>
        {ngettext(
          'It has %d game. This cannot be undone.',
          'It has %d games. This cannot be undone.',
          ids.length,
          ids.length,
        )}
      </p>
      <div class="pair">
        <button autofocus onClick={onClose}>
          {_('Cancel')}
        </button>
        <button class="primary" onClick={empty}>
          {_('Delete for good')}
        </button>
      </div>
    </Dialog>
  );
}
