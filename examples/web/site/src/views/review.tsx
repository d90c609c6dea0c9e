import { signal, useSignal } from '@preact/signals';
import {
  reviewOf,
  type Game,
  type Move,
  type Review,
  type ReviewProgress,
  type Verdict,
} from 'libkalah';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Mark } from '../board/board';
import { ShareTool } from '../dialogs/share';
import { atEnd } from '../state/lines';
import { announce } from '../state/notices';
import { onlyHuman, seatNow, SIDES } from '../state/seats';
import { cursors, openGame, openAndOfferReturn, showView } from '../state/session';
import { engine, knownVerdict, useEngineTask, useVerdict } from '../state/engine';
import { Tool } from '../ui/controls';
import { StepTools } from '../ui/step-tools';
import {
  ERROR_GRADES,
  GRADE_MARKS,
  explainGrade,
  describeBriefly,
  describeTotals,
} from '../words/review-text';
import { _ } from '../words/language';
import { margin, playerNames, shortMove, sideName, stateOf } from '../words/names';
import { describeMove } from '../words/move-text';
import { Chart } from './chart';
import { BoardPage } from './layout';
import { Lesson, useAttempt } from './lesson';

const REVIEW_MS = 20_000;

/** For another attempt to prove an estimated verdict, while it is on screen. */
const PROOF_RETRY_MS = 4000;

const cursor = cursors.review;

/** The latest review and the move that is shown, which are kept while another view is open. */
const latest = signal<{ key: string; review: Review } | null>(null);
const shownIndex = signal(0);

/** All that a review depends on. */
function keyOf({ position, positions, moves }: Game): string {
  return [position.rules, positions[0].text, positions[0].pie, ...moves].join(' ');
}

/** The review, with each estimate that has since been proved replaced by its proof. */
function withProvedVerdicts(game: Game, review: Review): Review {
  const verdicts = review.verdicts.map((verdict, i) => {
    const known = verdict.exact ? null : knownVerdict(game.positions[i], verdict.move);
    return known?.exact ? { ...known, changesSeat: verdict.changesSeat } : verdict;
  });
  return verdicts.every((verdict, i) => verdict === review.verdicts[i])
    ? review
    : reviewOf(verdicts);
}

interface ListProps {
  readonly verdicts: readonly Verdict[];
  readonly onSeek: (index: number) => void;
}

function VerdictList({ verdicts, onSeek }: ListProps): JSX.Element {
  return (
    <ol aria-label={_('Moves')}>
      {verdicts.map((verdict, i) => {
        const { side, move, grade, loss, exact } = verdict;
        const isError = grade !== 'best';
        return (
          <li key={i}>
            <button
              class={`line ${grade}`}
              aria-current={i === shownIndex.value || undefined}
              onClick={() => onSeek(i)}
            >
              <span class="note">{i + 1}</span>{' '}
              <b>{`${sideName(side)} ${shortMove(move)}${GRADE_MARKS[grade]}`}</b>{' '}
              <span>{describeBriefly(verdict)}</span>{' '}
              <span>{isError && margin({ score: -loss, exact })}</span>
            </button>
          </li>
        );
      })}
    </ol>
  );
}

function Summary({ totals }: Pick<Review, 'totals'>): JSX.Element {
  return (
    <>
      <ul>
        {SIDES.map((side) => (
          <li key={side}>{describeTotals(side, totals[side])}</li>
        ))}
      </ul>
      <details class="note">
        <summary>{_('What the grades mean')}</summary>
        {ERROR_GRADES.map((grade) => (
          <p key={grade}>
            <b class={grade}>{GRADE_MARKS[grade]}</b> {explainGrade(grade)}
          </p>
        ))}
        <p>
          {_('The margin is the final lead with perfect play; one with tenths is an estimate.')}
        </p>
      </details>
    </>
  );
}

