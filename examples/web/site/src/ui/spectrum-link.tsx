import type { JSX } from 'preact';
import { notice } from '../state/notices';
import { _ } from '../words/language';

/** That page is not kept for offline use, and an installed app has no way back from an error page. */
function stayIfOffline(event: MouseEvent): void {
  if (navigator.onLine) return;
  event.preventDefault();
  notice.value = { text: () => _('The ZX Spectrum game needs a connection.') };
}

export function SpectrumLink(): JSX.Element {
  return (
    <p>
      <a href="spectrum/" onClick={stayIfOffline}>
        {_('Kalah for the ZX Spectrum')}
      </a>
    </p>
  );
}
