// The service worker keeps the site for offline use. A new version waits until it is asked for, and
// then reloads only the window that asked.
import { signal } from '@preact/signals';
import { Position } from 'libkalah';
import { registerSW } from 'virtual:pwa-register';
import { engine } from './engine';

export const worksOffline = signal(false);

/** Switches to a new version, once one is ready. */
export const applyUpdate = signal<(() => void) | null>(null);

function offerUpdate(registration: ServiceWorkerRegistration, activate: () => unknown): void {
  // Load the engine now: the new version will delete this version's files from the cache.
  engine.best(Position.start(), { nodes: 1 }).catch(() => undefined);
  applyUpdate.value = (): void => {
    // Another window may have switched already.
    if (!registration.waiting) return location.reload();
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
    activate();
  };
}

export function watchForUpdates(): void {
  // Only HTTPS and loopback have service workers.
  if (!('serviceWorker' in navigator)) return;
  const { ready } = navigator.serviceWorker;
  void ready.then((registration) => {
    worksOffline.value = true;
    // An installed site may stay open for weeks. Offline, the check just fails.
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) registration.update().catch(() => undefined);
    });
  });
  const activate = registerSW({
    onNeedRefresh: () => void ready.then((registration) => offerUpdate(registration, activate)),
    // By default, every window reloads.
    onNeedReload: () => undefined,
  });
}
