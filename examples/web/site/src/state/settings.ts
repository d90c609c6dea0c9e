import { signal } from '@preact/signals';
import type { Pie, Rules } from 'libkalah';
import { loadObject, store } from './storage';

export interface Settings {
  /** A BCP 47 tag; or empty, to follow the browser. */
  readonly language: string;
  readonly theme: 'auto' | 'light' | 'dark';
  /** The board's orientation. Stored settings use this name. */
  readonly lie: 'auto' | 'across' | 'upright';
  /** The speed of the animation. */
  readonly pace: 'slow' | 'usual' | 'fast';
  readonly sound: boolean;

  // The choices for the last new game.
  readonly twoPlayers: boolean;
  readonly level: number;
  readonly moveFirst: boolean;
  readonly rules: Rules;
  readonly pie: Pie | null;
  readonly pits: number;
  readonly stones: number;
  readonly start: 'even' | 'random' | 'fair';
}

export const DEFAULTS: Settings = {
  language: '',
  theme: 'auto',
  lie: 'auto',
  pace: 'usual',
  sound: true,
  twoPlayers: false,
  level: 3,
  moveFirst: true,
  rules: 'standard',
  pie: null,
  pits: 6,
  stones: 4,
  start: 'even',
};

export const settings = signal<Settings>({ ...DEFAULTS, ...loadObject('settings') });

export function changeSettings(change: Partial<Settings>): void {
  settings.value = { ...settings.value, ...change };
  store('settings', JSON.stringify({ ...loadObject('settings'), ...change }));
}
