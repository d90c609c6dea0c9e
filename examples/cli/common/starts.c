#include "starts.h"

#include "options.h"

int find_start_kind(const char *name)
{
    return find_choice(name, (const char *[]){"even", "random", "fair", NULL});
}

static phrase tell_fairness(const kalah_fairness *found)
{
    double margin = found->margin;
    if (!found->exact)
        return phrase_of(TR("This start is fair only by an estimate: %.1f from a draw.",
                            "Расстановка равная лишь по оценке: отклонение от ничьей %.1f."),
                         margin < 0 ? -margin : margin);
    if (margin != 0)
        return phrase_of(TR("No drawn start was found; this one is %+.0f for the first player.",
                            "Ничейной расстановки не нашлось; в этой у первого игрока %+.0f."),
                         margin);
    return phrase_of("%s", TR("This start is proved to be a draw with perfect play.",
                              "Доказано: при точной игре эта расстановка ведёт к ничьей."));
}

kalah_status make_opening(opening *made, const start_plan *plan, uint64_t seed)
{
    kalah_position *start = &made->position;
    *made = (opening){0};
    if (plan->kind == EVEN_START)
        return kalah_start(start, plan->rules, plan->pits, plan->stones, plan->first);
    if (plan->kind == RANDOM_START)
        return kalah_start_random(start, plan->rules, plan->pits, plan->stones, plan->first, seed);

    kalah_fairness found = {0};
    kalah_status status =
        kalah_start_fair(start, plan->rules, plan->pits, plan->stones, plan->first, seed, &found);
    made->fairness = tell_fairness(&found);
    made->in_doubt = !found.exact || found.margin != 0;
    return status;
}
