// The keyboard. A button names its own keys, in aria-keyshortcuts. Q, A, O, P and the arrows move
// the focus as things lie on screen, and the browser itself presses a button for Space or Enter.
import { isSecondPress } from './double-taps';
import { keyName } from './key-name';

const DIRECTIONS: Record<string, readonly [number, number]> = {
  Q: [0, -1],
  A: [0, 1],
  O: [-1, 0],
  P: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

const SCROLL_KEYS = /^(ArrowUp|ArrowDown|PageUp|PageDown|Home|End)$/;

/** In moving the focus, sideways distance counts this many times more than distance ahead. */
const SIDEWAYS_WEIGHT = 3;

function centreOf(element: Element): [number, number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

function moveFocus(scope: ParentNode, [dx, dy]: readonly [number, number]): void {
  const all = [
    ...scope.querySelectorAll<HTMLElement>('button:not([tabindex="-1"]), input, select, summary'),
  ];
  const stops = all.filter((element) => element.getClientRects().length > 0);
  const from = document.activeElement;
  if (!from?.matches('button, input, select, summary'))
    return (stops.find((stop) => stop.matches('.target')) ?? stops[0])?.focus();

  const [x, y] = centreOf(from);
  const distances = stops.map((stop) => {
    const [toX, toY] = centreOf(stop);
    const ahead = (toX - x) * dx + (toY - y) * dy;
    return ahead < 4
      ? Infinity
      : ahead + SIDEWAYS_WEIGHT * Math.abs((toX - x) * dy + (toY - y) * dx);
  });
  const least = Math.min(...distances);
  if (least < Infinity) stops[distances.indexOf(least)].focus();
}

/** The browser scrolls only what has the focus, and the page itself does not scroll. */
function focusText(target: Element): void {
  const text = document.querySelector<HTMLElement>('.text');
  if (!target.closest('.text, dialog')) text?.focus();
}

export function onKey(event: KeyboardEvent): void {
  const target = event.target as Element;
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  const name = keyName(event);
  const isArrow = name.startsWith('Arrow');
  // A held Enter would go on to press the first button of a dialog that it opened.
  if (event.repeat && name === 'Enter') return event.preventDefault();
  if (target.matches('textarea, input:not([type="radio"])')) return;
  if (target.matches('input, select') && (isArrow || !DIRECTIONS[name])) return;
  if (SCROLL_KEYS.test(name) || (name === 'Space' && !target.matches('button'))) focusText(target);

  const scope = document.querySelector('dialog[open]') ?? document;
  const button = [...scope.querySelectorAll<HTMLElement>('[aria-keyshortcuts]')].find((element) =>
    element.getAttribute('aria-keyshortcuts')?.split(' ').includes(name),
  );
  // On a page of text, or in a panel, arrows are for scrolling.
  const scrolls = isArrow && (!document.querySelector('.board-page') || target.matches('.panel'));
  if (button) {
    const isHeld = event.repeat && !isArrow;
    if (!isHeld && !isSecondPress(event, button)) button.click();
  } else if (DIRECTIONS[name] && !scrolls) moveFocus(scope, DIRECTIONS[name]);
  else return;
  event.preventDefault();
}
