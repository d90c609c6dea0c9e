import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { announcements, notice, type Notice } from '../state/notices';
import { saveFailure } from '../state/saved-games';
import { engineFailure, retryEngine } from '../state/engine';
import { applyUpdate, worksOffline } from '../state/updates';
import { tr } from '../words/language';
import { Icon } from './icon';

/** The failure to save that the user has dismissed. A successful save resets it. */
const dismissedFailure = signal<typeof saveFailure.value>(null);
saveFailure.subscribe((failure) => failure || (dismissedFailure.value = null));

function Banner({ text, action, onClose }: Notice & { onClose?: () => void }): JSX.Element {
  const act = (): void => {
    onClose?.();
    action?.run();
  };
  return (
    <div class="notice">
      <p role="alert">{text()}</p>
      {action && <button onClick={act}>{action.label()}</button>}
      {onClose && (
        <button class="plain" aria-label={tr('Dismiss', 'Скрыть')} onClick={onClose}>
          <Icon name="close" />
        </button>
      )}
    </div>
  );
}

function describeSaveFailure(): string {
  const cause =
    saveFailure.value === 'full'
      ? tr('This browser’s storage is full', 'Хранилище браузера заполнено')
      : tr('This browser refuses to store games', 'Браузер не даёт хранить партии');
  return tr(
    `${cause}, so the latest moves will go with this page. Download them from Games.`,
    `${cause}: последние ходы пропадут, когда страница закроется. Скачайте партию в «Партиях».`,
  );
}

/** It cannot be dismissed, since its button is the only way to restart the engine. */
export function EngineFailure(): JSX.Element | null {
  const cause = engineFailure.value;
  if (cause === null) return null;
  const text = (): string =>
    `${tr('The engine did not download or start', 'Движок не загрузился или не запустился')} (${cause}).`;
  return (
    <Banner text={text} action={{ label: () => tr('Try again', 'Повторить'), run: retryEngine }} />
  );
}

export function Notices(): JSX.Element {
  const update = applyUpdate.value;
  return (
    <div class="notices">
      {notice.value && <Banner {...notice.value} onClose={() => (notice.value = null)} />}
      {saveFailure.value !== dismissedFailure.value && (
        <Banner
          text={describeSaveFailure}
          onClose={() => (dismissedFailure.value = saveFailure.value)}
        />
      )}
      {update && (
        <Banner
          text={() => tr('A new version is ready.', 'Готова новая версия.')}
          action={{ label: () => tr('Reload', 'Обновить'), run: update }}
          onClose={() => (applyUpdate.value = null)}
        />
      )}
    </div>
  );
}

export function OfflineNote(): JSX.Element {
  return (
    <p class="note" aria-live="polite">
      {worksOffline.value && tr('Ready to work offline.', 'Готово к работе без сети.')}
    </p>
  );
}

export function Announcements(): JSX.Element {
  return (
    <div class="visually-hidden" role="log">
      {announcements.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
