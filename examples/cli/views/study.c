#include "study.h"

#include "words.h"

study study_of(const kalah_verdict *verdicts, size_t count)
{
    study game = {.verdicts = verdicts, .count = (int)count};
    for (int side = 0; side < 2; side++)
        kalah_review_totals(verdicts, count, (kalah_side)side, &game.totals[side]);
    return game;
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

bool gave_away(const kalah_verdict *verdict)
{
    return kalah_verdict_grade(verdict) != KALAH_GRADE_BEST;
}

bool is_among_worst(const study *game, int index)
{
    const kalah_totals *totals = &game->totals[game->verdicts[index].side];
    for (uint32_t i = 0; i < totals->worst_count; i++)
        if ((int)totals->worst[i] == index)
            return true;
    return false;
}

phrase loss_phrase(double loss, bool exact)
{
    return exact ? phrase_of("%.0f", loss) : phrase_of("~%.1f", loss);
}

phrase side_summary(const study *game, int side)
{
    const kalah_totals *totals = &game->totals[side];
    int moves = (int)totals->moves, slips = moves - (int)totals->graded[KALAH_GRADE_BEST];
    double loss = totals->loss;
    bool exact = totals->exact;
    if (slips == 0)
        return phrase_of(
            exact ? TR("%s gave nothing away.", "%s ничего не упустил.")
                  : TR("%s seems to have given nothing away.", "%s, похоже, ничего не упустил."),
            side_name(side));
    return phrase_of(
        TR("%s gave away %s%s, in %d of %d moves.", "%s упустил %s%s; ошибок: %d из %d."),
        side_name(side), exact ? "" : "~", stones_phrase(loss < 1 ? 1 : (int)(loss + 0.5)).text,
        slips, moves);
}

phrase tell_verdict(const study *game, int index)
{
    const kalah_verdict *verdict = &game->verdicts[index];
    phrase told = phrase_of(TR("Move %d: %s sowed pit %d", "Ход %d: %s пошёл из лунки %d"),
                            index + 1, side_name(verdict->side), verdict->move);
    if (gave_away(verdict))
        append(&told,
               TR(" and gave away %s; pit %d was best.", " и упустил %s; лучше из лунки %d."),
               loss_phrase(verdict->loss, verdict->exact).text, verdict->best);
    else
        append(&told, "%s",
               verdict->exact ? TR(", a perfect move.", ", это точный ход.")
                              : TR(", which looks best.", ", лучшего не видно."));
    return told;
}
