// One reviewed move. A mistake keeps its answer until the player finds it or asks.
import type { Position, Value, Verdict } from 'libkalah';
import type { JSX } from 'preact';
import { useVerdict } from '../state/thinking';
import { tellBetter, tellReply, tellVerdict } from '../words/critique';
import { tr } from '../words/language';
import { margin, sideName } from '../words/names';
import { tellEmpty } from '../words/story';

/** Where the review found a proof, another pit is worth waiting for. Elsewhere it may never come. */
const PROOF_MS = 30_000;
const ESTIMATE_MS = 2000;

/** The library's tolerance for an estimate. */
const SAME_VALUE = 0.05;

/** Another pit, tried in place of the move that was played. */
export interface Trial {
  readonly value: Value;
  readonly isBest: boolean;
}

/** Null until `pit` is judged. The review names one best pit, but another may be as good. */
export function useTrial(
  position: Position,
  verdict: Verdict | undefined,
  pit: number,
): Trial | null {
  const isTrial = verdict && pit !== verdict.move && position.legalMoves.includes(pit);
  const isKnown = pit === verdict?.best;
  const timeMs = verdict?.exact ? PROOF_MS : ESTIMATE_MS;
  const own = useVerdict(position, pit, isTrial && !isKnown ? timeMs : 0);
  if (!isTrial) return null;
  if (isKnown) return { value: { score: verdict.margin, exact: verdict.exact }, isBest: true };
  if (!own) return null;
  const score = own.margin - own.loss;
  const best = own.exact ? own.margin : verdict.margin;
  return { value: { score, exact: own.exact }, isBest: score > best - SAME_VALUE };
}

function tellTrial(pit: number, { value, isBest }: Trial): string {
  const worth = margin(value);
  if (value.exact)
    return isBest
      ? tr(
          `Right: pit ${pit} is as good as any (${worth}).`,
          `Верно: лунка ${pit} не хуже любой другой (${worth}).`,
        )
      : tr(
          `Pit ${pit} gives ${worth}: there is better.`,
          `Лунка ${pit} даёт ${worth}: есть ход лучше.`,
        );
  return isBest
    ? tr(
        `Pit ${pit} looks as good as any (${worth}, only an estimate).`,
        `Похоже, лунка ${pit} не хуже любой другой (${worth}, это лишь прикидка).`,
      )
    : tr(
        `Pit ${pit} gives about ${worth}, only an estimate: there seems to be better.`,
        `Лунка ${pit} даёт около ${worth}, это лишь прикидка: похоже, есть ход лучше.`,
      );
}

function tellAttempt(
  position: Position,
  verdict: Verdict,
  pit: number,
  trial: Trial | null,
): string {
  if (!pit) return tr('Try again: tap a better pit.', 'Найдите лунку получше.');
  if (!position.legalMoves.includes(pit)) return tellEmpty(pit);
  if (pit === verdict.move) return tr('That is the move that was played.', 'Так и было сыграно.');
  return trial ? tellTrial(pit, trial) : tr(`Judging pit ${pit}…`, `Оцениваем лунку ${pit}…`);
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

export function Lesson(props: Props): JSX.Element {
  const { index, position, verdict, tried, trial, revealed, onReveal } = props;
  const [number, name, { move, grade }] = [index + 1, sideName(verdict.side), verdict];
  // Naming the review's own best pit would seem to blame the one that was just praised.
  const foundAnother = trial?.isBest && tried !== verdict.best;
  return (
    <>
      <p>
        <b class={grade}>
          {tr(`${number}. ${name} sowed pit ${move}.`, `${number}. ${name}, лунка ${move}.`)}
        </b>{' '}
        {tellVerdict(verdict)}
      </p>
      {grade !== 'best' && (!revealed || trial?.isBest) && (
        <div class="row">
          <p class={trial?.isBest ? 'right' : undefined}>
            {tellAttempt(position, verdict, tried, trial)}
          </p>
          {!revealed && (
            <button aria-keyshortcuts="H" onClick={onReveal}>
              {tr('Show the answer', 'Показать ответ')}
            </button>
          )}
        </div>
      )}
      {grade !== 'best' && revealed && (
        <p>
          {!foundAnother && tellBetter(verdict)} {tellReply(verdict)}
        </p>
      )}
    </>
  );
}
