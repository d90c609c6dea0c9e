// The service worker keeps the site for offline use. A new version waits until it is asked for, so
// that it never reloads a page in use.
import { signal } from '@preact/signals';
import { registerSW } from 'virtual:pwa-register';

/** Switches to a new version, once one is ready. */
export const applyUpdate = signal<(() => void) | null>(null);

export function watchForUpdates(): void {
  const update = registerSW({
    onNeedRefresh(): void {
      applyUpdate.value = (): void => {
        navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
        void update();
      };
    },
    onRegisteredSW(_address, registration): void {
      // An installed site may stay open for weeks. Offline, the check just fails.
      document.addEventListener('visibilitychange', () => {
        if (!document.hidden) registration?.update().catch(() => undefined);
      });
    },
  });
}
