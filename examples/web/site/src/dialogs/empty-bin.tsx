import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { notice } from '../state/notices';
import { eraseFromBin, idsIn } from '../state/saved-games';
import { Dialog } from '../ui/controls';
import { counted, tr } from '../words/language';

export function EmptyBinDialog({ onClose }: { onClose: () => void }): JSX.Element {
  // Erase only the games that were in the bin when the dialog opened. Another window may add more.
  const [ids] = useState(() => idsIn('bin'));
  const games = counted(ids.length, ['game', 'games'], ['партия', 'партии', 'партий']);
  function empty(): void {
    ids.forEach(eraseFromBin);
    notice.value = null;
    onClose();
  }
  return (
    <Dialog title={tr('Empty the bin?', 'Очистить корзину?')} onClose={onClose}>
      <p>
        {tr(`It has ${games}. This cannot be undone.`, `В ней ${games}. Вернуть их будет нельзя.`)}
      </p>
      <div class="pair">
        <button autofocus onClick={onClose}>
          {tr('Cancel', 'Отмена')}
        </button>
        <button class="primary" onClick={empty}>
          {tr('Delete for good', 'Удалить навсегда')}
        </button>
      </div>
    </Dialog>
  );
}
