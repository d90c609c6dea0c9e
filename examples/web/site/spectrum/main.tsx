import { render, type JSX } from 'preact';
import { changeSettings, settings } from '../src/state/settings';
import { followSettings } from '../src/ui/document';
import { Icon } from '../src/ui/icon';
import '../src/ui/page.css';
import { _, language } from '../src/words/language';
import { About } from './about';
import { listenToKeyboard } from './keyboard';
import { Commands, Directions } from './keypad';
import { Screen } from './screen';
import { allowSoundAtFirstTouch } from './speaker';
import './spectrum.css';

/** A clicked button must not take the focus, or Space would press it again and not sow. */
function keepFocus(event: MouseEvent): void {
  if ((event.target as Element).closest('button')) event.preventDefault();
}

function Page(): JSX.Element {
  const { sound } = settings.value;
  return (
    <>
      <header>
        <a href="../" aria-label={_('Back to Kalah')}>
          <Icon name="back" />
          {_('Kalah')}
        </a>
        <h1>ZX Spectrum</h1>
        <button
          aria-label={_('Sound')}
          aria-pressed={sound}
          onClick={() => changeSettings({ sound: !sound })}
        >
          <Icon name={sound ? 'sound' : 'silence'} />
        </button>
      </header>
      <main>
        <div class="console">
          <Screen />
          <Directions />
          <Commands />
          {language.value !== 'ru' && (
            <p class="note">{_('For English, press P on the title screen.')}</p>
          )}
        </div>
        <About />
      </main>
    </>
  );
}

followSettings(() => _('Kalah for the ZX Spectrum'));
listenToKeyboard();
allowSoundAtFirstTouch();
addEventListener('mousedown', keepFocus);
render(<Page />, document.getElementById('spectrum') as HTMLElement);
