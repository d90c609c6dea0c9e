import { useSignal } from '@preact/signals';
import type { Game } from 'libkalah';
import type { JSX } from 'preact';
import { writeLink } from '../state/link';
import { view } from '../state/session';
import { Dialog, Tool } from '../ui/controls';
import { _ } from '../words/language';

export function download(record: string, date = new Date()): void {
  const link = document.createElement('a');
  const local = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  link.download = `${local.toISOString().slice(0, 16).replace('T', '-').replace(':', '')}.kalah`;
  // As text/plain, phones would add ".txt" to the name.
  link.href = URL.createObjectURL(new Blob([record], { type: 'application/octet-stream' }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function ShareDialog({ game, onClose }: { game: Game; onClose: () => void }): JSX.Element {
  const copied = useSignal<boolean | null>(null);
  const link = new URL(writeLink({ game, view: view.value }), location.href).href;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      copied.value = true;
    } catch {
      copied.value = false;
    }
  }

  const outcome = copied.value
    ? _('Copied.')
    : _('The browser would not copy it: select the link instead.');
  return (
    <Dialog title={_('Share this game')} onClose={onClose}>
      <div class="field">
        <label for="link">{_('Link')}</label>
        <input id="link" readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
      </div>
      <div class="pair">
        <button class="primary" onClick={() => void copy()}>
          {_('Copy the link')}
        </button>
        <button onClick={() => download(game.record)}>{_('Download .kalah')}</button>
      </div>
      <p class="note" role="status">
        {copied.value !== null && outcome}
      </p>
      <h3>{_('The record, with its tags and comments')}</h3>
      <pre tabIndex={0}>{game.record}</pre>
    </Dialog>
  );
}

export function ShareTool({ game }: { game: Game }): JSX.Element {
  const isOpen = useSignal(false);
  return (
    <>
      <Tool icon="share" label={_('Share')} keys="S" onClick={() => (isOpen.value = true)} />
      {isOpen.value && <ShareDialog game={game} onClose={() => (isOpen.value = false)} />}
    </>
  );
}
