import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { announcements, notice, type Notice } from '../state/notices';
import { saveFailure } from '../state/saved-games';
import { engineFailure, retryEngine } from '../state/engine';
import { applyUpdate, worksOffline } from '../state/updates';
import { describeError, technicalDetail } from '../words/error-text';
import { _ } from '../words/language';
import { Icon } from './icon';
import { TechnicalDetail } from './technical-detail';

/** The failure to save that the user has dismissed. A successful save resets it. */
const dismissedFailure = signal<typeof saveFailure.value>(null);
saveFailure.subscribe((failure) => failure || (dismissedFailure.value = null));

function Banner({ text, detail, action, onClose }: Notice & { onClose?: () => void }): JSX.Element {
  const act = (): void => {
    onClose?.();
    action?.run();
  };
  return (
    <div class="notice">
      <div class="message">
        <p role="alert">{text()}</p>
        {detail && <TechnicalDetail text={detail} />}
      </div>
      {action && <button onClick={act}>{action.label()}</button>}
      {onClose && (
        <button class="plain" aria-label={_('Dismiss')} onClick={onClose}>
          <Icon name="close" />
        </button>
      )}
    </div>
  );
}

function describeSaveFailure(): string {
  return saveFailure.value === 'full'
    ? _(
        "This browser's storage is full, so the latest moves will go with this page. Download them from Games.",
      )
    : _(
        'This browser refuses to store games, so the latest moves will go with this page. Download them from Games.',
      );
}

/** It cannot be dismissed, since its button is the only way to restart the engine. */
export function EngineFailure(): JSX.Element | null {
  if (engineFailure.value === null) return null;
  const { error } = engineFailure.value;
  const detail = technicalDetail(error);
  const text = (): string =>
    detail
      ? _('The engine did not download, or stopped working.')
      : _('The engine failed: %s.', describeError(error));
  const retry = { label: (): string => _('Try again'), run: retryEngine };
  return <Banner text={text} detail={detail} action={retry} />;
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
          text={() => _('A new version is ready.')}
          action={{ label: () => _('Reload'), run: update }}
          onClose={() => (applyUpdate.value = null)}
        />
      )}
    </div>
  );
}

export function OfflineNote(): JSX.Element {
  return (
    <p class="note" aria-live="polite">
      {worksOffline.value && _('Ready to work offline.')}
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
