// One reviewed move. After a mistake, the best move is hidden until the player finds it or asks.
import { about, type Game, type Move, type Position, type Value, type Verdict } from 'libkalah';
import type { JSX } from 'preact';
import { useVerdict } from '../state/engine';
import { describeBetter, describeReply, describeVerdict } from '../words/review-text';
import { _ } from '../words/language';
import { margin, sideName } from '../words/names';
import { describeEmpty } from '../words/move-text';
import { SwapOffer } from './swap-offer';

/** The time to judge another pit: long where the review found a proof, since one is then likely. */
const PROOF_MS = 30_000;
const ESTIMATE_MS = 2000;

/** Another move, tried in place of the move that was played. */
export interface Attempt {
  readonly value: Value;
  readonly isBest: boolean;
}

/** Null until `move` is judged. The review names one best move, but another may be as good. */
export function useAttempt(game: Game, verdict: Verdict | undefined, move: Move): Attempt | null {
  const isAttempt = verdict && move !== verdict.move && game.position.legalMoves.includes(move);
  const isKnown = move === verdict?.best;
  const timeMs = verdict?.exact ? PROOF_MS : ESTIMATE_MS;
  const own = useVerdict(game, move, isAttempt && !isKnown ? timeMs : 0);
  if (!isAttempt) return null;
  if (isKnown) return { value: { score: verdict.margin, exact: verdict.exact }, isBest: true };
  if (!own) return null;
  const score = own.margin - own.loss;
  const best = own.exact ? own.margin : verdict.margin;
  return { value: { score, exact: own.exact }, isBest: score > best - about.scoreTolerance };
}

function describeAttempt(pit: number, { value, isBest }: Attempt): string {
  const worth = margin(value);
  if (value.exact)
    return isBest
      ? _('Right: pit %d is as good as any (%s).', pit, worth)
      : _('Pit %d gives %s: there is better.', pit, worth);
  return isBest
    ? _('Pit %d looks as good as any (%s, only an estimate).', pit, worth)
    : _('Pit %d gives about %s, only an estimate: there seems to be better.', pit, worth);
}

function describeSwapAttempt(attempt: Attempt | null): string {
  if (!attempt) return _('Judging the swap...');
  const { value, isBest } = attempt;
  const verdict = isBest
    ? _('Right: a swap is as good as any move (%s).', margin(value))
    : _('A swap gives %s: there is better.', margin(value));
  return value.exact ? verdict : `${verdict} ${_('This is only an estimate.')}`;
}

function canTrySwap({ pie }: Position, { move }: Verdict): boolean {
  return pie === 'offered' && move !== 'swap';
}

function promptFor(
  position: Position,
  verdict: Verdict,
  move: Move,
  attempt: Attempt | null,
): string {
  if (!move)
    return canTrySwap(position, verdict)
      ? _('Try again: tap a better pit, or swap seats.')
      : _('Try again: tap a better pit.');
  if (move === verdict.move) return _('That is the move that was played.');
  if (move === 'swap') return describeSwapAttempt(attempt);
  if (!position.legalMoves.includes(move)) return describeEmpty(move);
  return attempt ? describeAttempt(move, attempt) : _('Judging pit %d...', move);
}

interface Props {
  readonly index: number;
  readonly position: Position;
  readonly verdict: Verdict;
  readonly tried: Move;
  readonly attempt: Attempt | null;
  readonly revealed: boolean;
  readonly onSwap: () => void;
  readonly onReveal: () => void;
}

export function Lesson(props: Props): JSX.Element {
  const { index, position, verdict, tried, attempt, revealed, onSwap, onReveal } = props;
  const [number, name, { move, grade }] = [index + 1, sideName(verdict.side), verdict];
  // If the player found another pit that is as good, do not say that the review's pit was better.
  const foundAnother = attempt?.isBest && tried !== verdict.best;
  return (
    <>
      <p>
        <b class={grade}>
          {move === 'swap'
            ? _('Move %d: %s swapped seats.', number, name)
            : _('Move %d: %s sowed pit %d.', number, name, move)}
        </b>{' '}
        {describeVerdict(verdict)}
      </p>
      {grade !== 'best' && (!revealed || attempt?.isBest) && (
        <div class="row">
          <p class={attempt?.isBest ? 'right' : undefined}>
            {promptFor(position, verdict, tried, attempt)}
          </p>
          {!revealed && canTrySwap(position, verdict) && <SwapOffer onSwap={onSwap} />}
          {!revealed && (
            <button aria-keyshortcuts="H" onClick={onReveal}>
              {_('Show the answer')}
            </button>
          )}
        </div>
      )}
      {grade !== 'best' && revealed && (
        <p>
          {!foundAnother && describeBetter(verdict)} {describeReply(verdict)}
        </p>
      )}
    </>
  );
}
