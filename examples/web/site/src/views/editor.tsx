// Copying a board: one tap for each count, in the order that the pits are drawn.
import { about, Position, type Side } from 'libkalah';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { countAt, isSamePlace } from '../board/board';
import { readingOrder, type Layout, type Place } from '../board/geometry';
import { announce } from '../state/notices';
import { opposite } from '../state/seats';
import { cursors } from '../state/session';
import { changeSettings } from '../state/settings';
import {
  currentSetup,
  replaceSetup,
  finishSetup,
  saveSetup,
  setupOf,
  type Setup,
} from '../state/setup';
import { Menu, numbersUpTo, Tool } from '../ui/controls';
import { RuleChoice } from '../ui/rule-choice';
import { describeError, InputError } from '../words/error-text';
import { _, ngettext } from '../words/language';
import { placeName, sideName } from '../words/names';
import { BoardPage } from './layout';

function withCount(setup: Setup, { side, pit }: Place, count: number): Setup {
  const { rows, kalahs } = setup;
  if (!pit) return { ...setup, kalahs: { ...kalahs, [side]: count } };
  const row = rows[side].map((old, i) => (i === pit - 1 ? count : old));
  return { ...setup, rows: { ...rows, [side]: row } };
}

function withPits(setup: Setup, pits: number): Setup {
  const fit = (side: Side): number[] =>
    Array.from({ length: pits }, (_, i) => setup.rows[side][i] ?? 0);
  return { ...setup, rows: { south: fit('south'), north: fit('north') }, index: 0, tens: 0 };
}

function cleared(setup: Setup): Setup {
  const empty = { ...setup, rows: { south: [], north: [] }, kalahs: { south: 0, north: 0 } };
  return withPits(empty, setup.rows.south.length);
}

function totalOf({ rows, kalahs }: Setup): number {
  return [...rows.south, ...rows.north, kalahs.south, kalahs.north].reduce((a, b) => a + b);
}

function positionOf(setup: Setup): Position {
  const { text, rules } = setup;
  if (!text.trim()) return Position.of(setup, setup.toMove, rules);
  // Standard is only the default, so a text may name other rules.
  return Position.read(text, rules === 'standard' ? {} : { rules });
}

/** The board to draw and to change: the pasted one, if that can be read. A change clears the text. */
function drawnSetup(setup: Setup): Setup {
  try {
    return setup.text.trim() ? { ...setupOf(positionOf(setup)), isSideChosen: true } : setup;
  } catch {
    return { ...setup, text: '' };
  }
}

export function Editor(): JSX.Element {
  const [layout, setLayout] = useState<Layout | null>(null);
  const [failure, setFailure] = useState({ setup: null as Setup | null, error: null as unknown });
  const entered = currentSetup();
  const setup = drawnSetup(entered);
  const { index, tens, toMove } = setup;
  const order = layout ? readingOrder(layout) : [];
  const place: Place | undefined = order[index];

  /** Does nothing after the last place, so that one tap too many changes no count. */
  function setCount(count: number, next: Partial<Setup> = {}): void {
    if (!place) return;
    saveSetup({ ...withCount(setup, place, Math.min(count, about.maxStones)), ...next });
    announce(`${placeName(place.side, place.pit)}: ${count}`);
  }

  function goTo(to: number): void {
    saveSetup({ ...setup, index: Math.max(to, 0), tens: 0 });
  }

  function choose(chosen: Place): void {
    if (place && isSamePlace(chosen, place)) setCount(countAt(setup, place) + 1);
    else goTo(order.findIndex((other) => isSamePlace(other, chosen)));
  }

  function finish(event?: Event): void {
    event?.preventDefault();
    try {
      const position = positionOf(entered);
      if (totalOf(setup) === 0) throw new InputError(() => _('The board has no stones.'));
      finishSetup(position, setup.isSideChosen ?? false);
    } catch (error) {
      saveSetup(entered);
      setFailure({ setup: entered, error });
    }
  }

  const total = totalOf(setup);
  const prompt = place
    ? _('%s: how many?', placeName(place.side, place.pit))
    : toMove === 'south'
      ? _("Is it South's move?")
      : _("Is it North's move?");
  const controls = (
    <>
      {failure.setup === entered ? (
        <p class="error" role="alert">
          {describeError(failure.error)}
        </p>
      ) : (
        <p>
          <b>{prompt}</b>{' '}
          <span class="note">{ngettext('%d stone in all', '%d stones in all', total, total)}</span>
        </p>
      )}
      <div class="keypad" role="group" aria-label={_('Stones')}>
        {[0, 1, 2, 3, 4, 5, 6, 7, 8, 9].map((digit) => (
          <button
            key={digit}
            aria-keyshortcuts={String(digit)}
            data-repeats
            onClick={() => setCount(tens + digit, { index: index + 1, tens: 0 })}
          >
            {tens + digit}
          </button>
        ))}
        <button
          aria-keyshortcuts="+ ="
          data-repeats
          onClick={() => setCount(tens + 10, { tens: tens + 10 })}
        >
          +10
        </button>
        <button
          aria-keyshortcuts="Backspace"
          aria-label={_('Previous pit')}
          data-repeats
          onClick={() => goTo(index - 1)}
        >
          ←
        </button>
      </div>
    </>
  );
  const tools = (
    <>
      <Tool icon="close" label={_('Cancel')} keys="Escape" onClick={() => replaceSetup(null)} />
      <Tool icon="clear" label={_('Clear')} keys="C" onClick={() => replaceSetup(cleared(setup))} />
      <Tool
        icon="turn"
        label={_('Rotate')}
        repeats
        onClick={() => changeSettings({ lie: layout?.upright ? 'across' : 'upright' })}
      />
      <Tool
        icon="swap"
        label={_('%s moves', sideName(toMove))}
        keys="T"
        repeats
        onClick={() => saveSetup({ ...setup, toMove: opposite(toMove), isSideChosen: true })}
      />
      <Tool icon="done" label={_('Done')} keys="I" onClick={finish} />
    </>
  );
  return (
    <BoardPage
      kind="editor"
      board={{
        frame: setup,
        near: cursors.analyse.nearSide,
        names: { south: '', north: '' },
        toMove,
        marks: place && [{ ...place, kind: 'chosen' }],
        choosable: 'all',
        onChoose: choose,
        onLayout: setLayout,
      }}
      controls={controls}
      tools={tools}
    >
      <form class="field" onSubmit={finish}>
        <label for="position">{_('Or paste a position')}</label>
        <input
          id="position"
          value={entered.text}
          placeholder={cursors.analyse.game.position.text}
          autocomplete="off"
          enterkeyhint="go"
          onInput={(event) => saveSetup({ ...entered, text: event.currentTarget.value })}
        />
      </form>
      <div class="pair">
        <RuleChoice
          rules={setup.rules}
          onChange={(rules) => saveSetup({ ...setup, rules })}
          Control={Menu}
        />
      </div>
      <Menu
        label={_('Pits in a row')}
        value={setup.rows.south.length}
        options={numbersUpTo(about.maxPits)}
        onChange={(pits) => saveSetup(withPits(setup, pits))}
      />
    </BoardPage>
  );
}
