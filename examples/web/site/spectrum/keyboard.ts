// The real keyboard. Tab, the browser's shortcuts and the keys of a focused control stay the browser's.
import { keyName } from '../src/ui/key-name';
import { hold, release, releaseAll } from './held-keys';
import { KEY_ROWS } from './machine';

const SHIFTED: Record<string, readonly string[] | undefined> = {
  ArrowLeft: ['Shift', '5'],
  ArrowDown: ['Shift', '6'],
  ArrowUp: ['Shift', '7'],
  ArrowRight: ['Shift', '8'],
};

/** The elements that take each of these keys for themselves. */
const TAKEN_BY: Record<string, string | undefined> = {
  Space: 'button, summary',
  Enter: 'button, summary, a',
};

function spectrumKeysOf(event: KeyboardEvent): readonly string[] | undefined {
  // With Shift, or on a French layout, a digit's key types a sign.
  const name = /^Digit(\d)/.exec(event.code)?.[1] ?? keyName(event);
  const target = event.target as Element;
  if (TAKEN_BY[name] && target.matches(TAKEN_BY[name])) return undefined;
  return KEY_ROWS.flat().includes(name) ? [name] : SHIFTED[name];
}

function onKeyDown(event: KeyboardEvent): void {
  // A Mac reports no release of a key while Command is down.
  if (event.ctrlKey || event.metaKey || event.altKey) return releaseAll();
  const keys = spectrumKeysOf(event);
  if (!keys) return;
  hold(event.code, keys);
  if (event.key === 'Shift') return;
  event.preventDefault();
  // The player has gone back to the game, so the next Space or Enter is the game's too.
  (event.target as HTMLElement).blur();
}

export function listenToKeyboard(): void {
  addEventListener('keydown', onKeyDown);
  addEventListener('keyup', ({ code }) => release(code));
  addEventListener('blur', releaseAll);
}
