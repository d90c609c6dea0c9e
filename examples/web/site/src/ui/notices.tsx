import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { announcements, notice, type Notice } from '../state/notices';
import { saveFailure } from '../state/storage';
import { applyUpdate } from '../state/updates';
import { tr } from '../words/language';
import { Icon } from './icon';

function Banner({ text, action, onClose }: Notice & { onClose: () => void }): JSX.Element {
  const act = (): void => {
    onClose();
    action?.run();
  };
  return (
    <div class="notice">
      <p role="alert">{text()}</p>
      {action && <button onClick={act}>{action.label()}</button>}
      <button class="plain" aria-label={tr('Dismiss', 'Скрыть')} onClick={onClose}>
        <Icon name="close" />
      </button>
    </div>
  );
}

function tellSaveFailure(): string {
  const cause =
    saveFailure.value === 'full'
      ? tr('This browser’s storage is full', 'Хранилище браузера заполнено')
      : tr('This browser refuses to store games', 'Браузер не даёт хранить партии');
  return tr(
    `${cause}, so this game is not saved. Share gives a link or a file.`,
    `${cause}, и эта партия не сохранена. В «Поделиться» есть ссылка и файл.`,
  );
}

export function Notices(): JSX.Element {
  const seenFailure = useSignal<typeof saveFailure.value>(null);
  const update = applyUpdate.value;
  if (!saveFailure.value) seenFailure.value = null;
  return (
    <aside aria-label={tr('Messages', 'Сообщения')}>
      {notice.value && <Banner {...notice.value} onClose={() => (notice.value = null)} />}
      {saveFailure.value !== seenFailure.value && (
        <Banner text={tellSaveFailure} onClose={() => (seenFailure.value = saveFailure.value)} />
      )}
      {update && (
        <Banner
          text={() => tr('A new version is ready.', 'Готова новая версия.')}
          action={{ label: () => tr('Reload', 'Обновить'), run: update }}
          onClose={() => (applyUpdate.value = null)}
        />
      )}
      <div class="unseen" role="log">
        {announcements.value.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
    </aside>
  );
}
