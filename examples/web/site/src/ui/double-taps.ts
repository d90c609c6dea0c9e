// The second half of a double tap is ignored: it would make another move, or press whatever the first
// half brought to that spot. A button with `data-repeats`, such as a step back, takes every tap.

const DOUBLE_TAP_MS = 400;

/** How far outside the button a second tap may land, in pixels. */
const TOLERANCE_PX = 4;

let lastTap: { time: number; button: Element; box: DOMRect } | null = null;

/** The latest key to go down, and when it last pressed a button. */
let lastKey = { code: '', pressTime: -Infinity };

function repeats(button: Element | null): boolean {
  return button?.hasAttribute('data-repeats') ?? false;
}

function isWithin({ left, top, right, bottom }: DOMRect, { x, y }: MouseEvent): boolean {
  return (
    x > left - TOLERANCE_PX &&
    x < right + TOLERANCE_PX &&
    y > top - TOLERANCE_PX &&
    y < bottom + TOLERANCE_PX
  );
}

/** Notes that a key presses `button`, and tells whether that same key has only just pressed one. */
export function isSecondPress({ timeStamp }: Event, button: Element | null): boolean {
  if (timeStamp - lastKey.pressTime < DOUBLE_TAP_MS) return true;
  if (!repeats(button)) lastKey.pressTime = timeStamp;
  return false;
}

function onKeyDown({ code }: KeyboardEvent): void {
  if (code !== lastKey.code) lastKey = { code, pressTime: -Infinity };
}

function isSecondTap(event: MouseEvent, button: Element | null): boolean {
  const last = lastTap;
  const isAllowedRepeat = last?.button === button && repeats(button);
  // The system's own double click may be slower than ours.
  const isSoon = last && (event.timeStamp - last.time < DOUBLE_TAP_MS || event.detail === 2);
  if (isSoon && !isAllowedRepeat && isWithin(last.box, event)) return true;
  const acts = button && button.getAttribute('aria-disabled') !== 'true';
  lastTap = acts ? { time: event.timeStamp, button, box: button.getBoundingClientRect() } : null;
  return false;
}

function onClick(event: MouseEvent): void {
  // keys.ts has checked the clicks that it makes.
  if (!event.isTrusted) return;
  const button = (event.target as Element).closest('button');
  const byKey = event.detail === 0;
  if (!(byKey ? button && isSecondPress(event, button) : isSecondTap(event, button))) return;
  event.preventDefault();
  event.stopPropagation();
}

export function ignoreDoubleTaps(): void {
  addEventListener('click', onClick, { capture: true });
  addEventListener('keydown', onKeyDown, { capture: true });
}
