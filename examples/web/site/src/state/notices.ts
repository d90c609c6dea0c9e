import { signal } from '@preact/signals';

export interface Notice {
  /** A function, so that it follows a change of language. */
  readonly text: () => string;
  /** The browser's own message, in English. */
  readonly detail?: string;
  readonly action?: { readonly label: () => string; readonly run: () => void };
}

/** Shown until it is dismissed or replaced, or the user makes a move or changes the view. */
export const notice = signal<Notice | null>(null);

/** For screen readers alone. */
export const announcements = signal<readonly { id: number; text: string }[]>([]);

const MAX_ANNOUNCEMENTS = 40;
let announced = 0;

export function announce(text: string): void {
  announcements.value = [
    ...announcements.peek().slice(-MAX_ANNOUNCEMENTS),
    { id: announced++, text },
  ];
}
