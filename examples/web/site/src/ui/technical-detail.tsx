import type { JSX } from 'preact';
import { _ } from '../words/language';

/** A message from the browser. It cannot be translated, so it stays folded until it is asked for. */
export function TechnicalDetail({ text }: { text: string }): JSX.Element {
  return (
    <details class="note">
      <summary>{_('Technical details')}</summary>
      <samp lang="en">{text}</samp>
    </details>
  );
}
