import { useSignal } from '@preact/signals';
import { about, Game } from 'libkalah';
import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { EmptyBinDialog } from '../dialogs/empty-bin';
import { RenameDialog } from '../dialogs/rename';
import { download } from '../dialogs/share';
import { cursorStateOf } from '../state/cursor';
import { notice } from '../state/notices';
import { dateOf, idsIn, moveRecord, recordIn, type Folder } from '../state/saved-games';
import { deleteGame, openGame, openImported, viewFor } from '../state/session';
import { describeRecordError, technicalDetail } from '../words/error-text';
import { _ } from '../words/language';
import { GameCard } from './game-card';
import { TextPage } from './layout';

const PAGE_SIZE = 30;

export async function openFile(file: File): Promise<void> {
  try {
    const game = Game.read(
      new Uint8Array(await file.slice(0, about.maxTextBytes + 1).arrayBuffer()),
    );
    openImported(viewFor(game), game);
  } catch (error) {
    notice.value = {
      text: () => _('%s could not be opened: %s', file.name, describeRecordError(error)),
      detail: technicalDetail(error),
    };
  }
}

interface ListProps {
  readonly folder: Folder;
  /** The buttons before and after Download. */
  readonly actions: (id: string, game: Game | null, download: JSX.Element) => ComponentChildren;
}

function GameList({ folder, actions }: ListProps): JSX.Element {
  const shown = useSignal(PAGE_SIZE);
  const ids = idsIn(folder);
  const cards = ids.slice(0, shown.value).map((id) => {
    const record = recordIn(folder, id) ?? '';
    const downloadButton = (
      <button onClick={() => download(record, dateOf(id))}>{_('Download')}</button>
    );
    return (
      <GameCard
        key={id}
        id={id}
        record={record}
        actions={(game) => actions(id, game, downloadButton)}
      />
    );
  });
  return (
    <>
      <ul class={`game-list in-${folder}`}>{cards}</ul>
      {ids.length > shown.value && (
        <button onClick={() => (shown.value += PAGE_SIZE)}>{_('Show more')}</button>
      )}
    </>
  );
}

function Bin(): JSX.Element | null {
  const emptying = useSignal(false);
  const { length } = idsIn('bin');
  function restore(id: string): void {
    notice.value = null;
    moveRecord(id, 'bin', 'game');
  }
  if (length === 0) return null;
  return (
    <details class="bin">
      <summary>{_('Bin (%d)', length)}</summary>
      <GameList
        folder="bin"
        actions={(id, _game, downloadButton) => (
          <>
            <button onClick={() => restore(id)}>{_('Restore')}</button>
            {downloadButton}
          </>
        )}
      />
      <button onClick={() => (emptying.value = true)}>{_('Empty the bin')}</button>
      {emptying.value && <EmptyBinDialog onClose={() => (emptying.value = false)} />}
    </details>
  );
}

export function Games(): JSX.Element {
  const renamed = useSignal<string | null>(null);
  const picker = useRef<HTMLInputElement>(null);
  const title = _('Your games');

  async function openChosen(input: HTMLInputElement): Promise<void> {
    if (input.files?.[0]) await openFile(input.files[0]);
    input.value = '';
  }

  const actions: ListProps['actions'] = (id, game, downloadButton) => (
    <>
      {game && (
        <>
          <button class="primary" onClick={() => openGame(viewFor(game), cursorStateOf(game, id))}>
            {_('Open')}
          </button>
          <button onClick={() => openGame('review', cursorStateOf(game, id))}>{_('Review')}</button>
          <button onClick={() => (renamed.value = id)}>{_('Rename')}</button>
        </>
      )}
      {downloadButton}
      <button onClick={() => deleteGame(id)}>{_('Delete')}</button>
    </>
  );
  return (
    <TextPage title={title}>
      <h2>{title}</h2>
      <p class="note">
        {_('Every move is saved, in this browser alone. Download a game to keep it anywhere else.')}
      </p>
      <div class="row">
        <button onClick={() => picker.current?.click()}>{_('Open a .kalah file')}</button>
        {/* With an `accept` that they do not know, phones let no file be chosen. */}
        <input
          ref={picker}
          type="file"
          hidden
          onChange={(event) => void openChosen(event.currentTarget)}
        />
      </div>
      {idsIn('game').length === 0 && <p>{_('There are none yet.')}</p>}
      <GameList folder="game" actions={actions} />
      <Bin />
      {renamed.value && <RenameDialog id={renamed.value} onClose={() => (renamed.value = null)} />}
    </TextPage>
  );
}
