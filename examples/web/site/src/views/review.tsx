import { signal, useSignal } from '@preact/signals';
import type { Game, Review, ReviewProgress } from 'libkalah';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { Board, type Mark } from '../board/board';
import { Sower } from '../board/sower';
import { announce } from '../state/notices';
import { loneHuman, SIDES } from '../state/seats';
import { analyse, playing, showView } from '../state/session';
import { engine, useThinking } from '../state/thinking';
import { Tool } from '../ui/controls';
import {
  FAULTS,
  GRADE_MARKS,
  gradeMeaning,
  gradeName,
  tellReason,
  tellTotals,
} from '../words/critique';
import { tr } from '../words/language';
import { margin, sideName, stateOf } from '../words/names';
import { tellMove } from '../words/story';
import { Chart } from './chart';
import { Lesson, useTrial } from './lesson';
import { namesIn, Panel, ShareTool } from './table';

const REVIEW_MS = 20_000;

/** The latest review and the move that is shown, which outlast a visit to another view. */
const latest = signal<{ record: string; review: Review } | null>(null);
const cursor = signal(0);

function MoveList({
  review,
  onSeek,
}: {
  review: Review;
  onSeek: (index: number) => void;
}): JSX.Element {
  return (
    <ol aria-label={tr('Moves', 'Ходы')}>
      {review.verdicts.map((verdict, i) => {
        const { side, move, grade, loss, exact } = verdict;
        const faulty = grade !== 'best';
        return (
          <li key={i}>
            <button
              class={`line ${grade}`}
              aria-current={i === cursor.value || undefined}
              onClick={() => onSeek(i)}
            >
              <span class="note">{i + 1}</span>{' '}
              <b>{`${sideName(side)} ${move}${GRADE_MARKS[grade]}`}</b>{' '}
              <span>
                {faulty && [gradeName(grade), tellReason(verdict)].filter(Boolean).join(': ')}
              </span>{' '}
              <span>{faulty && margin({ score: -loss, exact })}</span>
            </button>
          </li>
        );
      })}
    </ol>
  );
}

function Summary({ review }: { review: Review }): JSX.Element {
  return (
    <>
      <ul>
        {SIDES.map((side) => (
          <li key={side}>
            <b>{sideName(side)}:</b> {tellTotals(review.totals[side])}
          </li>
        ))}
      </ul>
      <details class="note">
        <summary>{tr('What the grades mean', 'Что значат оценки')}</summary>
        {FAULTS.map((grade) => (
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

function Browser({ game, review }: { game: Game; review: Review }): JSX.Element {
  const tried = useSignal(0);
  const asked = useSignal(false);
  const sower = useMemo(() => new Sower(), []);
  useEffect(() => (): void => sower.stop(), []);
  const { verdicts } = review;
  const index = cursor.value;
  const position = game.positions[index];
  const verdict = verdicts.at(index);
  const faulty = verdict !== undefined && verdict.grade !== 'best';
  const trial = useTrial(position, verdict, tried.value);
  const revealed = asked.value || !!trial?.right;

  const marks: Mark[] = [];
  if (verdict) {
    const { side } = verdict;
    marks.push({ side, pit: verdict.move, kind: faulty ? 'bad' : 'good' });
    if (tried.value) marks.push({ side, pit: tried.value, kind: trial?.right ? 'good' : 'chosen' });
    if (revealed) marks.unshift({ side, pit: verdict.best, kind: 'good' });
  }

  // The move is shown, and then the board goes back for another try.
  function attempt(pit: number): void {
    tried.value = pit;
    if (position.legalMoves.includes(pit))
      void sower.sow(position, [pit], () => announce(tellMove(position, pit)));
  }

  function seek(to: number): void {
    sower.stop();
    [cursor.value, tried.value, asked.value] = [to, 0, false];
    document.querySelector('.panel')?.scrollTo(0, 0);
  }
  const goTo = (to = -1): (() => void) | null =>
    to < 0 || to > verdicts.length ? null : (): void => seek(to);
  const faults = verdicts.flatMap(({ grade }, i) => (grade === 'best' ? [] : [i]));
  return (
    <div class="table review">
      <Board
        frame={sower.frame.value ?? position}
        near={loneHuman(game)}
        toMove={position.toMove}
        names={namesIn(game)}
        marks={marks}
        choosable={faulty && !revealed ? verdict.side : null}
        onChoose={({ pit }) => attempt(pit)}
      />
      <Panel>
        <Chart review={review} cursor={index} onSeek={seek} />
        <div class="verdict" aria-live="polite">
          {verdict ? (
            <Lesson
              {...{ index, position, verdict, trial, revealed }}
              tried={tried.value}
              onReveal={() => (asked.value = true)}
            />
          ) : (
            <p class="status">{stateOf(position)}</p>
          )}
        </div>
        <button aria-keyshortcuts="I" onClick={() => analyse(game.seek(index))}>
          {tr('Analyse this position', 'Анализ этой позиции')}
        </button>
        <Summary review={review} />
        <MoveList review={review} onSeek={seek} />
      </Panel>
      <div class="tools">
        <Tool
          icon="earlier"
          label={tr('Earlier slip', 'Пред. ошибка')}
          keys="ArrowUp"
          onClick={goTo(faults.filter((i) => i < index).at(-1))}
        />
        <Tool
          icon="back"
          label={tr('Back', 'Назад')}
          keys="U ArrowLeft"
          onClick={goTo(index - 1)}
        />
        <Tool
          icon="forward"
          label={tr('Forward', 'Вперёд')}
          keys="R ArrowRight"
          onClick={goTo(index + 1)}
        />
        <Tool
          icon="later"
          label={tr('Next slip', 'След. ошибка')}
          keys="ArrowDown"
          onClick={goTo(faults.find((i) => i > index))}
        />
        <ShareTool game={game} />
      </div>
    </div>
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
    cursor.value = review.totals[loneHuman(game) ?? 'south'].worst[0] ?? 0;
    latest.value = { record: game.record, review };
  }
  useThinking(game.played > 0 ? judge : null, [game]);

  const { judged, total } = progress.value;
  return (
    <div class="table review">
      <Board frame={game.position} near={loneHuman(game)} names={namesIn(game)} />
      <Panel>
        <p class="status" role="status">
          {game.played > 0
            ? tr('Judging each move…', 'Оцениваем каждый ход…')
            : tr('There are no moves to review yet.', 'Разбирать пока нечего: ходов не было.')}
        </p>
        {game.played > 0 ? (
          <progress value={judged} max={total} aria-label={tr('Moves judged', 'Оценено ходов')} />
        ) : (
          <div class="row">
            <button class="primary" onClick={() => showView('play')}>
              {tr('Play a game', 'Сыграть партию')}
            </button>
            <button onClick={() => showView('games')}>
              {tr('Choose a saved one', 'Выбрать из сохранённых')}
            </button>
          </div>
        )}
      </Panel>
    </div>
  );
}

export function ReviewView(): JSX.Element {
  const inPlay = playing.game.value;
  const game = useMemo(() => inPlay.seek(inPlay.moves.length), [inPlay]);
  const found = latest.value;
  return found?.record === game.record ? (
    <Browser game={game} review={found.review} />
  ) : (
    <Waiting key={game.record} game={game} />
  );
}
