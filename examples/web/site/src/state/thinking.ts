// The page's one engine, and the hooks through which views keep it working.
import { signal } from '@preact/signals';
import { Engine, type Game, type Position, type Result } from 'libkalah';
import { useEffect, useRef, useState } from 'preact/hooks';
import { tr } from '../words/language';
import { messageOf, notice } from './notices';

/** With all else that the page takes, that is within 256 MB. */
export const engine = new Engine({ memoryMb: 200 });

const UNTIL_EXACT_MS = 2 ** 32 - 1;
const attempt = signal(0);
const visible = signal(!document.hidden);
document.addEventListener('visibilitychange', () => (visible.value = !document.hidden));

/** Runs `work`, if there is any, and aborts it when `keys` change or the view closes. */
export function useThinking(
  work: ((signal: AbortSignal) => Promise<void>) | null,
  keys: unknown[],
): void {
  useEffect(() => {
    const control = new AbortController();
    work?.(control.signal).catch((error: unknown) => {
      if (control.signal.aborted) return;
      notice.value = {
        text: () =>
          `${tr('The computer could not think', 'Компьютер не смог посчитать')}: ${messageOf(error)}`,
        action: { label: () => tr('Try again', 'Повторить'), run: () => attempt.value++ },
      };
    });
    return (): void => control.abort();
  }, [...keys, work === null, attempt.value]);
}

/** A search that starts again must not take back what it has shown. */
function knowsLess(result: Result, shown: Result): boolean {
  const lostProof = shown.pits?.some((value, i) => value?.exact && !result.pits?.[i]?.exact);
  return !result.exact && (result.depth < shown.depth || !!lostProof);
}

/** Each pit's value, ever deeper while `wanted`. It rests while the page is hidden. */
export function useValues(
  position: Position,
  wanted: boolean,
  timeMs = UNTIL_EXACT_MS,
): Result | null {
  const key = `${position.rules} ${position.text}`;
  const [known, setKnown] = useState<{ key: string; result: Result } | null>(null);
  const onUpdate = (result: Result): void =>
    setKnown((shown) =>
      shown?.key === key && knowsLess(result, shown.result) ? shown : { key, result },
    );
  const think = async (signal: AbortSignal): Promise<void> =>
    onUpdate(await engine.best(position, { allMoves: true, timeMs, signal, onUpdate }));
  useThinking(wanted && visible.value && position.toMove ? think : null, [key]);
  return known?.key === key ? known.result : null;
}

/** A best turn, of which `done` moves have been played. */
export interface Plan {
  readonly from: Position;
  readonly turn: readonly number[];
  readonly done: number;
  readonly score: number;
}

/** The turn of `result`, which stays while it is followed, unless a better one turns up. */
export function usePlan(game: Game, result: Result | null): Plan | null {
  const kept = useRef<Omit<Plan, 'done'> | null>(null);
  const plan = kept.current;
  const done = plan ? movesFollowed(game, plan.from, plan.turn) : -1;
  if (plan && done > 0) {
    if (result && result.turn.length > 0 && result.score > plan.score) {
      kept.current = {
        from: plan.from,
        turn: [...plan.turn.slice(0, done), ...result.turn],
        score: result.score,
      };
    }
  } else if (result) {
    kept.current = { from: game.position, turn: result.turn, score: result.score };
  } else if (done < 0) {
    kept.current = null;
  }
  return kept.current && { ...kept.current, done: Math.max(done, 0) };
}

/** How much of `turn` led to the game's position; -1 if it did not, or is over. */
function movesFollowed(game: Game, from: Position, turn: readonly number[]): number {
  return turn.findIndex(
    (_, done) =>
      game.positions[game.played - done]?.equals(from) &&
      turn.slice(0, done).every((pit, i) => game.moves[game.played - done + i] === pit),
  );
}
