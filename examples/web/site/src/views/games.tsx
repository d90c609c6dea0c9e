import { useSignal } from '@preact/signals';
import { about, Game, KalahError } from 'libkalah';
import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { messageOf, notice } from '../state/notices';
import { isAnalysis } from '../state/seats';
import { openGame } from '../state/session';
import { settings } from '../state/settings';
import { dateOf, removeRecord, savedIds, savedRecord, saveRecord } from '../state/shelf';
import { tr } from '../words/language';
import { moves, rulesName, seatName, stateOf } from '../words/names';
import { download } from './share';

const PAGE_SIZE = 30;
const SHOWN_ELSEWHERE = /^(format|rules|position|south|north|analysis)$/i;

function tellFault(error: unknown): string {
  const line = error instanceof KalahError && error.line ? `line ${error.line}: ` : '';
  return line + messageOf(error);
}

export async function openFile(file: File): Promise<void> {
  try {
    const bytes = new Uint8Array(await file.slice(0, about.maxTextBytes + 1).arrayBuffer());
    notice.value = null;
    openGame(Game.read(bytes));
  } catch (error) {
    notice.value = {
      text: () =>
        `${tr(`${file.name} could not be opened`, `Файл ${file.name} не открылся`)}: ${tellFault(error)}`,
    };
  }
}

function remove(id: string, record: string): void {
  removeRecord(id);
  notice.value = {
    text: () => tr('The game is deleted.', 'Партия удалена.'),
    action: { label: () => tr('Bring it back', 'Вернуть'), run: () => saveRecord(id, record) },
  };
}

function readSaved(record: string): Game | string {
  try {
    return Game.read(record);
  } catch (error) {
    return tellFault(error);
  }
}

function Description({ game }: { game: Game }): JSX.Element {
  const tags = game.tags.filter(([name]) => !SHOWN_ELSEWHERE.test(name));
  const players = (
    <>
      <bdi>{seatName(game, 'south')}</bdi> – <bdi>{seatName(game, 'north')}</bdi>
    </>
  );
  return (
    <>
      <h3>{isAnalysis(game) ? tr('Analysis', 'Анализ') : players}</h3>
      <p>{`${stateOf(game.position)} · ${moves(game.played)} · ${rulesName(game.position.rules)}`}</p>
      {tags.length > 0 && <p class="tags">{tags.map((tag) => tag.join(': ')).join(' · ')}</p>}
    </>
  );
}

function SavedGame({ id, record }: { id: string; record: string }): JSX.Element {
  const game = useMemo(() => readSaved(record), [record]);
  const date = dateOf(id);
  return (
    <li class="card">
      {typeof game === 'string' ? (
        <p class="error">{`${tr('This game cannot be read', 'Партия не читается')}: ${game}`}</p>
      ) : (
        <Description game={game} />
      )}
      <p class="note">
        {date.toLocaleString(settings.value.language, { dateStyle: 'medium', timeStyle: 'short' })}
      </p>
      <div class="row">
        {typeof game !== 'string' && (
          <>
            <button class="primary" onClick={() => openGame(game, undefined, id)}>
              {tr('Open', 'Открыть')}
            </button>
            <button onClick={() => openGame(game, 'review', id)}>{tr('Review', 'Разбор')}</button>
          </>
        )}
        <button onClick={() => download(record, date)}>{tr('Download', 'Скачать')}</button>
        <button onClick={() => remove(id, record)}>{tr('Delete', 'Удалить')}</button>
      </div>
    </li>
  );
}

export function Games(): JSX.Element {
  const shown = useSignal(PAGE_SIZE);
  const picker = useRef<HTMLInputElement>(null);
  const ids = savedIds();

  async function openChosen(input: HTMLInputElement): Promise<void> {
    if (input.files?.[0]) await openFile(input.files[0]);
    input.value = '';
  }

  return (
    <div class="text">
      <div>
        <h2>{tr('Your games', 'Ваши партии')}</h2>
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
        {ids.length === 0 && <p>{tr('There are none yet.', 'Пока нет ни одной.')}</p>}
        <ul class="shelf">
          {ids.slice(0, shown.value).map((id) => (
            <SavedGame key={id} id={id} record={savedRecord(id) ?? ''} />
          ))}
        </ul>
        {ids.length > shown.value && (
          <button onClick={() => (shown.value += PAGE_SIZE)}>
            {tr('Show more', 'Показать ещё')}
          </button>
        )}
      </div>
    </div>
  );
}
