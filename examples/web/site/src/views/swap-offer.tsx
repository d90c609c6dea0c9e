import type { Result } from 'libkalah';
import type { JSX } from 'preact';
import { _ } from '../words/language';
import { margin } from '../words/names';

interface Props {
  /** With it, the button shows the swap's value, as the board shows each pit's. */
  readonly advice?: Result | null;
  readonly onSwap: () => void;
}

export function SwapOffer({ advice, onSwap }: Props): JSX.Element {
  return (
    <button class="offer" aria-keyshortcuts="W" onClick={onSwap}>
      {_('Swap seats')}
      {advice?.swap && ` (${margin(advice.swap)})`}
    </button>
  );
}
