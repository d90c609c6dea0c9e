import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { _ } from '../words/language';
import { Icon, type IconName } from './icon';

interface ToolProps {
  readonly icon: IconName;
  readonly label: string;
  /** Keyboard shortcuts, separated by spaces. keys.ts clicks the button for them. */
  readonly keys?: string;
  /** Quick taps all count, where otherwise the second of a double tap is ignored. */
  readonly repeats?: boolean;
  /** Null where it cannot be used. It then keeps the focus, as a disabled button would not. */
  readonly onClick: (() => void) | null;
}

export function Tool({ icon, label, keys, repeats, onClick }: ToolProps): JSX.Element {
  return (
    <button
      class="tool"
      aria-keyshortcuts={keys}
      data-repeats={repeats}
      aria-disabled={!onClick}
      onClick={onClick ?? undefined}
    >
      <Icon name={icon} />
      {label}
    </button>
  );
}

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

export function Dialog({ title, onClose, children }: DialogProps): JSX.Element {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // close() restores the focus. Removing the element would not.
    return (): void => dialog?.close();
  }, []);
  return (
    <dialog
      ref={ref}
      aria-label={title}
      // The event also comes for a dialog that has just given way to another.
      onClose={({ currentTarget }) => currentTarget.isConnected && onClose()}
      onClick={(event) => event.target === ref.current && onClose()}
    >
      <div class="sheet">
        <div class="heading">
          <h2>{title}</h2>
          <button class="plain" aria-label={_('Close')} onClick={onClose}>
            <Icon name="close" />
          </button>
        </div>
        {children}
      </div>
    </dialog>
  );
}

interface ChoiceProps<T> {
  readonly label: string;
  readonly value: T;
  readonly options: readonly (readonly [T, string])[];
  readonly onChange: (value: T) => void;
  /** An option that is shown, but cannot be chosen. */
  readonly unavailable?: T;
  /** What the present choice means. */
  readonly note?: string;
}

/** Radio buttons, for a few options. */
export function Choice<T>(props: ChoiceProps<T>): JSX.Element {
  const { label, value, options, unavailable, onChange, note } = props;
  const name = useId();
  const fitsInRow = options.length <= 3 || options.every(([, text]) => text.length === 1);
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      <div class={fitsInRow ? 'options' : 'options two-columns'}>
        {options.map(([option, text]) => (
          <label key={option}>
            <input
              type="radio"
              name={name}
              checked={option === value}
              disabled={option === unavailable}
              onChange={() => onChange(option)}
            />
            <span>{text}</span>
          </label>
        ))}
      </div>
      {note && <p class="note">{note}</p>}
    </fieldset>
  );
}

/** A drop-down list, for many options or little space. */
export function Menu<T>({ label, value, options, onChange }: ChoiceProps<T>): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={options.findIndex(([option]) => option === value)}
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex][0])}
      >
        {options.map(([option, text], index) => (
          <option key={option} value={index}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

export function optionsOf<T extends string>(names: Record<T, string>): [T, string][] {
  return Object.entries(names) as [T, string][];
}

export function numbersUpTo(most: number): [number, string][] {
  return Array.from({ length: most }, (_, i) => [i + 1, String(i + 1)]);
}
