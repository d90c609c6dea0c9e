import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { settings } from '../src/state/settings';
import { TechnicalDetail } from '../src/ui/technical-detail';
import { _ } from '../src/words/language';
import { startEmulator, state } from './emulator';
import { isSoundAllowed } from './speaker';

function Status({ onRetry }: { onRetry: () => void }): JSX.Element | null {
  const now = state.value;
  if (now.kind === 'running') return null;
  if (!('detail' in now))
    return (
      <div class="cover" role="status">
        {_('Loading…')}
      </div>
    );
  const canRetry = now.kind === 'not downloaded';
  return (
    <div class="cover">
      <p role="alert">
        {canRetry
          ? _('The game did not download. Check your connection.')
          : _('The emulator could not start. It needs a browser with WebAssembly turned on.')}
      </p>
      {canRetry && (
        <button class="primary" onClick={onRetry}>
          {_('Try again')}
        </button>
      )}
      <TechnicalDetail text={now.detail} />
    </div>
  );
}

export function Screen(): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const start = (): void => void startEmulator(canvas.current as HTMLCanvasElement);
  useEffect(start, []);
  const awaitsTap = state.value.kind === 'running' && settings.value.sound && !isSoundAllowed.value;
  return (
    <div class="screen">
      <canvas
        ref={canvas}
        width={320}
        height={240}
        role="img"
        aria-label={_("The Spectrum's screen. For a screen reader, use the main site.")}
      />
      {awaitsTap && <p class="sound-note">{_('Tap or press a key for sound.')}</p>}
      <Status onRetry={start} />
    </div>
  );
}
