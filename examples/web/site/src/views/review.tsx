import { signal, useSignal } from '@preact/signals';
import { reviewOf, type Game, type Review, type ReviewProgress, type Verdict } from 'libkalah';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Mark } from '../board/board';
import { ShareTool } from '../dialogs/share';
import { atEnd } from '../state/lines';
import { announce } from '../state/notices';
import { onlyHuman, SIDES } from '../state/seats';
import { cursors, openGame, openAndOfferReturn, showView } from '../state/session';
import { engine, knownVerdict, useEngineTask, useVerdict } from '../state/engine';
import { Tool } from '../ui/controls';
import { StepTools } from '../ui/step-tools';
import {
  ERROR_GRADES,
  GRADE_MARKS,
  gradeMeaning,
  gradeName,
  describeReason,
  describeTotals,
} from '../words/critique';
import { tr } from '../words/language';
import { margin, namesIn, sideName, stateOf } from '../words/names';
import { describeMove } from '../words/story';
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
  return [position.rules, positions[0].text, ...moves].join(' ');
}

/** The review, with each estimate that has since been proved replaced by its proof. */
function withProvedVerdicts(game: Game, review: Review): Review {
  const verdicts = review.verdicts.map((verdict, i) => {
    const known = verdict.exact ? null : knownVerdict(game.positions[i], verdict.move);
    return known?.exact ? known : verdict;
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
    <ol aria-label={tr('Moves', 'Ходы')}>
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
              <b>{`${sideName(side)} ${move}${GRADE_MARKS[grade]}`}</b>{' '}
              <span>
                {isError && [gradeName(grade), describeReason(verdict)].filter(Boolean).join(': ')}
                {isError && !exact && tr(' (estimate)', ' (прикидка)')}
              </span>{' '}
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
          <li key={side}>
            <b>{sideName(side)}:</b> {describeTotals(totals[side])}
          </li>
        ))}
      </ul>
      <details class="note">
        <summary>{tr('What the grades mean', 'Что значат оценки')}</summary>
        {ERROR_GRADES.map((grade) => (
          <p key={grade}>
            <b class={grade}>{`${gradeName(grade)} ${GRADE_MARKS[grade]}`}</b> {gradeMeaning(grade)}
            .
          </p>
        ))}
        <p>
          {tr(
            'The margin is the final lead with perfect play; one with tenths is an estimate.',
            'Итог: перевес в конце при точной игре; число с десятыми означает прикидку.',
          )}
        </p>
      </details>
    </>
  );
}

function ReviewedGame({ game, review }: { game: Game; review: Review }): JSX.Element {
  const tried = useSignal(0);
  const asked = useSignal(false);
  const { animation } = cursor;
  const { verdicts, margins, totals } = withProvedVerdicts(game, review);
  const index = shownIndex.value;
  const position = game.positions[index];
  const verdict = verdicts.at(index);
  const isError = verdict !== undefined && verdict.grade !== 'best';
  const attempt = useAttempt(position, verdict, tried.value);
  const revealed = asked.value || !!attempt?.isBest;

  // The engine does one thing at a time, and a tried pit comes first.
  const isJudging =
    !attempt && tried.value !== verdict?.move && position.legalMoves.includes(tried.value);
  useVerdict(
    position,
    verdict?.move ?? 0,
    verdict && !verdict.exact && !isJudging ? PROOF_RETRY_MS : 0,
  );

  const marks: Mark[] = [];
  if (verdict) {
    const { side } = verdict;
    marks.push({ side, pit: verdict.move, kind: isError ? 'bad' : 'good' });
    if (isError && tried.value)
      marks.push({ side, pit: tried.value, kind: attempt?.isBest ? 'good' : 'chosen' });
    if (isError && revealed) marks.unshift({ side, pit: verdict.best, kind: 'good' });
  }

  // The move is shown, and then the board goes back for another try.
  function tryPit(pit: number): void {
    tried.value = pit;
    if (!position.legalMoves.includes(pit)) return;
    announce(describeMove(position, pit));
    void animation.play(position, [pit]);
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
        label={tr('Earlier slip', 'Пред. ошибка')}
        keys="ArrowUp"
        repeats
        onClick={goTo(errors.filter((i) => i < index).at(-1))}
      />
      <StepTools at={index} last={verdicts.length} onSeek={seek} />
      <Tool
        icon="later"
        label={tr('Next slip', 'След. ошибка')}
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
        near: cursor.state.near,
        toMove: position.toMove,
        names: namesIn(game),
        marks,
        choosable: isError && !revealed ? verdict.side : null,
        onTap: () => animation.stop(),
        onChoose: ({ pit }) => tryPit(pit),
      }}
      tools={tools}
    >
      <div class="verdict" aria-live="polite">
        {verdict ? (
          <Lesson
            {...{ index, position, verdict, attempt, revealed }}
            tried={tried.value}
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
        {tr('Analyse this position', 'Анализ этой позиции')}
      </button>
      <Summary totals={totals} />
      <VerdictList verdicts={verdicts} onSeek={seek} />
    </BoardPage>
  );
}

function Waiting({ game }: { game: Game }): JSX.Element {
  const progress = useSignal<ReviewProgress>({ judged: 0, total: game.played });

  // It opens on the player's worst move.
  async function judge(signal: AbortSignal): Promise<void> {
    const review = await engine.review(game, {
      timeMs: REVIEW_MS,
      signal,
      onUpdate: (news) => (progress.value = news),
    });
    shownIndex.value = review.totals[onlyHuman(game) ?? cursor.state.near].worst[0] ?? 0;
    latest.value = { key: keyOf(game), review };
  }
  useEngineTask(game.played > 0 ? judge : null, []);

  const { judged, total } = progress.value;
  const analysis = cursors.analyse.state;
  const controls = (
    <>
      <p class="status" role="status">
        {game.played > 0
          ? tr('Judging each move…', 'Оцениваем каждый ход…')
          : tr('There are no moves to review yet.', 'Разбирать пока нечего: ходов не было.')}
      </p>
      {game.played > 0 && (
        <progress value={judged} max={total} aria-label={tr('Moves judged', 'Оценено ходов')} />
      )}
    </>
  );
  const board = { frame: game.position, near: cursor.state.near, names: namesIn(game) };
  return (
    <BoardPage kind="review" board={board} controls={controls}>
      {game.played === 0 && (
        <div class="row">
          {analysis.game.moves.length > 0 && (
            <button onClick={() => openGame('review', analysis)}>
              {tr('Review the analysis', 'Разобрать партию из «Анализа»')}
            </button>
          )}
          <button onClick={() => showView('play')}>{tr('Play a game', 'Сыграть партию')}</button>
          <button onClick={() => showView('games')}>
            {tr('Choose a saved one', 'Выбрать из сохранённых')}
          </button>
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
