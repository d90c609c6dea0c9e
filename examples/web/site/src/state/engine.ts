// The page's one engine, and the hooks through which views call it. Results are cached by position,
// so a result is never shown on another position.
import { signal } from '@preact/signals';
import { Engine, Game, type Move, type Position, type Result, type Verdict } from 'libkalah';
import { useEffect } from 'preact/hooks';

/** The whole page then stays within 256 MB, which a phone can spare. */
export const engine = new Engine({ memoryMb: 200 });

/** The error that stopped the engine's task for the view on screen. */
export const engineFailure = signal<{ error: unknown } | null>(null);

export const UNTIL_EXACT_MS = 2 ** 32 - 1;
const FIRST_PIE_SEARCH_MS = 250;
const MAX_CACHED_RESULTS = 500;

const retries = signal(0);
const visible = signal(!document.hidden);
document.addEventListener('visibilitychange', () => (visible.value = !document.hidden));
addEventListener('online', () => engineFailure.peek() && retryEngine());

export function retryEngine(): void {
  retries.value++;
}

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

/** Runs `work`, if there is any, and aborts it when `keys` change or the view closes. */
export function useEngineTask(
  work: ((signal: AbortSignal) => Promise<void>) | null,
  keys: unknown[],
): void {
  useEffect(() => {
    const control = new AbortController();
    work?.(control.signal).catch((error: unknown) => {
      if (control.signal.aborted) return;
      engineFailure.value = { error };
      control.signal.onabort = (): unknown => (engineFailure.value = null);
    });
    return (): void => control.abort();
  }, [...keys, work === null, retries.value]);
}

/** The latest MAX_CACHED_RESULTS results, by key. */
class ResultCache<T> {
  private readonly all = signal<ReadonlyMap<string, T>>(new Map());

  get(key: string): T | null {
    return this.all.value.get(key) ?? null;
  }

  set(key: string, answer: T): void {
    this.all.value = new Map(
      [...this.all.peek(), [key, answer] as const].slice(-MAX_CACHED_RESULTS),
    );
  }
}

const results = new ResultCache<Result>();
const verdicts = new ResultCache<Verdict>();

function keyOf({ rules, text, pie }: Position, move?: Move): string {
  return [rules, text, pie, move].join(' ');
}

/** A restarted search begins shallow. Its first results must not replace deeper ones. */
function isLessInformative(result: Result, known: Result): boolean {
  const lostProof = known.pits?.some((value, i) => value?.exact && !result.pits?.[i]?.exact);
  return !result.exact && (result.depth < known.depth || !!lostProof);
}

export function allPitsExact(result: Result | null): boolean {
  return result?.pits?.every((value) => value?.exact ?? true) ?? false;
}

/** Each pit's value, searched for `timeMs`, or null if that is 0. Pauses while the page is hidden. */
export function useValues(position: Position, timeMs: number): Result | null {
  const key = keyOf(position);
  function onUpdate(result: Result): void {
    const known = results.get(key);
    if (!known || !isLessInformative(result, known)) results.set(key, result);
  }
  async function think(signal: AbortSignal): Promise<void> {
    // Under the pie rule a search gives no updates, so it is repeated with twice the time.
    let searchMs = position.pie ? FIRST_PIE_SEARCH_MS : timeMs;
    for (let leftMs = timeMs; leftMs > 0 && !allPitsExact(results.get(key)); searchMs *= 2) {
      const ms = leftMs < 2 * searchMs ? leftMs : searchMs;
      onUpdate(await engine.best(position, { allMoves: true, timeMs: ms, signal, onUpdate }));
      leftMs -= ms;
    }
  }
  useEngineTask(timeMs && visible.value && position.toMove ? think : null, [key, timeMs]);
  return timeMs ? results.get(key) : null;
}

/** What useVerdict() has found for this move, if it was asked. */
export function knownVerdict(position: Position, move: Move): Verdict | null {
  return verdicts.get(keyOf(position, move));
}

/** The library's review of a next move of `game`, in up to `timeMs`. With 0 it only reads the cache. */
export function useVerdict(game: Game, move: Move, timeMs: number): Verdict | null {
  const { position } = game;
  const key = keyOf(position, move);
  async function judge(signal: AbortSignal): Promise<void> {
    if (verdicts.get(key)?.exact) return;
    // A game cannot start with a swap on offer, so there the opening is reviewed too.
    const before = position.pie === 'offered' ? game : Game.start(position);
    const review = await engine.review(before.play(move), { timeMs, signal });
    verdicts.set(key, review.verdicts[before.played]);
  }
  useEngineTask(timeMs ? judge : null, [key, timeMs]);
  return verdicts.get(key);
}
