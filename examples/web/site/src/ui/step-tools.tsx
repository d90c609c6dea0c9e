import type { JSX } from 'preact';
import { _ } from '../words/language';
import { Tool } from './controls';

interface Props {
  /** The place shown, from 0 to `last`. */
  readonly at: number;
  readonly last: number;
  readonly onSeek: (to: number) => void;
}

/** Back and Forward, by one move. */
export function StepTools({ at, last, onSeek }: Props): JSX.Element {
  return (
    <>
      <Tool
        icon="back"
        label={_('Back')}
        keys="U ArrowLeft"
        repeats
        onClick={at > 0 ? (): void => onSeek(at - 1) : null}
      />
      <Tool
        icon="forward"
        label={_('Forward')}
        keys="R ArrowRight"
        repeats
        onClick={at < last ? (): void => onSeek(at + 1) : null}
      />
    </>
  );
}
