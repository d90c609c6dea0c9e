import type { JSX } from 'preact';
import { _ } from '../src/words/language';

/** `run` sets it to the toolchain that built the game. */
const IS_MULTICOLOUR = import.meta.env.VITE_SPECTRUM_TOOLCHAIN === 'z88dk';

export function About(): JSX.Element {
  return (
    <div class="about">
      <section class="card">
        <h2>{_('How to play')}</h2>
        <p>
          {_(
            'You have the bottom row. Move the cursor to a pit, and press Choose to sow it. On a keyboard, use the arrows or Q, A, O and P, and Space or Enter.',
          )}
        </p>
        <p>{_('The game is not saved when you leave or reload this page.')}</p>
      </section>
      <section class="card">
        <h2>{_('The real thing')}</h2>
        <p>
          {IS_MULTICOLOUR
            ? _('This is the Z80 program in NIRVANA+ multicolour, built by z88dk.')
            : _('This is the Z80 program in ordinary colour, built by SDCC.')}{' '}
          {_('Open the snapshot in any emulator, or load the tape with LOAD "".')}
        </p>
        <div class="pair">
          <a class="download" href="kalah.tap" download="">
            {_('Tape')} <span class="note">kalah.tap</span>
          </a>
          <a class="download" href="kalah.z80" download="">
            {_('Snapshot')} <span class="note">kalah.z80</span>
          </a>
        </div>
      </section>
      <section class="card">
        <h2>{_('The emulator')}</h2>
        <p>
          {_(
            'This page runs JSSpeccy 3, by Matt Westcott, with no ROM. It is free software under the GNU GPL, version 3, and comes with no warranty.',
          )}
        </p>
        <p class="row links">
          <a href="COPYING.txt">{_('Licence')}</a>
          <a href="source.tgz" download="">
            {_('Source code')}
          </a>
          <a href="https://github.com/gasman/jsspeccy3">JSSpeccy 3</a>
        </p>
      </section>
    </div>
  );
}
