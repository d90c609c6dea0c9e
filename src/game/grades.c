/* Grades a review's verdicts, names the grades, and adds them up. */
#include "grades.h"

/* 1 for a win, 0 for a draw and -1 for a loss; an estimate counts as the nearest whole margin. */
static int result_of(double margin)
{
    return (margin >= 0.5) - (margin <= -0.5);
}

kalah_slip kalah_slip_of(const kalah_verdict *verdict)
{
    int best_result = result_of(verdict->margin),
        played_result = result_of(verdict->margin - verdict->loss);
    if (verdict->loss < 1 || played_result == best_result)
        return KALAH_SLIP_NONE;
    if (played_result == 0)
        return KALAH_SLIP_WIN_TO_DRAW;
    return best_result == 0 ? KALAH_SLIP_DRAW_TO_LOSS : KALAH_SLIP_WIN_TO_LOSS;
}

kalah_grade kalah_verdict_grade(const kalah_verdict *verdict)
{
    if (!verdict || verdict->loss < KALAH_SCORE_TOLERANCE)
        return KALAH_GRADE_BEST;
    if (kalah_slip_of(verdict) != KALAH_SLIP_NONE)
        return KALAH_GRADE_BLUNDER;
    return verdict->loss >= KALAH_MISTAKE_LOSS ? KALAH_GRADE_MISTAKE : KALAH_GRADE_INACCURACY;
}

const char *kalah_grade_name(kalah_grade grade)
{
    static const char *const names[] = {"best", "inaccuracy", "mistake", "blunder"};
    return (unsigned)grade <= KALAH_GRADE_BLUNDER ? names[grade] : NULL;
}

const char *kalah_reason_name(kalah_reason reason)
{
    static const char *const names[] = {NULL, "missed-extra-turn", "missed-capture",
                                        "allowed-capture"};
    return (unsigned)reason <= KALAH_REASON_ALLOWED_CAPTURE ? names[reason] : NULL;
}

const char *kalah_slip_name(kalah_slip slip)
{
    static const char *const names[] = {NULL, "win-to-draw", "draw-to-loss", "win-to-loss"};
    return (unsigned)slip <= KALAH_SLIP_WIN_TO_LOSS ? names[slip] : NULL;
}

/* A win is worth two half points, and a draw one. */
static int half_points_lost(const kalah_verdict *verdict)
{
    kalah_slip slip = kalah_slip_of(verdict);
    return (slip != KALAH_SLIP_NONE) + (slip == KALAH_SLIP_WIN_TO_LOSS);
}

static bool is_worse(const kalah_verdict *one, const kalah_verdict *other)
{
    int more = half_points_lost(one) - half_points_lost(other);
    return more ? more > 0 : one->loss > other->loss;
}

/* Among equals, the earlier move stays ahead. */
static void rank_among_worst(kalah_totals *totals, const kalah_verdict *verdicts, uint32_t index)
{
    uint32_t place = totals->worst_count;
    for (; place > 0 && is_worse(&verdicts[index], &verdicts[totals->worst[place - 1]]); place--)
        if (place < KALAH_WORST_MOVES)
            totals->worst[place] = totals->worst[place - 1];
    if (place < KALAH_WORST_MOVES)
        totals->worst[place] = index;
    totals->worst_count += totals->worst_count < KALAH_WORST_MOVES;
}

kalah_status kalah_review_totals(const kalah_verdict *verdicts, size_t count, kalah_side side,
                                 kalah_totals *totals)
{
    if (!totals || (!verdicts && count > 0) || (uint32_t)count != count)
        return KALAH_ERROR_ARGUMENT;
    if ((unsigned)side > KALAH_NORTH)
        return KALAH_ERROR_SIDE;
    *totals = (kalah_totals){.exact = true};
    for (uint32_t i = 0; i < count; i++) {
        if (final_seat(&verdicts[i]) != side || verdicts[i].best == 0)
            continue;
        kalah_grade grade = kalah_verdict_grade(&verdicts[i]);
        totals->moves++;
        totals->graded[grade]++;
        totals->loss += verdicts[i].loss;
        totals->exact &= verdicts[i].exact;
        if (grade != KALAH_GRADE_BEST)
            rank_among_worst(totals, verdicts, i);
    }
    return KALAH_OK;
}

double kalah_review_margin(const kalah_verdict *verdicts, size_t count, size_t played)
{
    if (!verdicts || count == 0 || played > count)
        return 0;
    const kalah_verdict *verdict = &verdicts[played < count ? played : count - 1];
    double margin = verdict->margin - (played < count ? 0 : verdict->loss);
    return margin_for(final_seat(verdict), margin);
}
