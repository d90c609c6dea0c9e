import { useSignal } from '@preact/signals';
import { render, type JSX } from 'preact';
import { SettingsDialog } from './dialogs/settings';
import { startSession } from './state/history';
import { showView, view, VIEWS, type View } from './state/session';
import { watchForUpdates } from './state/updates';
import { followSettings } from './ui/document';
import { ignoreDoubleTaps } from './ui/double-taps';
import { Icon } from './ui/icon';
import { onKey } from './ui/keys';
import { Announcements } from './ui/notices';
import { Analyse } from './views/analyse';
import { Games, openFile } from './views/games';
import { Play } from './views/play';
import { ReviewView } from './views/review';
import { RulesView } from './views/rules';
import { _, pgettext } from './words/language';

const PAGES: Record<View, { title: () => string; Page: () => JSX.Element }> = {
  play: { title: () => pgettext('tab', 'Play'), Page: Play },
  analyse: { title: () => _('Analyse'), Page: Analyse },
  review: { title: () => _('Review'), Page: ReviewView },
  games: { title: () => _('Games'), Page: Games },
  rules: { title: () => _('Rules'), Page: RulesView },
};

function App(): JSX.Element {
  const settingsOpen = useSignal(false);
  const { Page } = PAGES[view.value];
  return (
    <>
      <header>
        <h1>{_('Kalah')}</h1>
        <nav>
          {VIEWS.map((name) => (
            <button
              key={name}
              aria-current={name === view.value ? 'page' : undefined}
              onClick={() => showView(name)}
            >
              {PAGES[name].title()}
            </button>
          ))}
        </nav>
        <button aria-label={_('Settings')} onClick={() => (settingsOpen.value = true)}>
          <Icon name="settings" />
        </button>
      </header>
      <main>
        <Page />
        <Announcements />
      </main>
      {settingsOpen.value && <SettingsDialog onClose={() => (settingsOpen.value = false)} />}
    </>
  );
}

function onDrop(event: DragEvent): void {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  void openFile(file);
}

export function start(): void {
  followSettings(() => _('Kalah'));
  startSession();
  ignoreDoubleTaps();
  addEventListener('keydown', onKey);
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', onDrop);
  render(<App />, document.getElementById('app') as HTMLElement);
  watchForUpdates();
}
