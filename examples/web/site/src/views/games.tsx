import { useSignal } from '@preact/signals';
import { about, Game } from 'libkalah';
import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { EmptyBinDialog } from '../dialogs/empty-bin';
import { RenameDialog } from '../dialogs/rename';
import { download } from '../dialogs/share';
import { cursorStateOf } from '../state/cursor';
import { faultOf, notice } from '../state/notices';
import { dateOf, idsIn, moveRecord, recordIn, type Folder } from '../state/saved-games';
import { deleteGame, openGame, openImported, viewFor } from '../state/session';
import { tr } from '../words/language';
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
      text: () =>
        `${tr(`${file.name} could not be opened`, `Файл ${file.name} не открылся`)}: ${faultOf(error)}`,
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
      <button onClick={() => download(record, dateOf(id))}>{tr('Download', 'Скачать')}</button>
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
        <button onClick={() => (shown.value += PAGE_SIZE)}>
          {tr('Show more', 'Показать ещё')}
        </button>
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
      <summary>{tr(`Bin (${length})`, `Корзина (${length})`)}</summary>
      <GameList
        folder="bin"
        actions={(id, _game, downloadButton) => (
          <>
            <button onClick={() => restore(id)}>{tr('Restore', 'Восстановить')}</button>
            {downloadButton}
          </>
        )}
      />
      <button onClick={() => (emptying.value = true)}>
        {tr('Empty the bin', 'Очистить корзину')}
      </button>
      {emptying.value && <EmptyBinDialog onClose={() => (emptying.value = false)} />}
    </details>
  );
}

export function Games(): JSX.Element {
  const renamed = useSignal<string | null>(null);
  const picker = useRef<HTMLInputElement>(null);
  const title = tr('Your games', 'Ваши партии');

  async function openChosen(input: HTMLInputElement): Promise<void> {
    if (input.files?.[0]) await openFile(input.files[0]);
    input.value = '';
  }

  const actions: ListProps['actions'] = (id, game, downloadButton) => (
    <>
      {game && (
        <>
          <button class="primary" onClick={() => openGame(viewFor(game), cursorStateOf(game, id))}>
            {tr('Open', 'Открыть')}
          </button>
          <button onClick={() => openGame('review', cursorStateOf(game, id))}>
            {tr('Review', 'Разбор')}
          </button>
          <button onClick={() => (renamed.value = id)}>{tr('Rename', 'Назвать')}</button>
        </>
      )}
      {downloadButton}
      <button onClick={() => deleteGame(id)}>{tr('Delete', 'Удалить')}</button>
    </>
  );
  return (
    <TextPage title={title}>
      <h2>{title}</h2>
      <p class="note">
        {tr(
          'Every move is saved, in this browser alone. Download a game to keep it anywhere else.',
          'Каждый ход сохраняется, но только в этом браузере. Чтобы перенести партию, скачайте её.',
        )}
      </p>
      <div class="row">
        <button onClick={() => picker.current?.click()}>
          {tr('Open a .kalah file', 'Открыть файл .kalah')}
        </button>
        {/* With an `accept` that they do not know, phones let no file be chosen. */}
        <input
          ref={picker}
          type="file"
          hidden
          onChange={(event) => void openChosen(event.currentTarget)}
        />
      </div>
      {idsIn('game').length === 0 && <p>{tr('There are none yet.', 'Пока нет ни одной.')}</p>}
      <GameList folder="game" actions={actions} />
      <Bin />
      {renamed.value && <RenameDialog id={renamed.value} onClose={() => (renamed.value = null)} />}
    </TextPage>
  );
}