function ReviewedGame({ game, review }: { game: Game; review: Review }): JSX.Element {
  const tried = useSignal<Move>(0);
  const asked = useSignal(false);
  const { animation } = cursor;
  const { verdicts, margins, totals } = withProvedVerdicts(game, review);
  const index = shownIndex.value;
  const shown = game.seek(index);
  const { position } = shown;
  const verdict = verdicts.at(index);
  const isError = verdict !== undefined && verdict.grade !== 'best';
  const attempt = useAttempt(shown, verdict, tried.value);
  const revealed = asked.value || !!attempt?.isBest;

  // The engine does one thing at a time, and a tried pit comes first.
  const isJudging =
    !attempt && tried.value !== verdict?.move && position.legalMoves.includes(tried.value);
  useVerdict(
    shown,
    verdict?.move ?? 0,
    verdict && !verdict.exact && !isJudging ? PROOF_RETRY_MS : 0,
  );

  const marks: Mark[] = [];
  function mark(move: Move, kind: Mark['kind']): void {
    if (verdict && move && move !== 'swap') marks.push({ side: verdict.side, pit: move, kind });
  }
  // The first mark on a pit is the one that is drawn.
  if (isError && revealed) mark(verdict.best, 'good');
  if (verdict) mark(verdict.move, isError ? 'bad' : 'good');
  if (isError) mark(tried.value, attempt?.isBest ? 'good' : 'chosen');

  // The move is shown, and then the board goes back for another try.
  function tryMove(move: Move): void {
    tried.value = move;
    if (!position.legalMoves.includes(move)) return;
    announce(describeMove(position, move));
    void animation.play(position, [move]);
  }

  function seek(to: number): void {
    animation.stop();
    [shownIndex.value, tried.value, asked.value] = [to, 0, false];
    document.querySelector('.panel')?.scrollTo(0, 0);
  }
  const goTo = (to?: number): (() => void) | null =>
    to === undefined ? null : (): void => seek(to);
  const errors = verdicts.flatMap(({ grade }, i) => (grade === 'best' ? [] : [i]));
  const tools = (
    <>
      <Tool
        icon="earlier"
        label={_('Earlier slip')}
        keys="ArrowUp"
        repeats
        onClick={goTo(errors.filter((i) => i < index).at(-1))}
      />
      <StepTools at={index} last={verdicts.length} onSeek={seek} />
      <Tool
        icon="later"
        label={_('Next slip')}
        keys="ArrowDown"
        repeats
        onClick={goTo(errors.find((i) => i > index))}
      />
      <ShareTool game={game} />
    </>
  );
  return (
    <BoardPage
      kind="review"
      board={{
        frame: animation.frame.value ?? position,
        near: seatNow(shown, cursor.state.near),
        toMove: position.toMove,
        names: playerNames(shown),
        marks,
        choosable: isError && !revealed ? verdict.side : null,
        onTap: () => animation.stop(),
        onChoose: ({ pit }) => tryMove(pit),
      }}
      tools={tools}
    >
      <div class="verdict" aria-live="polite">
        {verdict ? (
          <Lesson
            {...{ index, position, verdict, attempt, revealed }}
            tried={tried.value}
            onSwap={() => tryMove('swap')}
            onReveal={() => (asked.value = true)}
          />
        ) : (
          <p class="status">{stateOf(position)}</p>
        )}
      </div>
      <Chart review={{ verdicts, margins }} current={index} onSeek={seek} />
      <button
        aria-keyshortcuts="I"
        onClick={() => openAndOfferReturn('analyse', { ...cursor.state, game: game.seek(index) })}
      >
        {_('Analyse this position')}
      </button>
      {game.swapped && (
        <p class="note">
          {_('The chart and the totals name each player by the seat taken after the swap.')}
        </p>
      )}
      <Summary totals={totals} />
      <VerdictList verdicts={verdicts} onSeek={seek} />
    </BoardPage>
  );
}

function Waiting({ game }: { game: Game }): JSX.Element {
  const progress = useSignal<ReviewProgress>({ judged: 0, total: game.played });

  const near = seatNow(game, cursor.state.near);

  // It opens on the player's worst move.
  async function judge(signal: AbortSignal): Promise<void> {
    const review = await engine.review(game, {
      timeMs: REVIEW_MS,
      signal,
      onUpdate: (update) => (progress.value = update),
    });
    shownIndex.value = review.totals[onlyHuman(game) ?? near].worst[0] ?? 0;
    latest.value = { key: keyOf(game), review };
  }
  useEngineTask(game.played > 0 ? judge : null, []);

  const { judged, total } = progress.value;
  const analysis = cursors.analyse.state;
  const controls = (
    <>
      <p class="status" role="status">
        {game.played > 0 ? _('Judging each move…') : _('There are no moves to review yet.')}
      </p>
      {game.played > 0 && <progress value={judged} max={total} aria-label={_('Moves judged')} />}
    </>
  );
  const board = { frame: game.position, near, names: playerNames(game) };
  return (
    <BoardPage kind="review" board={board} controls={controls}>
      {game.played === 0 && (
        <div class="row">
          {analysis.game.moves.length > 0 && (
            <button onClick={() => openGame('review', analysis)}>{_('Review the analysis')}</button>
          )}
          <button onClick={() => showView('play')}>{_('Play a game')}</button>
          <button onClick={() => showView('games')}>{_('Choose a saved one')}</button>
        </div>
      )}
    </BoardPage>
  );
}

export function ReviewView(): JSX.Element {
  const game = useMemo(() => atEnd(cursor.game), [cursor.game]);
  const key = keyOf(game);
  const found = latest.value;
  return found?.key === key ? (
    <ReviewedGame game={game} review={found.review} />
  ) : (
    <Waiting key={key} game={game} />
  );
}
