// Copying a board: one tap for each count, in the order that the pits are drawn.
import { about, Position, type Board as Counts, type Rules, type Side } from 'libkalah';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Board, countAt, isSamePlace } from '../board/board';
import { readingOrder, type Layout, type Place } from '../board/geometry';
import { announce, messageOf } from '../state/notices';
import { opposite } from '../state/seats';
import { changeSettings } from '../state/settings';
import { Menu, numbersUpTo, Tool } from '../ui/controls';
import { tr } from '../words/language';
import { placeName, sideName, stones } from '../words/names';
import { RuleChoice } from './rule-choice';
import { Panel } from './table';

function withCount(board: Counts, { side, pit }: Place, count: number): Counts {
  const { rows, kalahs } = board;
  if (!pit) return { rows, kalahs: { ...kalahs, [side]: count } };
  return {
    kalahs,
    rows: { ...rows, [side]: rows[side].map((old, i) => (i === pit - 1 ? count : old)) },
  };
}

function withPits({ rows, kalahs }: Counts, pits: number): Counts {
  const fit = (row: readonly number[]): number[] =>
    Array.from({ length: pits }, (_, i) => row[i] ?? 0);
  return { kalahs, rows: { south: fit(rows.south), north: fit(rows.north) } };
}

function totalOf({ rows, kalahs }: Counts): number {
  return [...rows.south, ...rows.north, kalahs.south, kalahs.north].reduce((a, b) => a + b);
}

const EMPTY: Counts = { rows: { south: [], north: [] }, kalahs: { south: 0, north: 0 } };

interface Props {
  readonly from: Position;
  /** Null to cancel. */
  readonly onFinish: (position: Position | null) => void;
}

export function Editor({ from, onFinish }: Props): JSX.Element {
  const [board, setBoard] = useState<Counts>(from);
  const [toMove, setToMove] = useState<Side>(from.toMove ?? 'south');
  const [rules, setRules] = useState<Rules>(from.rules);
  const [layout, setLayout] = useState<Layout | null>(null);
  const [cursor, setCursor] = useState({ index: 0, tens: 0 });
  const [error, setError] = useState('');
  const pits = board.rows.south.length;
  const order = layout ? readingOrder(layout) : [];
  const place: Place | undefined = order[cursor.index];

  function setCount(count: number): void {
    if (!place) return;
    setBoard(withCount(board, place, Math.min(count, about.maxStones)));
    setError('');
    announce(`${placeName(place.side, place.pit)}: ${count}`);
  }

  /** Past the last place there is none, so that one tap too many spoils nothing. */
  function step(by: number): void {
    setCursor({ index: Math.max(0, Math.min(cursor.index + by, order.length)), tens: 0 });
  }

  function enter(digit: number): void {
    setCount(cursor.tens + digit);
    step(1);
  }

  function addTen(): void {
    setCount(cursor.tens + 10);
    setCursor({ ...cursor, tens: cursor.tens + 10 });
  }

  function choose(chosen: Place): void {
    if (place && isSamePlace(chosen, place)) setCount(countAt(board, place) + 1);
    else setCursor({ index: order.findIndex((other) => isSamePlace(other, chosen)), tens: 0 });
  }

  function reshape(shaped: Counts): void {
    setBoard(shaped);
    setCursor({ index: 0, tens: 0 });
  }

  function finish(read: () => Position): void {
    try {
      onFinish(read());
    } catch (failure) {
      setError(messageOf(failure));
    }
  }

  function finishFromText(event: SubmitEvent): void {
    event.preventDefault();
    const text = new FormData(event.target as HTMLFormElement).get('position') as string;
    // Standard is only the default, so a text may name other rules.
    finish(() => Position.read(text, rules === 'standard' ? {} : { rules }));
  }

  const prompt = place
    ? `${placeName(place.side, place.pit)}: ${tr('how many?', 'сколько?')}`
    : tr('That is every pit.', 'Это все лунки.');
  return (
    <div class="table editor">
      <Board
        frame={board}
        names={{ south: '', north: '' }}
        toMove={toMove}
        marks={place && [{ ...place, kind: 'chosen' }]}
        choosable="all"
        onChoose={choose}
        onLayout={setLayout}
      />
      <Panel>
        {error ? (
          <p class="error" role="alert">
            {error}
          </p>
        ) : (
          <p>
            <b>{prompt}</b>{' '}
            <span class="note">
              {tr(`${stones(totalOf(board))} in all`, `Всего: ${totalOf(board)}`)}
            </span>
          </p>
        )}
        <div class="keypad" role="group" aria-label={tr('Stones', 'Камни')}>
          {[0, 1, 2, 3, 4, 5, 6, 7, 8, 9].map((digit) => (
            <button key={digit} aria-keyshortcuts={String(digit)} onClick={() => enter(digit)}>
              {cursor.tens + digit}
            </button>
          ))}
          <button aria-keyshortcuts="+ =" onClick={addTen}>
            +10
          </button>
          <button
            aria-keyshortcuts="Backspace"
            aria-label={tr('Previous pit', 'Предыдущая лунка')}
            onClick={() => step(-1)}
          >
            ←
          </button>
        </div>
        <div class="pair">
          <RuleChoice rules={rules} onChange={setRules} Control={Menu} />
        </div>
        <Menu
          label={tr('Pits a side', 'Лунок в ряду')}
          value={pits}
          options={numbersUpTo(about.maxPits)}
          onChange={(chosen) => reshape(withPits(board, chosen))}
        />
        <form class="field" onSubmit={finishFromText}>
          <label for="position">
            {tr('Or paste a position, and press Enter', 'Или вставьте позицию и нажмите Enter')}
          </label>
          <input
            id="position"
            name="position"
            placeholder={from.text}
            autocomplete="off"
            enterkeyhint="go"
          />
        </form>
      </Panel>
      <div class="tools">
        <Tool
          icon="close"
          label={tr('Cancel', 'Отмена')}
          keys="Escape"
          onClick={() => onFinish(null)}
        />
        <Tool
          icon="clear"
          label={tr('Clear', 'Очистить')}
          keys="C"
          onClick={() => reshape(withPits(EMPTY, pits))}
        />
        <Tool
          icon="turn"
          label={tr('Rotate', 'Повернуть')}
          onClick={() => changeSettings({ lie: layout?.upright ? 'across' : 'upright' })}
        />
        <Tool
          icon="swap"
          label={tr(`${sideName(toMove)} moves`, `Ходит ${sideName(toMove)}`)}
          keys="T"
          onClick={() => setToMove(opposite(toMove))}
        />
        <Tool
          icon="done"
          label={tr('Done', 'Готово')}
          keys="I"
          onClick={() => finish(() => Position.of(board, toMove, rules))}
        />
      </div>
    </div>
  );
}
