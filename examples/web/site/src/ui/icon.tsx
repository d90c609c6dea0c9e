import type { JSX } from 'preact';

const PATHS = {
  new: 'M12 5v14M5 12h14',
  undo: 'M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-4',
  redo: 'm15 5 5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h4',
  hint: 'M10 21h4M9.5 17.5c0-3.5-3.5-4-3.5-8.5a6 6 0 0 1 12 0c0 4.5-3.5 5-3.5 8.5z',
  share: 'M12 15V4M8 8l4-4 4 4M5 13v7h14v-7',
  edit: 'm4 20 1-5L16 4l4 4L9 19zM13.5 6.5l4 4',
  back: 'm15 5-7 7 7 7',
  forward: 'm9 5 7 7-7 7',
  earlier: 'm12 5-7 7 7 7M19 5l-7 7 7 7',
  later: 'm12 5 7 7-7 7M5 5l7 7-7 7',
  pause: 'M8 5v14M16 5v14',
  go: 'M7 5v14l12-7z',
  turn: 'M19 12a7 7 0 1 1-2.5-5.4M17 3v4h-4',
  swap: 'M4 8h15l-4-4M20 16H5l4 4',
  clear: 'M5 7h14M10 4h4M7 7l1 13h8l1-13',
  close: 'M6 6l12 12M18 6 6 18',
  done: 'm5 13 5 5 9-11',
  branch: 'M7 4v16M7 14c0-5 10-2 10-8V4',
  more: 'M5 12h.5M11.75 12h.5M18.5 12h.5',
  sound: 'M4 9v6h4l5 4V5L8 9zM16.5 9.5a4 4 0 0 1 0 5M19 7a8 8 0 0 1 0 10',
  silence: 'M4 9v6h4l5 4V5L8 9zM17 10l4 4M21 10l-4 4',
  settings: 'M4 7h16M4 12h16M4 17h16M9 5v4M16 10v4M8 15v4',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden>
      <path d={PATHS[name]} />
    </svg>
  );
}
