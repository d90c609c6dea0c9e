// The keys on the screen. Each is down for as long as a finger is on it.
import type { ComponentChildren, JSX } from 'preact';
import { Icon } from '../src/ui/icon';
import { _, pgettext } from '../src/words/language';
import { hold, keysDown, release } from './held-keys';

interface KeyProps {
  /** The Spectrum's key. */
  readonly name: string;
  /** For a key that shows only an arrow. */
  readonly label?: string;
  readonly children: ComponentChildren;
}

function Key({ name, label, children }: KeyProps): JSX.Element {
  const onUp = ({ pointerId }: PointerEvent): void => release(`pointer ${pointerId}`);
  function onDown({ button, pointerId }: PointerEvent): void {
    if (button === 0) hold(`pointer ${pointerId}`, [name]);
  }
  function onClick({ detail }: MouseEvent): void {
    // Only a keyboard or a screen reader clicks without a pointer.
    if (detail > 0) return;
    hold('click', [name]);
    release('click');
  }
  return (
    <button
      class={keysDown.value.includes(name) ? 'key down' : 'key'}
      data-key={name}
      aria-label={label}
      aria-keyshortcuts={name}
      onPointerDown={onDown}
      onPointerUp={onUp}
      onPointerLeave={onUp}
      onPointerCancel={onUp}
      onClick={onClick}
      onContextMenu={(event) => event.preventDefault()}
    >
      {children}
      <kbd aria-hidden>{name === 'Space' ? _('Space') : name}</kbd>
    </button>
  );
}

export function Directions(): JSX.Element {
  const labels = { Q: _('Up'), O: _('Left'), P: _('Right'), A: _('Down') };
  return (
    <div class="directions">
      {Object.entries(labels).map(([name, label]) => (
        <Key key={name} name={name} label={label}>
          <Icon name="forward" />
        </Key>
      ))}
    </div>
  );
}

export function Commands(): JSX.Element {
  return (
    <div class="commands">
      <Key name="M">{_('Menu')}</Key>
      <Key name="S">{_('Music')}</Key>
      <Key name="U">{pgettext('toolbar', 'Undo')}</Key>
      <Key name="H">{pgettext('toolbar', 'Hint')}</Key>
      <Key name="Space">{_('Choose')}</Key>
    </div>
  );
}
