// One reviewed move. A mistake keeps its answer until the player finds it or asks.
import type { Position, Value, Verdict } from 'libkalah';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { engine, useThinking } from '../state/thinking';
import { tellLesson, tellVerdict } from '../words/critique';
import { tr } from '../words/language';
import { margin, sideName } from '../words/names';
import { tellEmpty } from './table';

const JUDGING_MS = 1000;
const SAME_VALUE = 0.05;

export interface Trial {
  readonly pit: number;
  readonly value: Value;
  readonly right: boolean;
}

/** The review knows one best pit. Another may be as good, so it gets a search of its own. */
export function useTrial(
  position: Position,
  verdict: Verdict | undefined,
  pit: number,
): Trial | null {
  const [judged, setJudged] = useState<(Trial & { verdict: Verdict }) | null>(null);
  const isNew =
    verdict && pit !== verdict.best && pit !== verdict.move && position.legalMoves.includes(pit);

  async function judge(signal: AbortSignal): Promise<void> {
    const { pits } = await engine.best(position, { allMoves: true, timeMs: JUDGING_MS, signal });
    const [value, best] = [pit, verdict?.best ?? 0].map((number) => pits?.[number - 1]);
    if (verdict && value && best)
      setJudged({ verdict, pit, value, right: value.score > best.score - SAME_VALUE });
  }
  useThinking(isNew ? judge : null, [verdict, pit]);

  if (pit === verdict?.best)
    return { pit, value: { score: verdict.margin, exact: verdict.exact }, right: true };
  return judged?.pit === pit && judged.verdict === verdict ? judged : null;
}

function tellTrial(position: Position, verdict: Verdict, pit: number, trial: Trial | null): string {
  if (!pit) return tr('Try again: tap a better pit.', 'Найдите лунку получше.');
  if (!position.legalMoves.includes(pit)) return tellEmpty(pit);
  if (pit === verdict.move) return tr('That is the move that was played.', 'Так и было сыграно.');
  if (!trial) return tr(`Judging pit ${pit}…`, `Оцениваем лунку ${pit}…`);
  const value = margin(trial.value);
  return trial.right
    ? tr(
        `Right: pit ${pit} is as good as any (${value}).`,
        `Верно: лунка ${pit} не хуже любой другой (${value}).`,
      )
    : tr(
        `Pit ${pit} gives ${value}: there is better.`,
        `Лунка ${pit} даёт ${value}: есть ход лучше.`,
      );
}

interface Props {
  readonly index: number;
  readonly position: Position;
  readonly verdict: Verdict;
  readonly tried: number;
  readonly trial: Trial | null;
  readonly revealed: boolean;
  readonly onReveal: () => void;
}

export function Lesson({
  index,
  position,
  verdict,
  tried,
  trial,
  revealed,
  onReveal,
}: Props): JSX.Element {
  const [number, name, { move, grade }] = [index + 1, sideName(verdict.side), verdict];
  return (
    <>
      <p>
        <b class={grade}>
          {tr(`${number}. ${name} sowed pit ${move}.`, `${number}. ${name}, лунка ${move}.`)}
        </b>{' '}
        {tellVerdict(verdict)}
      </p>
      {grade !== 'best' && (!revealed || trial?.right) && (
        <div class="row">
          <p class={trial?.right ? 'right' : undefined}>
            {tellTrial(position, verdict, tried, trial)}
          </p>
          {!revealed && (
            <button aria-keyshortcuts="H" onClick={onReveal}>
              {tr('Show the answer', 'Показать ответ')}
            </button>
          )}
        </div>
      )}
      {grade !== 'best' && revealed && <p>{tellLesson(verdict)}</p>}
    </>
  );
}
