#include "study.h"

#include <stdlib.h>

kalah_status make_study(study *game, kalah_engine *engine, const kalah_game *record,
                        const kalah_review_options *options)
{
    size_t count = kalah_game_played(record);
    *game = (study){.verdicts = calloc(count, sizeof *game->verdicts),
                    .lessons = calloc(count, sizeof *game->lessons)};
    if (!game->verdicts || !game->lessons)
        return KALAH_ERROR_MEMORY;
    game->count = (int)count;
    kalah_status status =
        kalah_review_with_lessons(engine, record, options, game->verdicts, game->lessons, count);
    for (int side = 0; side < 2; side++)
        kalah_review_totals(game->verdicts, count, (kalah_side)side, &game->totals[side]);
    return status;
}

void free_study(study *game)
{
    free(game->verdicts);
    free(game->lessons);
}

double margin_after(const study *game, int played)
{
    return kalah_review_margin(game->verdicts, (size_t)game->count, (size_t)played);
}

bool exact_after(const study *game, int played)
{
    return game->verdicts[played < game->count ? played : game->count - 1].exact;
}

bool has_estimates(const study *game)
{
    return !game->totals[KALAH_SOUTH].exact || !game->totals[KALAH_NORTH].exact;
}

void margin_range(const study *game, double *low, double *high)
{
    *low = *high = 0;
    for (int played = 0; played <= game->count; played++) {
        double margin = margin_after(game, played);
        *low = margin < *low ? margin : *low;
        *high = margin > *high ? margin : *high;
    }
}

bool is_faulty(const kalah_verdict *verdict)
{
    return kalah_verdict_grade(verdict) != KALAH_GRADE_BEST;
}
