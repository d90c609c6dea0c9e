#include "review.h"

#include <stdlib.h>

kalah_status run_game_review(game_review *review, kalah_engine *engine, const kalah_game *record,
                             const kalah_review_options *options)
{
    size_t count = kalah_game_played(record);
    *review = (game_review){.verdicts = calloc(count, sizeof *review->verdicts),
                            .lessons = calloc(count, sizeof *review->lessons)};
    if (!review->verdicts || !review->lessons)
        return KALAH_ERROR_MEMORY;
    review->count = (int)count;
    kalah_status status = kalah_review_with_lessons(engine, record, options, review->verdicts,
                                                    review->lessons, count);
    for (int side = 0; side < 2; side++)
        kalah_review_totals(review->verdicts, count, (kalah_side)side, &review->totals[side]);
    return status;
}

void free_game_review(game_review *review)
{
    free(review->verdicts);
    free(review->lessons);
}

double margin_after(const game_review *review, int played)
{
    return kalah_review_margin(review->verdicts, (size_t)review->count, (size_t)played);
}

bool exact_after(const game_review *review, int played)
{
    return review->verdicts[played < review->count ? played : review->count - 1].exact;
}

bool has_estimates(const game_review *review)
{
    return !review->totals[KALAH_SOUTH].exact || !review->totals[KALAH_NORTH].exact;
}

bool has_swap(const game_review *review)
{
    return review->verdicts[0].changes_seat;
}

void margin_range(const game_review *review, double *low, double *high)
{
    *low = *high = 0;
    for (int played = 0; played <= review->count; played++) {
        double margin = margin_after(review, played);
        *low = margin < *low ? margin : *low;
        *high = margin > *high ? margin : *high;
    }
}

bool is_faulty(const kalah_verdict *verdict)
{
    return kalah_verdict_grade(verdict) != KALAH_GRADE_BEST;
}
