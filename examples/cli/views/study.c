#include "study.h"

#include "words.h"

static const kalah_verdict *verdict_for(const study *game, int played)
{
    return &game->verdicts[played < game->count ? played : game->count - 1];
}

double margin_after(const study *game, int played)
{
    const kalah_verdict *verdict = verdict_for(game, played);
    double margin = verdict->margin - (played < game->count ? 0 : verdict->loss);
    return verdict->side == KALAH_NORTH ? 0 - margin : margin;
}

bool exact_after(const study *game, int played)
{
    return verdict_for(game, played)->exact;
}

bool has_estimates(const study *game)
{
    for (int i = 0; i < game->count; i++)
        if (!game->verdicts[i].exact)
            return true;
    return false;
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
    return verdict->loss >= 0.05;
}

int worst_moves(const study *game, int side, int index[WORST_MOVES])
{
    int found = 0;
    for (int i = 0; i < game->count; i++) {
        const kalah_verdict *verdict = &game->verdicts[i];
        if ((int)verdict->side != side || !gave_away(verdict))
            continue;
        int place = found;
        for (; place > 0 && game->verdicts[index[place - 1]].loss < verdict->loss; place--)
            if (place < WORST_MOVES)
                index[place] = index[place - 1];
        if (place < WORST_MOVES)
            index[place] = i;
        found += found < WORST_MOVES;
    }
    return found;
}

bool is_among_worst(const study *game, int index)
{
    int worst[WORST_MOVES];
    for (int i = worst_moves(game, game->verdicts[index].side, worst); i-- > 0;)
        if (worst[i] == index)
            return true;
    return false;
}

phrase loss_phrase(double loss, bool exact)
{
    return exact ? phrase_of("%.0f", loss) : phrase_of("~%.1f", loss);
}

phrase side_summary(const study *game, int side)
{
    int moves = 0, slips = 0;
    double loss = 0;
    bool exact = true;
    for (const kalah_verdict *verdict = game->verdicts; verdict < game->verdicts + game->count;
         verdict++) {
        if ((int)verdict->side != side)
            continue;
        moves++;
        slips += gave_away(verdict);
        loss += verdict->loss;
        exact &= verdict->exact;
    }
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
